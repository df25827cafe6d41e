import { constant, read } from '../../../engine/story/language/assembler'
import type { Expression } from '../../../engine/story/language/program'
import { preludeOf, type InkPart, type PartOf } from '../code/parts'
import type { InkProgram } from '../code/program'
import type { Lowering } from './lowering'

/** Prose, and the strings and tags in which text is not read by the player. */
export class InkProse {
  /** The beginnings of the strings that make up the text of a choice, if nothing is to be made of them. */
  private readonly choiceTexts = new Set<InkPart>()

  constructor(private readonly lowering: Lowering) {
    for (const part of lowering.program.code) {
      if (part.op !== 'choice' || lowering.saysLabels) continue
      const strings = preludeOf(part).filter(({ op }) => op === 'begin-string' || op === 'end-string')
      let depth = 0
      const outermost = strings.filter(({ op }) => {
        depth += op === 'begin-string' ? 1 : -1
        return op === 'begin-string' && depth === 1
      })
      for (const start of outermost.slice(0, part.texts)) this.choiceTexts.add(start)
    }
  }

  text(part: PartOf<'text'>): void {
    const { out } = this.lowering
    if (out.cursor.isEvaluating) out.push(constant(part.text))
    else this.print(part, constant(part.text))
  }

  print(part: InkPart, value: Expression): void {
    const { out } = this.lowering
    if (this.isHeard(part)) out.emit({ op: 'say', value })
    else out.discard(value)
  }

  glue(part: InkPart): void {
    if (this.isHeard(part)) this.lowering.out.emit({ op: 'glue' })
  }

  beginTag(): void {
    const { texts } = this.lowering.out.cursor
    if (texts.at(-1)?.kind !== 'tag') texts.push({ kind: 'tag' })
  }

  endTag(): void {
    const { texts } = this.lowering.out.cursor
    if (texts.at(-1)?.kind === 'tag') texts.pop()
  }

  beginString(part: InkPart): void {
    const { out, program } = this.lowering
    const text = this.choiceTexts.has(part) ? '' : fixedText(program, part)
    out.cursor.isEvaluating = false
    if (text !== undefined) return void out.cursor.texts.push({ kind: 'fixed', text })
    const end = out.label()
    out.settle()
    out.emit({ op: 'begin-text', end, kept: true })
    out.cursor.texts.push({ kind: 'built', end })
  }

  endString(): void {
    const { out } = this.lowering
    this.endTag()
    const text = out.cursor.texts.pop()
    out.cursor.isEvaluating = true
    if (text?.kind !== 'built') return out.push(constant(text?.kind === 'fixed' ? text.text : ''))
    const into = out.spill()
    out.mark(text.end)
    out.emit({ op: 'end-text', into })
    out.push(read(into))
  }

  private isHeard(part: InkPart): boolean {
    const { out, functions, variables } = this.lowering
    if (out.cursor.texts.length > 0) return out.cursor.texts.at(-1)!.kind === 'built'
    const { container } = variables.scopeAt(part)
    return !functions.all.has(container) || functions.maySpeak(container)
  }
}

/** Undefined if the string that begins here has more in it than text. */
function fixedText(program: InkProgram, start: InkPart): string | undefined {
  let text = ''
  for (const part of program.after(start.address)) {
    if (part.op !== 'text') return part.op === 'end-string' ? text : undefined
    text += part.text
  }
  return undefined
}
