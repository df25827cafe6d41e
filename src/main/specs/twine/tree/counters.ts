import { entryOf } from '#shared/model/collections'
import type { FunctionName } from './functions'
import { isVisits, type TwineExpression } from './language'
import type { PassageMap } from './passage-map'
import type { Relevance } from './relevance'
import { operandsOf, stepOf } from './walk'

/** Numbers beyond these bounds all have the same future as the bound itself. */
export interface CounterBounds {
  least: number
  most: number
}

const COMPARISONS = new Set<FunctionName>(['<', '<=', '>', '>=', '==', '===', 'is'])

/**
 * A counter that only rises, and is only compared with fixed numbers, cannot be told from a higher one once it
 * has passed them all. This is what makes a story with loops and visit counts finite.
 */
export function findCounterBounds(map: PassageMap, relevance: Relevance): Map<string, CounterBounds> {
  const bounds = new Map<string, CounterBounds>()
  if (map.program.parseMarkup) return bounds
  const copiedFrom = new Map<string, string[]>()

  function widen(name: string, least: number, most: number): void {
    const pending = [name]
    for (const each of pending) {
      const own = entryOf(bounds, each, () => ({ least: -1, most: 1 }))
      if (least >= own.least && most <= own.most) continue
      own.least = Math.min(own.least, least)
      own.most = Math.max(own.most, most)
      pending.push(...(copiedFrom.get(each) ?? []))
    }
  }

  /** With `tested`, only the truth of the value is used, or the fact that it prints as one word. */
  function visit(expression: TwineExpression, tested: boolean): void {
    if (expression.kind === 'variable') {
      if (tested) widen(expression.name, -1, 1)
      else widen(expression.name, -Infinity, Infinity)
      return
    }
    if (expression.kind === 'assign' && tested && visitAssignment(expression)) return
    if (expression.kind === 'call' && COMPARISONS.has(expression.name)) {
      const counters = expression.args.flatMap(countersIn)
      const fixed = expression.args.find((arg) => arg.kind === 'value')?.value
      if (counters.length > 0 && (typeof fixed === 'number' || typeof fixed === 'boolean')) {
        for (const name of counters) widen(name, Number(fixed) - 1, Number(fixed) + 1)
        return
      }
    }
    if (tested && expression.kind === 'call' && countersIn(expression).length > 0) {
      for (const name of countersIn(expression)) widen(name, -1, 1)
      return
    }
    const negates = expression.kind === 'call' && expression.name === 'not'
    const passesOn = ['and', 'or', 'choose', 'sequence'].includes(expression.kind)
    for (const [index, operand] of operandsOf(expression).entries()) {
      visit(operand, negates || (passesOn && tested) || (expression.kind === 'choose' && index === 0))
    }
  }

  function visitAssignment(assignment: Extract<TwineExpression, { kind: 'assign' }>): boolean {
    const { name, value, path } = assignment
    const step = stepOf(assignment)
    if (step !== undefined) widen(name, step > 0 ? -Infinity : -1, step < 0 ? Infinity : 1)
    if (step !== undefined) return true
    if (path.length > 0 || value.kind !== 'variable') return false
    entryOf(copiedFrom, name, () => []).push(value.name)
    const { least, most } = bounds.get(name) ?? { least: -1, most: 1 }
    widen(value.name, least, most)
    return true
  }

  for (const statement of map.statements) {
    if (!relevance.has(statement)) continue
    const tested = ['if', 'loop', 'print', 'do'].includes(statement.kind)
    for (const expression of relevance.expressionsOf(statement)) visit(expression, tested)
  }
  return bounds
}

/** Visits are never negative, so their sum or least has passed a number once each of them has. */
function countersIn(expression: TwineExpression): string[] {
  if (expression.kind === 'variable') return [expression.name]
  if (expression.kind !== 'call' || (expression.name !== 'sum' && expression.name !== 'min')) return []
  const names = expression.args.flatMap((arg) =>
    arg.kind === 'variable' && isVisits(arg.name) ? [arg.name] : [],
  )
  return names.length === expression.args.length ? names : []
}
