import { knobsOf, optionsOf, type Knob } from '#shared/model/game/knobs'
import { usualRange } from '#shared/model/game/ranges'
import { seedCountOf } from '#shared/model/game/seeds'
import { valueCountOf, type ScanChoices, type ScanSettings } from '#shared/model/game/settings'
import type { Sweep } from '#shared/model/game/sweep'
import {
  rowCountOf,
  type PhaseMapChoices,
  type PhaseMapSettings,
  type RowAxis,
} from '#shared/model/kinds/phase-map/types'
import {
  FEWEST_PAIRED_SEEDS,
  NUDGE_PERCENT,
  pairedSeedsFor,
  type SensitivityChoices,
  type SensitivitySettings,
} from '#shared/model/kinds/sensitivity/types'
import {
  FEWEST_FIRST_SEEDS,
  firstSeedsFor,
  type TipChoices,
  type TipSettings,
} from '#shared/model/kinds/tip/types'
import { suggestName } from '#shared/model/nearest-name'
import { ProblemError } from '#shared/model/problem'
import { formatInteger } from '#shared/model/words'
import { aggregatesIn, type Reading } from '../formulas/formula'
import type { Game } from '../game/game'
import { findKnob, valueFor } from '../game/knob-values'
import { flawInRange, MOST_PLAYS, usualStep } from '../game/resolve-plays'
import { resolveScanSettings } from '../game/resolve-settings'
import type { PlacedChoices } from '../game/spec'

const DEFAULT_MAX_SEEDS = 64_000
const MOST_MAX_SEEDS = 10_000_000
/** A mean can rest on a rare, large outcome. Until some play has had it, the mean's interval is far too narrow. */
const FEWEST_SEEDS_FOR_A_MEAN = 1000
const MOST_SEARCHED_VALUES = 1_000_000_000
const MOST_CELLS = 20_000

/** Layers between the spec's own scan and the choices, such as a plan file. */
type Plan = readonly PlacedChoices[]

export function resolveTipSettings(game: Game, choices: TipChoices, plan: Plan = []): TipSettings {
  const reading = findReading(game, choices.reading)
  const scan = resolveScan(game, choices, plan, { anySize: true, reading })
  const sweep = sweepOf(scan, reading, 'A tipping point')
  if (valueCountOf(sweep) > MOST_SEARCHED_VALUES) {
    const message = `A tipping point is sought among ${formatInteger(MOST_SEARCHED_VALUES)} values at most.`
    throw refusal(message, 'Use a larger step or a narrower range.')
  }
  const maxSeeds = choices.maxSeeds ?? Math.max(DEFAULT_MAX_SEEDS, choices.seeds ?? 0)
  if (maxSeeds < FEWEST_FIRST_SEEDS || maxSeeds > MOST_MAX_SEEDS) {
    const allowed = `${FEWEST_FIRST_SEEDS} to ${formatInteger(MOST_MAX_SEEDS)}`
    throw refusal(`The most seeds at a value must be ${allowed}, not ${formatInteger(maxSeeds)}.`)
  }
  const wanted = choices.seeds ?? firstSeedsFor(seedCountOf(sweep.seeds))
  const usesMean = aggregatesIn(reading.formula).some(({ statistic }) => statistic !== 'rate')
  const fewest = usesMean ? FEWEST_SEEDS_FOR_A_MEAN : FEWEST_FIRST_SEEDS
  return { ...sweep, seeds: Math.min(maxSeeds, Math.max(fewest, wanted)), maxSeeds }
}

export function resolveMapSettings(game: Game, choices: PhaseMapChoices, plan: Plan = []): PhaseMapSettings {
  const reading = findReading(game, choices.reading)
  const sweep = sweepOf(resolveScan(game, choices, plan, { reading }), reading, 'A map')
  const knobs = knobsOf(game.inputs)
  if (!choices.by) {
    const other = knobs.find(({ name }) => name !== sweep.param)
    throw refusal('A map needs a second parameter.', other && `Name one, as in --by ${other.name}.`)
  }
  if (choices.by.param === sweep.param) {
    throw refusal(`${sweep.param} cannot be on both sides of a map.`, 'Choose another second parameter.')
  }
  const by = resolveRows(findKnob(knobs, choices.by.param), choices.by)
  checkMapSize(valueCountOf(sweep) * rowCountOf(by), sweep)
  const fixed = Object.fromEntries(Object.entries(sweep.fixed).filter(([name]) => name !== by.param))
  return { ...sweep, fixed, by }
}

export function resolveSensitivitySettings(
  game: Game,
  choices: SensitivityChoices,
  plan: Plan = [],
): SensitivitySettings {
  const { fixed, seeds: scanned } = resolveScan(game, { ...choices, param: null }, plan)
  const seeds = choices.seeds ?? pairedSeedsFor(scanned)
  if (seedCountOf(seeds) < FEWEST_PAIRED_SEEDS) {
    throw refusal(`It takes at least ${FEWEST_PAIRED_SEEDS} seeds to tell an effect from noise.`)
  }
  const reading = findReading(game, choices.reading).info.name
  return { seeds, fixed, reading, nudgePercent: choices.nudgePercent ?? NUDGE_PERCENT }
}

/** The headline, if no name is given. */
export function findReading({ readings }: Game, name: string | undefined): Reading {
  if (name === undefined) return readings[0]!
  const reading = readings.find(({ info }) => info.name === name)
  if (reading) return reading
  const names = readings.map(({ info }) => info.name)
  const message = `There is no reading "${name}".`
  throw new ProblemError({ code: 'unknown-reading', message, hint: suggestName(name, names) })
}

function resolveScan(
  game: Game,
  choices: ScanChoices,
  plan: Plan,
  options?: Parameters<typeof resolveScanSettings>[2],
): ScanSettings {
  return resolveScanSettings(game, [...plan, { choices, places: {} }], options)
}

function sweepOf(scan: ScanSettings, reading: Reading, subject: string): Sweep {
  const { param, from, to, step, seeds, fixed, threshold } = scan
  if (param === null) {
    const hint = 'Give the spec a scan, or name one with --param, --from and --to.'
    throw refusal(`${subject} needs a parameter to sweep.`, hint)
  }
  if (scan.options)
    throw refusal(
      `${subject} needs a number to sweep, and ${param} is a choice.`,
      'Name a number, and hold the choice or map by it.',
    )
  if (valueCountOf(scan) < 2)
    throw refusal(`${subject} needs two values of ${param} or more.`, 'Widen the range.')
  return { param, from, to, step, seeds, fixed, reading: reading.info.name, threshold }
}

function resolveRows(knob: Knob, chosen: NonNullable<PhaseMapChoices['by']>): RowAxis {
  const { name: param } = knob
  const ranged = (chosen.from ?? chosen.to ?? chosen.step) !== undefined
  const options = chosen.options ?? optionsOf(knob)
  if (options) {
    if (ranged) throw refusal(`${param} is mapped by its options, so it takes no range.`)
    return { param, options: [...new Set(options.map((option) => valueFor(knob, option)))] }
  }
  if (typeof knob.value !== 'number') {
    throw refusal(
      `${param} is neither a number nor a choice.`,
      'List the values to map, as in --by-options a,b.',
    )
  }
  const usual = usualRange(knob)
  const { from = usual.from, to = usual.to, step = ranged ? usualStep(knob, from, to) : usual.step } = chosen
  const flaw = flawInRange(knob, { from, to, step })
  if (flaw) throw refusal(flaw.message, flaw.hint)
  return { param, from, to, step }
}

function checkMapSize(cells: number, { seeds }: Sweep): void {
  if (cells > MOST_CELLS) {
    const message = `The map has ${formatInteger(cells)} cells; the limit is ${formatInteger(MOST_CELLS)}.`
    throw refusal(message, 'Use larger steps or narrower ranges.')
  }
  if (cells * seedCountOf(seeds) > MOST_PLAYS) {
    throw refusal(
      `The map needs more than ${formatInteger(MOST_PLAYS)} plays.`,
      'Use fewer seeds or larger steps.',
    )
  }
}

function refusal(message: string, hint?: string): ProblemError {
  return new ProblemError({ code: 'bad-scan', message, hint })
}
