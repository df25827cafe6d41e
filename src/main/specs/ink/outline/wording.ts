import { evenSpaces } from '#shared/model/words'
import {
  argumentCount,
  CHOICE_RETURN,
  isBranching,
  isContainer,
  preludeOf,
  type ChoicePoint,
  type Divert,
  type InkContainer,
  type InkLiteral,
  type InkPart,
  type PartOf,
} from '../code/parts'
import type { ListTable } from '../library/lists'
import { listed, valueOf, VOID } from '../library/values'

const SPELLINGS = new Map([
  ['&&', 'and'],
  ['||', 'or'],
  ['?', 'has'],
  ['!?', 'hasnt'],
  ['!', 'not '],
  ['_', '-'],
])

export interface ChoiceWording {
  text: string
  condition: string | undefined
  effects: string[]
}

/** A choice much as it was written, worked out from its code, since compiled JSON has no source. */
export function wordChoice(point: ChoicePoint, lists: ListTable): ChoiceWording {
  const { stack } = new Reader(preludeOf(point), lists)
  const condition = point.hasCondition ? stack.pop()?.source : undefined
  const text = evenSpaces(stack.map((term) => term.text ?? '').join(''))
  return { text, condition, effects: new Reader(point.target.content, lists).statements }
}

/** The first line of prose in a knot or stitch. */
export function firstLineOf(flow: InkContainer, lists: ListTable): string {
  const [first] = flow.content
  if (isContainer(first) && !isBranching(first)) return firstLineOf(first, lists)
  return evenSpaces(new Reader(flow.content, lists).text.trim().split('\n')[0]!)
}

/** The name of a knot, stitch or label as a writer would give it, without the steps that the compiler adds. */
export function writtenPathOf({ path }: InkContainer): string {
  return path.split('.').filter(isWrittenName).join('.')
}

export function isWrittenName(name: string | undefined): name is string {
  return name !== undefined && !/^(\d+|[cg]-\d+|\$r\d)$/.test(name)
}

interface Term {
  source: string
  /** For a string. */
  text?: string
  /** The operator that joins its two halves. */
  operator?: string
}

/** Runs straight-line code on pieces of source in place of values. */
class Reader {
  readonly stack: Term[] = []
  readonly statements: string[] = []
  text = ''
  private isEvaluating = false
  private isInTag = false
  private readonly outerStrings: { text: string; height: number }[] = []

  constructor(
    code: readonly InkPart[],
    private readonly lists: ListTable,
  ) {
    for (const instruction of code) {
      if (instruction.op === 'choice') break
      this.read(instruction)
    }
  }

  private read(part: InkPart): void {
    if (part.op === 'text' && !this.isEvaluating) this.write(part.text)
    else if (part.op === 'text') this.push(part.text)
    else if (part.op === 'pointer' || part.op === 'read') this.push(part.name)
    else if (part.op === 'value') this.pushValue(part.value)
    else if (part.op === 'target') this.push(`-> ${part.path}`)
    else if (part.op === 'count') this.push(isContainer(part.target) ? writtenPathOf(part.target) : '…')
    else if (part.op === 'operator') this.operate(part)
    else if (part.op === 'assign') this.assign(part.name)
    else if (part.op === 'divert') this.divert(part)
    else if (part.op === 'container') this.writeBranches(part)
    else this.command(part.op)
  }

  private command(op: InkPart['op']): void {
    if (op === 'begin-expression' || op === 'end-expression') this.isEvaluating = op === 'begin-expression'
    else if (op === 'begin-tag' || op === 'end-tag') this.isInTag = op === 'begin-tag'
    else if (op === 'print') this.write(`{${this.pop().source}}`)
    else if (op === 'discard' && this.isEvaluating) this.statements.push(this.pop().source)
    else if (op === 'begin-string') {
      this.outerStrings.push({ text: this.text, height: this.stack.length })
      this.text = ''
      this.isEvaluating = false
    } else if (op === 'end-string') {
      const outer = this.outerStrings.pop() ?? { text: '', height: 0 }
      this.stack.splice(outer.height, Infinity, { source: `"${this.text}"`, text: this.text })
      this.text = outer.text
      this.isEvaluating = true
    }
  }

  private divert(divert: Divert): void {
    if (divert.kind === 'function') this.call(divert.name, argumentCount(divert) ?? 0)
    else if (this.outerStrings.length > 0 && isContainer(divert.target))
      this.write(new Reader(divert.target.content, this.lists).text)
  }

  private pushValue(literal: InkLiteral): void {
    const value = valueOf(literal, this.lists)
    if (value !== VOID) this.push(String(listed(value)))
  }

  private writeBranches(container: InkContainer): void {
    if (!isBranching(container)) return
    const branches = container.named.map(({ content }) => evenSpaces(new Reader(content, this.lists).text))
    if (!branches.some(Boolean)) return
    const joined = branches.filter(Boolean).join('|')
    // Each branch of a condition is a container of its own.
    const isElse = container.content.length === 1 && this.text.endsWith('}')
    if (isElse && !this.isInTag) this.text = `${this.text.slice(0, -1)}|${joined}}`
    else this.write(`{${joined}}`)
  }

  private operate({ name, operands: count }: PartOf<'operator'>): void {
    if (/^[A-Z]/.test(name)) {
      this.call(name, count)
      return
    }
    const operator = SPELLINGS.get(name) ?? name
    const operands = this.popSome(count).map((term) => {
      const isLogic = operator === 'and' || operator === 'or'
      const isLoose = term.operator === 'and' || term.operator === 'or'
      const standsAlone = term.operator === undefined || (isLogic && (!isLoose || term.operator === operator))
      return standsAlone ? term.source : `(${term.source})`
    })
    if (operands.length === 1) this.push(`${operator}${operands.join('')}`)
    else this.stack.push({ source: operands.join(` ${operator} `), operator })
  }

  private assign(name: string): void {
    const { source } = this.pop()
    if (name !== CHOICE_RETURN) this.statements.push(`${name} = ${source}`)
  }

  private call(name: string, operands: number): void {
    this.push(
      `${name}(${this.popSome(operands)
        .map(({ source }) => source)
        .join(', ')})`,
    )
  }

  private write(text: string): void {
    if (!this.isInTag) this.text += text
  }

  private push(source: string): void {
    this.stack.push({ source })
  }

  private pop(): Term {
    return this.stack.pop() ?? { source: '…' }
  }

  private popSome(count: number): Term[] {
    return Array.from({ length: count }, () => this.pop()).reverse()
  }
}
