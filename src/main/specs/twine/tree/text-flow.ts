import { closureOf, entryOf } from '#shared/model/collections'
import type { FunctionName } from './functions'
import { isSum, PAGE, type TwineExpression, type TwineStatement } from './language'
import { UNKNOWN } from './values'
import { expressionsOf, operandsOf, partsOf, readsOf } from './walk'

/** The texts written in the story that can end up in a value. If `open`, other texts can too. */
export interface Texts {
  written: Set<string>
  open: boolean
}

const MAKES_TEXT = new Set<FunctionName>([
  ...(['+', 'plus', 'minus', 'takeAway', 'text', 'string', 'join', 'slice', 'split', 'keys'] as const),
  ...(['trim', 'lower', 'upper', 'lowerFirst', 'upperFirst'] as const),
])

const PASSED = new Set<string>([PAGE.name, PAGE.previous, PAGE.other])

const isUnknown = (part: TwineExpression): boolean => part.kind === 'value' && part.value === UNKNOWN

/** Follows texts through variables, to tell where `(goto: $next)` may lead and what `$note` may print. */
export class TextFlow {
  private readonly assigned = new Map<string, TwineExpression[]>()
  private readonly captured = new Set<string>()
  /** The variables that may come to hold something that is not known. */
  private readonly vague: Set<string>
  private readonly known = new Map<TwineExpression | string, Texts>()

  constructor(
    statements: readonly TwineStatement[],
    private readonly scripted: ReadonlySet<string>,
  ) {
    const note = (name: string, value: TwineExpression): void => {
      entryOf(this.assigned, name, () => []).push(value)
    }
    for (const statement of statements) {
      if (statement.kind === 'link') for (const name of statement.captures) this.captured.add(name)
      if (statement.kind === 'input')
        note(statement.name, statement.options ?? { kind: 'value', value: UNKNOWN })
      for (const part of expressionsOf(statement).flatMap(partsOf)) {
        if (part.kind === 'assign') note(part.name, part.value)
      }
    }
    this.vague = this.findVague()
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

  /** The texts that can be all of its value, as opposed to a part that is joined to others. */
  wholeTextsOf(expression: TwineExpression): Set<unknown> {
    const sources = closureOf([expression], (each) => (isSum(each) ? [] : this.sourcesOf(each)))
    return new Set([...sources].map((each) => each.kind === 'value' && each.value))
  }

  /** Whether it may depend on something that is not modelled. */
  mayBeUnknown(expression: TwineExpression): boolean {
    return partsOf(expression).some((part) =>
      part.kind === 'variable' ? this.vague.has(part.name) : isUnknown(part),
    )
  }

  /** If a value is either written out or the name of a passage that play has passed: the variables that carry it. */
  wayBackThrough(expression: TwineExpression): string[] | undefined {
    const sources = [...closureOf([expression], (each) => this.sourcesOf(each))]
    const names = sources.flatMap((each) => (each.kind === 'variable' ? [each.name] : []))
    const isCopied = sources.every(({ kind }) => kind === 'value' || kind === 'variable' || kind === 'choose')
    if (!isCopied || names.some((name) => this.captured.has(name))) return undefined
    return names.some((name) => PASSED.has(name)) ? [...new Set([...names, PAGE.name])] : undefined
  }

  private findVague(): Set<string> {
    const readers = new Map<string, string[]>()
    const seeds = [...this.scripted]
    for (const [name, values] of this.assigned) {
      if (values.flatMap(partsOf).some(isUnknown)) seeds.push(name)
      for (const source of readsOf(values)) entryOf(readers, source, () => []).push(name)
    }
    return closureOf(seeds, (name) => readers.get(name) ?? [])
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
