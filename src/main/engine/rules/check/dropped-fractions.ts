import { entryOf } from '#shared/model/collections'
import type { Finding } from '#shared/model/finding'
import type { SourceText } from '#shared/model/source-text'
import { MOST_WARNINGS } from '../limits'
import {
  descendants,
  nodesOf,
  type Node,
  type NodeOf,
  type Routine,
  type RulesExpression,
  type RulesProgram,
  type RulesVariable,
} from '../tree'
import { chainOf, isExact, isSame, roundsOnPurpose, type NumberOf } from './whole-quotients'

type Division = NodeOf<'arithmetic'>
type Holder = RulesVariable | Routine

/** How many variables and calls a quotient is followed through. */
const MOST_HOPS = 6
const PASSING_ON = ['min', 'max', 'abs', 'clamp']

const MESSAGE =
  'This division rounds down before its result is multiplied, so the fraction is lost: 25 / 100 is 0. ' +
  'Multiply first and divide last, as in damage * (100 + bonus) / 100, or write a script, where / keeps the fraction. ' +
  'If you mean to round down, write Math.floor(a / b).'

/** Warns of quotients that are then multiplied, as in `damage * (1 + bonus / 100)`. */
export function findDroppedFractions(program: RulesProgram, source: SourceText): Finding[] {
  const nodes = nodesOf(program)
  const tracer = new QuotientTracer(program, nodes)
  const dividends = new Set(nodes.filter(isDivision).map(({ operands }) => operands[0]))
  const multiplied = new Set<Division>()
  const rounded = new Set<Division>()
  for (const node of nodes) {
    if ((node.kind !== 'arithmetic' && node.kind !== 'assignment') || node.operator !== '*') continue
    const [left, right] = node.operands
    for (const [value, factor] of [
      [left, right],
      [right, left],
    ] as const) {
      if (Math.abs(tracer.numberOf(factor) ?? Infinity) <= 1) continue
      for (const division of tracer.quotientsIn(value)) {
        // a / b * b rounds to a multiple of b, which shows that whole b's are meant.
        if (tracer.isEqual(factor, division.operands[1])) rounded.add(division)
        // a * b / 100 * c / 100 takes one share after another, and each is off by less than 1.
        else if (!(isScaled(division) && dividends.has(node))) multiplied.add(division)
      }
    }
  }
  const places = [...multiplied]
    .filter((division) => !rounded.has(division))
    .sort((a, b) => a.at - b.at)
    .slice(0, MOST_WARNINGS)
    .map(({ at }) => source.placeAt(at))
  return places
    .filter(({ line }, at) => at === 0 || line !== places[at - 1]!.line)
    .map(({ file, line }) => ({
      code: 'division-drops-fraction',
      severity: 'warning',
      message: MESSAGE,
      file,
      line,
    }))
}

function isDivision(node: Node): node is Division {
  return node.kind === 'arithmetic' && node.operator === '/'
}

/** It multiplies first, as `damage * percent / 100` does, so it gives an amount and not a ratio. */
function isScaled({ operands }: Division): boolean {
  return chainOf(operands[0], '*').length > 1
}

/** Finds the divisions whose lost fraction would have been part of a value. */
class QuotientTracer {
  /** What each variable is given, and what each function returns. */
  private readonly sources = new Map<Holder, RulesExpression[]>()
  private readonly held = new Map<Holder, Division[]>()
  private readonly remainders: Division[] = []

  constructor(
    private readonly program: RulesProgram,
    nodes: Node[],
  ) {
    const give = (holder: Holder, value: RulesExpression): void => {
      entryOf(this.sources, holder, () => []).push(value)
    }
    for (const node of nodes) {
      if (node.kind === 'declaration' && node.value) give(node.variable, node.value)
      if (node.kind === 'call') node.callee.params.forEach((param, at) => give(param, node.operands[at]!))
      if (node.kind === 'arithmetic' && node.operator === '%') this.remainders.push(node)
    }
    for (const routine of program.functions) {
      for (const value of returnedBy(routine)) give(routine, value)
    }
  }

  readonly numberOf: NumberOf = (value) => {
    const isFixed = value.kind === 'variable' && value.variable.assignments.length === 0
    const [only, other] = isFixed ? (this.sources.get(value.variable) ?? []) : [value]
    return only?.kind === 'constant' && !other ? only.value : undefined
  }

  isEqual(a: RulesExpression, b: RulesExpression): boolean {
    return isSame(a, b) || (this.numberOf(a) ?? NaN) === this.numberOf(b)
  }

  quotientsIn(value: RulesExpression, hops = 0): Division[] {
    if (this.program.floored.has(value)) return []
    const within = (operands: RulesExpression[]): Division[] =>
      operands.flatMap((each) => this.quotientsIn(each, hops))
    switch (value.kind) {
      case 'arithmetic':
        if (value.operator === '/') return this.losesFraction(value) ? [value] : []
        return value.operator === '+' || value.operator === '-' ? within(value.operands) : []
      case 'choice':
        return within(value.operands.slice(1))
      case 'builtin':
        return PASSING_ON.includes(value.name) ? within(value.operands) : []
      case 'variable':
        return this.heldBy(value.variable, hops)
      case 'call':
        return this.heldBy(value.callee, hops)
      default:
        return []
    }
  }

  /** An amount that is kept, such as a hit after armour, is a whole number in the game too. A ratio is not. */
  private heldBy(holder: Holder, hops: number): Division[] {
    if (!this.held.has(holder) && hops < MOST_HOPS) {
      this.held.set(holder, [])
      const given = (this.sources.get(holder) ?? []).flatMap((value) => this.quotientsIn(value, hops + 1))
      const assigned = 'assignments' in holder ? this.assignedTo(holder, hops + 1) : []
      const ratios = [...new Set([...given, ...assigned])].filter((division) => !isScaled(division))
      this.held.set(holder, ratios.slice(0, MOST_WARNINGS))
    }
    return this.held.get(holder) ?? []
  }

  /** A running total, as in `gold += loot / 2` or `hp = hp / 2`, is an amount too, unless it adds up percentages. */
  private assignedTo(variable: RulesVariable, hops: number): Division[] {
    return variable.assignments.flatMap(({ operator, operands: [target, value] }) => {
      if (operator && operator !== '+' && operator !== '-') return []
      const isUpdate =
        operator ?? descendants(value).some((node) => node.kind === 'variable' && isSame(node, target))
      const isPercentage = ({ operands }: Division): boolean => this.numberOf(operands[1]) === 100
      return this.quotientsIn(value, hops).filter((division) => !isUpdate || isPercentage(division))
    })
  }

  private losesFraction(division: Division): boolean {
    const [dividend, divisor] = division.operands
    // With its remainder, as in i / 8 and i % 8 or in (i - i % 8) / 8, nothing is lost.
    const keepsRemainder = this.remainders.some(
      ({ operands }) => isSame(operands[1], divisor) && isSame(operands[0], chainOf(dividend, '-')[0]!),
    )
    return !keepsRemainder && !isExact(division, this.numberOf) && !roundsOnPurpose(division, this.numberOf)
  }
}

/** Not what its arrow functions return. */
function returnedBy({ body }: Routine): RulesExpression[] {
  const nodes = descendants(body)
  const inArrows = new Set(
    nodes.flatMap((node) => (node.kind === 'iteration' ? descendants(node.arrow.body) : [])),
  )
  return nodes.flatMap((node) =>
    node.kind === 'return' && node.value && !inArrows.has(node) ? node.value : [],
  )
}
