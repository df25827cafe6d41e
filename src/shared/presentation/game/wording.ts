import { isWeighed, reaches, type Estimate } from '#shared/model/estimate'
import { describeKnobs } from '#shared/model/game/knobs'
import type { GameResult, ReadingInfo } from '#shared/model/game/result'
import { heldValuesOf } from '#shared/model/overrides'
import { formatQuantity, isRate, wholeOf, type Unit } from '#shared/model/quantity'
import type { GameKind } from '#shared/model/run'
import { count, formatInteger } from '#shared/model/words'
import { extremesOf } from '../charts/scale'
import { formatChance } from '../exact/wording'
import type { Shown } from '../presentation'

export interface Subject {
  /** At the start of a sentence. */
  noun: string
  /** Anywhere else in it. */
  inner: string
  wins: boolean
  verb: (plural: string) => string
}

/** Every reading has this threshold unless one is set. For a rate it is 50%. */
export const UNSET_THRESHOLD = 500

const IRREGULAR_VERBS: Record<string, string> = { are: 'is', have: 'has' }

/** A reading or output as the subject of a sentence. Only the usual names for winning are reworded. */
export function subjectOf(name: string): Subject {
  if (/^(win|wins|won|win_?rate|victory)$/i.test(name))
    return { noun: 'Wins', inner: 'wins', wins: true, verb: (plural) => plural }
  return { noun: name, inner: name, wins: false, verb: (plural) => IRREGULAR_VERBS[plural] ?? `${plural}s` }
}

/** The threshold as a sentence names it. Undefined for 50%, which goes without saying. */
export function unusualThreshold(threshold: number, unit: Unit): string | undefined {
  return isRate(unit) && 2 * threshold === wholeOf(unit)
    ? undefined
    : formatQuantity({ value: threshold, unit })
}

/** "below 80%", for a reading that never crosses. Undefined if nobody chose the threshold, so that it tells nothing. */
export function sideOf(value: number, threshold: number, unit: Unit): string | undefined {
  if (threshold === UNSET_THRESHOLD) return undefined
  return `${reaches(value, threshold) ? 'at or above' : 'below'} ${formatQuantity({ value: threshold, unit })}`
}

/** "162 of 2,000 plays" or "162 to 209 of 2,000 plays". Undefined if every figure covers them all. */
export function coverageOf(
  estimates: readonly Estimate[],
  seedCount: number | undefined,
): string | undefined {
  if (estimates.some(isWeighed)) return weighedCoverageOf(estimates)
  const [least, most] = extremesOf(estimates.map(({ value, plays }) => (value === null ? null : plays)))
  if (seedCount === undefined || least >= seedCount) return undefined
  return `${formatInteger(least)}${most > least ? ` to ${formatInteger(most)}` : ''} of ${count(seedCount, 'play')}`
}

function weighedCoverageOf(estimates: readonly Estimate[]): string | undefined {
  const [least, most] = extremesOf(
    estimates.map(({ value, share = null }) => (value === null ? null : share)),
  )
  return least < 1 ? `${[...new Set([least, most].map(formatChance))].join(' to ')} of plays` : undefined
}

/** A plain rate or mean can be worked out again from the totals that such a run kept. A formula cannot. */
export function roundingNote({ rounded }: GameResult, readings: readonly ReadingInfo[]): string[] {
  return rounded && readings.some(({ formula, output }) => formula !== null && output === undefined)
    ? ['This run was stored with its formulas rounded down. Run it again for unrounded figures.']
    : []
}

/** What the spec's own scan holds. Empty for nothing. Any other held value is told as an override. */
export function heldNote({ settings, result, overrides = [] }: Shown<GameKind>): string {
  const told = heldValuesOf(overrides).map(({ name }) => name)
  const rest = Object.entries(settings.fixed).filter(([name]) => !told.includes(name))
  return rest.length > 0 ? `Held at ${describeKnobs(Object.fromEntries(rest), result)}.` : ''
}

/** What qualifies any run of a game: the values that it holds, and its having been stored rounded. */
export function settingNotes(run: Shown<GameKind>): string[] {
  return [heldNote(run), ...roundingNote(run.result, [run.result.readingInfo].flat())].filter(Boolean)
}

export const PROXY_CAVEAT = 'Readings are proxies: good for comparing versions, no proof of fun.'

/** For names of rows or cells, if some are such as `waves[0]`. */
export function positionNote(names: readonly string[]): string[] {
  const table = names.map((name) => /^(\w+)\[\d+\]/.exec(name)?.[1]).find(Boolean)
  return table
    ? [`The rows of ${table} are counted from 0. To see their names instead, head a column "id" or "name".`]
    : []
}
