import { isReal, type Effect } from '#shared/model/game/effect'
import { notationsOf } from '#shared/model/game/knobs'
import { seedCountOf } from '#shared/model/game/seeds'
import {
  strongestNudge,
  type Influence,
  type Nudge,
  type SensitivityResult,
  type SensitivitySettings,
} from '#shared/model/kinds/sensitivity/types'
import { ProblemError, type Problem } from '#shared/model/problem'
import { listOf } from '#shared/model/words'
import type { PlayMaker } from '../../game/batch'
import { holdKnobs, type Game } from '../../game/game'
import { findReading } from '../../game/resolve-sweep'
import { measureVariants } from '../../game/variants'
import type { RunObserver } from '../../observer'
import { leversOf, type Lever, type Move } from './nudges'

const RANK: Influence['verdict'][] = ['real', 'noise', 'none', 'unplayable']

/** A nudge at which the game or its reading fails. */
export interface FailedNudge {
  lever: Lever
  move: Move
  problem: Problem
}

/** Point 0 is the baseline; then come the nudges, by parameter and cell in the spec's order. */
export async function measureSensitivity(
  maker: PlayMaker,
  game: Game,
  settings: SensitivitySettings,
  observer: RunObserver = {},
): Promise<{ result: SensitivityResult; faults: FailedNudge[] }> {
  const held = holdKnobs(game, settings.fixed)
  const reading = findReading(game, settings.reading)
  const levers = leversOf(held.inputs, settings)
  const trials = levers.flatMap((lever) => lever.moves.map((move) => ({ lever, move })))
  if (trials.length === 0) {
    const [message, hint] = settings.only
      ? [
          `There is no number to nudge in ${listOf(settings.only)}.`,
          'Name others, or none to nudge them all.',
        ]
      : ['This spec has no number to nudge.', 'Move the numbers that you want ranked into params or a table.']
    throw new ProblemError({ code: 'nothing-to-nudge', message, hint })
  }
  const variants = trials.map(({ lever, move }) => ({
    inputs: () => lever.turn(move.value),
    point: { [lever.knob.name]: move.value },
  }))
  const order = { reading, seeds: settings.seeds, variants, phase: 'Nudging' }
  const { baseline, effects, plays } = await measureVariants(maker, held, order, observer)

  const effectOf = new Map<Move, Effect>()
  const faults: FailedNudge[] = []
  for (const [at, effect] of effects.entries()) {
    if (effect.ok) effectOf.set(trials[at]!.move, effect.value)
    else faults.push({ ...trials[at]!, problem: effect.problems[0] })
  }
  const influences = levers.map((lever) =>
    influenceOf(
      lever,
      lever.moves.map((move) => ({ ...move, effect: effectOf.get(move) ?? null })),
    ),
  )
  influences.sort((a, b) => RANK.indexOf(a.verdict) - RANK.indexOf(b.verdict) || sizeOf(b) - sizeOf(a))

  const { estimate, unit, level } = baseline
  const notations = notationsOf(game.inputs, [
    ...levers.map(({ knob }) => knob.name),
    ...Object.keys(settings.fixed),
  ])
  const seedCount = seedCountOf(settings.seeds)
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
  const real = effects.filter(isReal)
  const size = Math.max(0, ...(real.length > 0 ? real : effects).map(({ change }) => Math.abs(change)))
  const influence = { name, value, nudges, size }
  if (real.length > 0) return { ...influence, verdict: 'real' }
  if (effects.some(({ verdict }) => verdict === 'noise')) return { ...influence, verdict: 'noise' }
  return { ...influence, verdict: effects.length > 0 ? 'none' : 'unplayable' }
}

function sizeOf(influence: Influence): number {
  return Math.abs(strongestNudge(influence)?.effect.estimate.value ?? 0)
}
