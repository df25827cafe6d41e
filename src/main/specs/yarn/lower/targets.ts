import { entryOf } from '#shared/model/collections'
import type { GameNeeds, Possibilities } from '../../../engine/story/language/game-hooks'
import { fixedValueOf, type CheckedYarn } from '../check/check-yarn'
import { print } from '../library/values'
import type { Destination, NodeMap } from '../node-map'
import type { Code, Formula } from '../syntax/tree'
import { isCode } from '../syntax/walk'

/** A text or, if it `goesOn`, any that begins with it. */
interface Pattern {
  text: string
  goesOn?: boolean
}

const ANY_TEXT: Pattern[] = [{ text: '', goesOn: true }]
const MOST_PATTERNS = 500
const DEEPEST = 200

/** Which nodes a formula may name. It errs only towards too many. */
export class Targets {
  private readonly ofVariables = new Map<string, Pattern[]>()
  private readonly named = new Map<Pattern[], Destination[]>()

  constructor(
    private readonly yarn: CheckedYarn,
    private readonly map: NodeMap,
    private readonly needs: GameNeeds | undefined,
  ) {}

  /** Undefined if it is worked out in play. */
  fixedTitleOf(target: string | Code): string | undefined {
    const value = isCode(target) ? fixedValueOf(target.formula, this.yarn.types) : target
    return value === undefined ? undefined : print(value)
  }

  of(target: string | Code): Destination[] {
    return this.matching(isCode(target) ? this.patternsOf(target.formula, 0) : [{ text: target }])
  }

  private matching(patterns: Pattern[]): Destination[] {
    const { destinations } = this.map
    const fitting = ({ text, goesOn }: Pattern): Destination[] =>
      goesOn
        ? [...destinations.values()].filter(({ id }) => id.startsWith(text))
        : [destinations.get(text) ?? []].flat()
    return entryOf(this.named, patterns, () => [...new Set(patterns.flatMap(fitting))])
  }

  private patternsOf(formula: Formula, depth: number): Pattern[] {
    const fixed = fixedValueOf(formula, this.yarn.types)
    if (fixed !== undefined) return [{ text: print(fixed) }]
    if (depth > DEEPEST) return ANY_TEXT
    if (formula.kind === 'brackets') return this.patternsOf(formula.operand, depth + 1)
    if (formula.kind === 'variable') return this.ofVariable(formula.name, depth + 1)
    if (formula.kind === 'call' && this.yarn.functions.has(formula.name))
      return givenTexts(this.needs?.externals.get(formula.name))
    if (formula.kind !== 'binary' || formula.operator !== '+') return ANY_TEXT
    const [left, right] = [
      this.patternsOf(formula.left, depth + 1),
      this.patternsOf(formula.right, depth + 1),
    ]
    if (left === ANY_TEXT || left.length * right.length > MOST_PATTERNS) return ANY_TEXT
    return left.flatMap((start) =>
      start.goesOn ? start : right.map((end) => ({ ...end, text: start.text + end.text })),
    )
  }

  private ofVariable(name: string, depth: number): Pattern[] {
    const known = this.ofVariables.get(name)
    if (known) return known
    // This is what one that is made from itself comes to.
    this.ofVariables.set(name, ANY_TEXT)
    const { initial, values } = this.yarn.variables.get(name) ?? { values: [this.yarn.smart.get(name)!] }
    const all = [
      ...(initial === undefined ? [] : [{ text: print(initial) }]),
      ...givenTexts(this.needs?.inputs.get(name)),
      ...values.flatMap((value) => this.patternsOf(value, depth)),
    ]
    const distinct = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()]
    const patterns = distinct.length > MOST_PATTERNS || distinct.some(isTooLong) ? ANY_TEXT : distinct
    this.ofVariables.set(name, patterns)
    return patterns
  }
}

const isTooLong = ({ text }: Pattern): boolean => text.length > MOST_PATTERNS

function givenTexts(given: Possibilities = []): Pattern[] {
  return 'count' in given ? ANY_TEXT : given.map((value) => ({ text: print(value) }))
}
