import type { Inputs } from '#shared/model/game/inputs'
import { notationsOf } from '#shared/model/game/knobs'
import { seedCountOf } from '#shared/model/game/seeds'
import type { Seeds } from '#shared/model/game/settings'
import {
  strongestNudge,
  type Influence,
  type Nudge,
  type SensitivityResult,
  type SensitivitySettings,
} from '#shared/model/kinds/sensitivity/types'
import { attempt, ProblemError, type Problem } from '#shared/model/problem'
import { summariesFor, type WantedSummary } from '../../estimates/summary'
import type { Player } from '../../game/batch'
import { holdKnobs, type Game } from '../../game/game'
import { playPoints, type PlayedBatch } from '../../game/play-points'
import { findingsAbout } from '../../game/reading-findings'
import { findReading } from '../../game/resolve-sweep'
import type { RunObserver } from '../../observer'
import { ALPHA } from '../../statistics/intervals'
import { Baseline, type Trial } from './baseline'
import { leversOf, type Lever, type Move } from './nudges'

const NUDGES_AHEAD_A_LANE = 2
/** These say nothing about the nudged value, so they stop the whole run. */
const FATAL_CODES = ['cancelled', 'internal']
const RANK: Influence['verdict'][] = ['real', 'noise', 'none', 'unplayable']

/** A nudge at which the game or its reading fails. */
export interface FailedNudge {
  lever: Lever
  move: Move
  problem: Problem
}

/** Point 0 is the baseline; then come the nudges, by parameter and cell in the spec's order. */
export async function measureSensitivity(
  player: Player,
  game: Game,
  settings: SensitivitySettings,
  observer: RunObserver = {},
): Promise<{ result: SensitivityResult; faults: FailedNudge[] }> {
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
    observer.onProgress?.({ phase: 'Nudging', done: point + 1, total: trials.length + 1 })
  }

  const summaries = summariesFor([reading.formula])
  const unnudged = await playAll(player, held.inputs, settings.seeds, summaries)
  const baseline = new Baseline(held, reading, settings.seeds, unnudged)
  keep(0, unnudged)
  observer.onFindings?.(findingsAbout(reading, [baseline.estimate], baseline.doubts))

  const pairings = new Map<Move, Trial>()
  const faults: FailedNudge[] = []
  const outcomes = inOrder(trials, NUDGES_AHEAD_A_LANE * player.lanes, ({ lever, move }) =>
    attempt(async () => {
      const inputs = lever.turn(move.value)
      const batches = await playAll(player, inputs, settings.seeds, summaries)
      return { batches, pairing: baseline.pair(inputs, { [lever.knob.name]: move.value }, batches) }
    }),
  )
  let tested = 0
  for await (const [at, outcome] of outcomes) {
    const trial = trials[at]!
    if (outcome.ok) {
      pairings.set(trial.move, outcome.value.pairing)
      if (!outcome.value.pairing.isIdentical) tested++
    } else if (FATAL_CODES.includes(outcome.problems[0].code)) throw new ProblemError(outcome.problems)
    else faults.push({ ...trial, problem: outcome.problems[0] })
    keep(at + 1, outcome.ok ? outcome.value.batches : [])
  }

  const influences = levers.map((lever) => {
    const nudges = lever.moves.map((move) => {
      const pairing = pairings.get(move)
      return { ...move, effect: pairing ? baseline.effectOf(pairing, ALPHA / Math.max(1, tested)) : null }
    })
    return influenceOf(lever, nudges)
  })
  influences.sort((a, b) => RANK.indexOf(a.verdict) - RANK.indexOf(b.verdict) || sizeOf(b) - sizeOf(a))

  const { estimate, unit, level } = baseline
  const notations = notationsOf(game.inputs, [
    ...levers.map(({ knob }) => knob.name),
    ...Object.keys(settings.fixed),
  ])
  const seedCount = seedCountOf(settings.seeds)
  const plays = seedCount * (pairings.size + 1)
  return {
    result: {
      readingInfo: reading.info,
      ...notations,
      estimate,
      unit,
      baseline: level,
      influences,
      seedCount,
      plays,
    },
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

function sizeOf(influence: Influence): number {
  return Math.abs(strongestNudge(influence)?.effect.estimate.value ?? 0)
}

async function playAll(
  player: Player,
  inputs: Inputs,
  seeds: Seeds,
  summaries: WantedSummary[],
): Promise<PlayedBatch[]> {
  const batches: PlayedBatch[] = []
  for await (const batch of playPoints(player, inputs, [{}], seeds, summaries)) batches.push(batch)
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
