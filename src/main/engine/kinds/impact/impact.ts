import type { Finding } from '#shared/model/finding'
import { isReal, type Effect } from '#shared/model/game/effect'
import { notationsOf } from '#shared/model/game/knobs'
import { seedCountOf } from '#shared/model/game/seeds'
import type { ImpactResult, ImpactSettings, RowImpact } from '#shared/model/kinds/impact/types'
import type { Outcome } from '#shared/model/problem'
import { count } from '#shared/model/words'
import type { PlayMaker } from '../../game/batch'
import { holdKnobs, type Game } from '../../game/game'
import { findReading } from '../../game/resolve-sweep'
import { measureVariants, saturationFindings } from '../../game/variants'
import type { RunObserver } from '../../observer'
import { removalsOf, shifted, type Removal } from './removal'
import { findTable } from './settings'
import { sightingsOf } from './sightings'

const MOST_FAULTS_TOLD = 5
/** The game was played through, and only the reading failed. */
const READING_FAULTS = ['reading-without-value', 'reading-division-by-zero', 'reading-overflow']
const NO_CHANGE = { change: null, low: null, high: null, plays: 0 }

/** Point 0 is the game as it is. Then come the rows that can be left out, in order, and last the shifted table. */
export async function measureImpact(
  maker: PlayMaker,
  game: Game,
  settings: ImpactSettings,
  observer: RunObserver = {},
): Promise<ImpactResult> {
  const held = holdKnobs(game, settings.fixed)
  const [reading, table] = [findReading(game, settings.reading), findTable(held.inputs, settings.table)]
  const removals = removalsOf(held.inputs, table, reading.formula)
  const playable = removals.filter(({ chosenBy, cellRead }) => (chosenBy ?? cellRead) === undefined)
  const shift = table.rows.length > 1 ? [{ inputs: () => shifted(held.inputs, table) }] : []
  const variants = [...playable, ...shift].map(({ inputs }) => ({ inputs, point: {} }))
  const order = { reading, seeds: settings.seeds, variants, phase: 'Leaving out rows' }
  const { baseline, effects, plays } = await measureVariants(maker, held, order, observer)

  const effectOf = new Map(playable.map((removal, at) => [removal, effects[at]!]))
  const sightings = sightingsOf(baseline, reading, table, settings.listedIn)
  const rows = removals.map((removal, at): RowImpact => ({
    id: removal.id,
    ...impactOf(removal, effectOf.get(removal)),
    ...(removal.namedBy.length > 0 && { namedBy: removal.namedBy }),
    ...(sightings && { seen: sightings.rows[at] }),
  }))
  const sizeOf = ({ change }: RowImpact): number => (change === null ? -1 : Math.abs(change))
  const ofShift = effects[playable.length]
  observer.onFindings?.([...faultFindings(effectOf), ...saturationFindings(reading.info, baseline.estimate)])
  return {
    readingInfo: reading.info,
    ...notationsOf(game.inputs, Object.keys(settings.fixed)),
    estimate: baseline.estimate,
    rows: rows.sort((a, b) => sizeOf(b) - sizeOf(a)),
    listedIn: sightings?.output ?? null,
    dependsOnOrder: ofShift !== undefined && (!ofShift.ok || isReal(ofShift.value)),
    seedCount: seedCountOf(settings.seeds),
    plays,
  }
}

function impactOf({ chosenBy }: Removal, effect: Outcome<Effect> | undefined): Omit<RowImpact, 'id'> {
  if (chosenBy !== undefined) return { ...NO_CHANGE, verdict: 'needed', chosenBy }
  if (!effect) return { ...NO_CHANGE, verdict: 'unmeasured' }
  if (!effect.ok)
    return {
      ...NO_CHANGE,
      verdict: READING_FAULTS.includes(effect.problems[0].code) ? 'unmeasured' : 'needed',
    }
  const { value, low, high, plays } = effect.value.estimate
  return { change: value, low, high, plays, verdict: effect.value.verdict }
}

/** Notes and not warnings, since a game may well be built around a row. */
function faultFindings(effectOf: Map<Removal, Outcome<Effect>>): Finding[] {
  const findings = [...effectOf].flatMap(([{ id }, effect]): Finding[] => {
    if (effect.ok) return []
    const { message, file, line } = effect.problems[0]
    return [{ code: 'needed-row', severity: 'info', message: `Without ${id}: ${message}`, file, line }]
  })
  const untold = findings.length - MOST_FAULTS_TOLD
  if (untold <= 0) return findings
  const message = `${count(untold, 'more row')} could not be left out either.`
  return [...findings.slice(0, MOST_FAULTS_TOLD), { code: 'needed-row', severity: 'info', message }]
}
