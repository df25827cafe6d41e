import type { OptionUse, PlayerReport, StrategyRow } from '#shared/model/game/players'
import { print } from '../script/print'
import { labelOf, type Option } from './decision'
import type { MadeDecision } from './seat'

const MOST_OPTIONS = 500
const MOST_SITUATIONS = 400
/** For a verdict: the fewest offers, the most exceptions and the most close calls, as shares of the offers. */
const VERDICT = { offers: 100, exceptions: 0.001, closeCalls: 0.2 }

interface OptionCount extends Omit<OptionUse, 'verdict'> {
  /** The decisions in which it and another were both thought about as good as the best. */
  closeCalls: number
}

/** What one player did in some plays. Plain data, which adds up batch by batch. A map is null once it is too large. */
export interface ChoiceTally {
  decisions: number
  options: Map<string, OptionCount> | null
  situations: Map<number, StrategyRow> | null
}

export function emptyTally(withSituations = true): ChoiceTally {
  return { decisions: 0, options: new Map(), situations: withSituations ? new Map() : null }
}

export function countDecision(tally: ChoiceTally, made: MadeDecision): void {
  tally.decisions++
  if (tally.options) countOptions(tally.options, made)
  if (tally.situations) countSituation(tally.situations, made)
  dropIfTooLarge(tally)
}

/** Each option's name, and the index of the one that was taken. */
export function namesOf({ list, decision: { options, offered } }: MadeDecision): string[] {
  const nameOf = (option: Option): string => (option.label ??= labelOf(list[offered.indexOf(option)]))
  return options.map(nameOf)
}

export function takenIn({ decision: { options, offered }, chosen }: MadeDecision): number {
  return options.findIndex(({ key }) => key === offered[chosen]!.key)
}

function countOptions(counts: Map<string, OptionCount>, made: MadeDecision): void {
  const [names, taken] = [namesOf(made), takenIn(made)]
  const isClose = made.opinion?.isClose ?? []
  const isContested = isClose.indexOf(true) !== isClose.lastIndexOf(true)
  names.forEach((name, at) => {
    // Two copies of a row may differ in some field, and are still one offer of it.
    if (names.indexOf(name) !== at) return
    let count = counts.get(name)
    if (!count) counts.set(name, (count = { name, offered: 0, taken: 0, closeCalls: 0 }))
    count.offered++
    if (name === names[taken]) count.taken++
    if (isContested && isClose[at]) count.closeCalls++
  })
}

function countSituation(rows: Map<number, StrategyRow>, made: MadeDecision): void {
  const { situation, options } = made.decision
  if (!rows.has(situation))
    rows.set(situation, {
      seen: describeSight(made.sight),
      options: namesOf(made),
      taken: options.map(() => 0),
    })
  rows.get(situation)!.taken[takenIn(made)]!++
}

/** "hp: 12, foe: 30" */
export function describeSight(sight: unknown): string {
  if (sight === undefined) return ''
  if (typeof sight !== 'object' || sight === null || Symbol.iterator in sight) return print(sight)
  return Object.entries(sight)
    .map(([name, value]) => `${name}: ${print(value)}`)
    .join(', ')
}

export function addTally(total: ChoiceTally, more: ChoiceTally): void {
  total.decisions += more.decisions
  if (!more.options) total.options = null
  if (!more.situations) total.situations = null
  for (const [name, count] of more.options ?? []) {
    const { offered = 0, taken = 0, closeCalls = 0 } = total.options?.get(name) ?? {}
    total.options?.set(name, {
      name,
      offered: offered + count.offered,
      taken: taken + count.taken,
      closeCalls: closeCalls + count.closeCalls,
    })
  }
  for (const [key, row] of more.situations ?? []) {
    const known = total.situations?.get(key) ?? { ...row, taken: [] }
    total.situations?.set(key, {
      ...known,
      taken: row.taken.map((count, at) => count + (known.taken[at] ?? 0)),
    })
  }
  dropIfTooLarge(total)
}

function dropIfTooLarge(tally: ChoiceTally): void {
  if (tally.options && tally.options.size > MOST_OPTIONS) tally.options = null
  if (tally.situations && tally.situations.size > MOST_SITUATIONS) tally.situations = null
}

/** Only a trained player's choices say what is worth taking. */
export function reportOfTally(
  { decisions, options, situations }: ChoiceTally,
  isTrained: boolean,
): Pick<PlayerReport, 'decisions' | 'options' | 'strategy'> {
  const uses = Array.from(options?.values() ?? [], ({ closeCalls, ...use }): OptionUse => {
    const verdict = isTrained ? verdictOn(use, closeCalls) : undefined
    return verdict ? { ...use, verdict } : use
  })
  const timesMet = ({ taken }: StrategyRow): number => taken.reduce((sum, count) => sum + count)
  return {
    decisions,
    ...(options && { options: uses.sort((a, b) => b.offered - a.offered || b.taken - a.taken) }),
    ...(situations &&
      isTrained && { strategy: [...situations.values()].sort((a, b) => timesMet(b) - timesMet(a)) }),
  }
}

function verdictOn({ offered, taken }: OptionUse, closeCalls: number): OptionUse['verdict'] {
  if (offered < VERDICT.offers || closeCalls > VERDICT.closeCalls * offered) return undefined
  const exceptions = VERDICT.exceptions * offered
  return taken <= exceptions ? 'never' : offered - taken <= exceptions ? 'always' : undefined
}
