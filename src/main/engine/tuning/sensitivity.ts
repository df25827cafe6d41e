import type { Inputs } from '#shared/balance/inputs'
import { seedCountOf } from '#shared/balance/seeds'
import type { Seeds } from '#shared/balance/settings'
import { attempt, ProblemError, type Problem } from '#shared/problem'
import type { Influence, Nudge, SensitivityResult, SensitivitySettings } from '#shared/tuning/sensitivity'
import type { Player } from '../balance/batch'
import { holdKnobs, type Game } from '../balance/game'
import { playPoints, type PlayedBatch } from '../balance/play-points'
import { permilleOf } from '../statistics/integers'
import { leversOf, type Lever, type Move } from './nudges'
import type { TuningObserver } from './observer'
import { PairedGauge, type Pairing } from './paired-effect'
import { ReadingEstimator } from './reading-estimator'
import { findReading } from './resolve-settings'

const ALPHA = 0.05
const NUDGES_AHEAD_A_LANE = 2
/** These say nothing about the nudged value, so they stop the whole run. */
const FATAL_CODES = ['cancelled', 'internal']
const RANK: Influence['verdict'][] = ['real', 'noise', 'none', 'unplayable']

/** A nudge at which the game or its reading fails. */
export interface Fault {
  lever: Lever
  move: Move
  problem: Problem
}

/** Point 0 is the baseline; then come the nudges, by parameter and cell in the spec's order. */
export async function measureSensitivity(
  player: Player,
  game: Game,
  settings: SensitivitySettings,
  observer: TuningObserver = {},
): Promise<{ result: SensitivityResult; faults: Fault[] }> {
  const held = holdKnobs(game, settings.fixed)
  const reading = findReading(game, settings.reading)
  const levers = leversOf(held.inputs, settings.nudgePercent)
  const trials = levers.flatMap((lever) => lever.moves.map((move) => ({ lever, move })))
  if (trials.length === 0) {
    const hint = 'Move the numbers that you want ranked into params or a table.'
    throw new ProblemError({ code: 'nothing-to-nudge', message: 'This spec has no number to nudge.', hint })
  }
  const keep = (point: number, batches: PlayedBatch[]): void => {
    for (const batch of batches) observer.onBatch?.({ ...batch, point })
    observer.onProgress?.('Nudging', permilleOf(point + 1, trials.length + 1))
  }

  const baseline = await playAll(player, held.inputs, settings.seeds)
  const gauge = new PairedGauge(held, new ReadingEstimator(held, reading), baseline)
  keep(0, baseline)

  const pairings = new Map<Move, Pairing>()
  const faults: Fault[] = []
  const outcomes = inOrder(trials, NUDGES_AHEAD_A_LANE * player.lanes, ({ lever, move }) =>
    attempt(async () => {
      const batches = await playAll(player, lever.turn(move.value), settings.seeds)
      const pairing = gauge.pair({ [lever.knob.name]: move.value }, batches)
      return { batches, pairing, identical: gauge.isIdentical(pairing), change: gauge.changeOf(pairing) }
    }),
  )
  let tested = 0
  for await (const [at, outcome] of outcomes) {
    const trial = trials[at]!
    if (outcome.ok) {
      pairings.set(trial.move, outcome.value.pairing)
      if (!outcome.value.identical) tested++
    } else if (FATAL_CODES.includes(outcome.problems[0].code)) throw new ProblemError(outcome.problems)
    else faults.push({ ...trial, problem: outcome.problems[0] })
    keep(at + 1, outcome.ok ? outcome.value.batches : [])
  }

  const influences = levers.map((lever) => {
    const nudges = lever.moves.map((move) => {
      const pairing = pairings.get(move)
      return { ...move, effect: pairing ? gauge.effectOf(pairing, ALPHA / Math.max(1, tested)) : null }
    })
    return influenceOf(lever, nudges)
  })
  influences.sort((a, b) => RANK.indexOf(a.verdict) - RANK.indexOf(b.verdict) || b.size - a.size)

  const { info } = reading
  const unit = info.output !== undefined && info.unit === 'plain' ? 'milli' : info.unit
  const seedCount = seedCountOf(settings.seeds)
  const plays = seedCount * (pairings.size + 1)
  return {
    result: { readingInfo: info, unit, baseline: gauge.baseline, influences, seedCount, plays },
    faults,
  }
}

function influenceOf({ knob: { name, value } }: Lever, nudges: Nudge[]): Influence {
  const effects = nudges.flatMap(({ effect }) => effect ?? [])
  const real = effects.filter(({ verdict }) => verdict === 'higher' || verdict === 'lower')
  const size = Math.max(0, ...(real.length > 0 ? real : effects).map(({ change }) => Math.abs(change)))
  const influence = { name, value, nudges, size }
  if (real.length > 0) return { ...influence, verdict: 'real' }
  if (effects.some(({ verdict }) => verdict === 'noise')) return { ...influence, verdict: 'noise' }
  return { ...influence, verdict: effects.length > 0 ? 'none' : 'unplayable' }
}

async function playAll(player: Player, inputs: Inputs, seeds: Seeds): Promise<PlayedBatch[]> {
  const batches: PlayedBatch[] = []
  for await (const batch of playPoints(player, inputs, [{}], seeds)) batches.push(batch)
  return batches
}

/** Works on up to `width` items at once, and yields what comes of each in the items' order. */
async function* inOrder<Item, Result>(
  items: readonly Item[],
  width: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<[number, Result]> {
  const underWay = items.slice(0, width).map(work)
  for (let at = 0; at < items.length; at++) {
    const result = await underWay.shift()!
    if (at + width < items.length) underWay.push(work(items[at + width]!))
    yield [at, result]
  }
}
