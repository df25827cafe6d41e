import { closureOf, entryOf } from '#shared/model/collections'
import type { FunctionName } from './functions'
import { PAGE, type TwineExpression, type TwineStatement } from './language'
import { UNKNOWN } from './values'
import { expressionsOf, operandsOf, partsOf } from './walk'

/** The texts written in the story that can end up in a value. If `open`, other texts can too. */
export interface Texts {
  written: Set<string>
  open: boolean
}

const MAKES_TEXT = new Set<FunctionName>(['+', 'text', 'string', 'join', 'slice', 'split', 'trim', 'keys'])
for (const name of ['lower', 'upper', 'lowerFirst', 'upperFirst'] as const) MAKES_TEXT.add(name)

/** Follows texts through variables, to tell where `(goto: $next)` may lead and what `$note` may print. */
export class TextFlow {
  private readonly assigned = new Map<string, TwineExpression[]>()
  private readonly known = new Map<TwineExpression | string, Texts>()

  constructor(
    statements: readonly TwineStatement[],
    private readonly scripted: ReadonlySet<string>,
  ) {
    const note = (name: string, value: TwineExpression): void => {
      entryOf(this.assigned, name, () => []).push(value)
    }
    for (const statement of statements) {
      if (statement.kind === 'input')
        note(statement.name, statement.options ?? { kind: 'value', value: UNKNOWN })
      for (const part of expressionsOf(statement).flatMap(partsOf)) {
        if (part.kind === 'assign') note(part.name, part.value)
      }
    }
  }

  isEverSet(name: string): boolean {
    return this.assigned.has(name) || this.scripted.has(name)
  }

  textsOf(expression: TwineExpression): Texts {
    return entryOf(this.known, expression.kind === 'variable' ? expression.name : expression, () => {
      const texts: Texts = { written: new Set(), open: false }
      for (const source of closureOf([expression], (each) => this.sourcesOf(each))) {
        if (source.kind === 'value' && typeof source.value === 'string') texts.written.add(source.value)
        texts.open ||= this.isOpen(source)
      }
      return texts
    })
  }

  private sourcesOf(expression: TwineExpression): TwineExpression[] {
    if (expression.kind === 'variable') return this.assigned.get(expression.name) ?? []
    return expression.kind === 'choose' ? [expression.yes, expression.no] : operandsOf(expression)
  }

  private isOpen(source: TwineExpression): boolean {
    if (source.kind === 'value') return source.value === UNKNOWN
    if (source.kind === 'call') return MAKES_TEXT.has(source.name)
    if (source.kind !== 'variable') return false
    return this.scripted.has(source.name) || Object.values<string>(PAGE).includes(source.name)
  }
}
