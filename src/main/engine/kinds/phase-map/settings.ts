import { knobsOf, optionsOf, type Knob } from '#shared/model/game/knobs'
import { usualRange } from '#shared/model/game/ranges'
import { seedCountOf } from '#shared/model/game/seeds'
import { MOST_PLAYS, valueCountOf, type SeedsOrExact } from '#shared/model/game/settings'
import {
  MOST_CELLS,
  rowCountOf,
  type PhaseMapChoices,
  type PhaseMapSettings,
  type RowAxis,
} from '#shared/model/kinds/phase-map/types'
import { ProblemError } from '#shared/model/problem'
import { formatInteger } from '#shared/model/words'
import type { Game } from '../../game/game'
import { findKnob, valueFor } from '../../game/knob-values'
import { flawInRange, usualStep } from '../../game/resolve-plays'
import { resolveScan } from '../../game/resolve-settings'
import { badScan, findReading, sweepOf } from '../../game/resolve-sweep'
import type { PlacedChoices } from '../../game/spec'

export function resolveMapSettings(
  game: Game,
  choices: PhaseMapChoices,
  plan: readonly PlacedChoices[] = [],
): PhaseMapSettings {
  const reading = findReading(game, choices.reading)
  const { options, ...scan } = resolveScan(game, choices, plan, { reading })
  const sweep = { ...sweepOf(scan, reading, 'A map'), seeds: scan.seeds }
  const second = choices.by ?? (game.scan.by === undefined ? undefined : { param: game.scan.by })
  const place = choices.by ? undefined : game.scan.places.by
  const knobs = knobsOf(game.inputs)
  if (!second) {
    const other = knobs.find(({ name }) => name !== sweep.param)
    throw badScan('A map needs a second parameter.', other && `Choose one, such as ${other.name}.`, ['by'])
  }
  if (second.param === sweep.param) {
    const message = `${sweep.param} cannot be on both sides of a map.`
    throw new ProblemError({ code: 'bad-scan', message, hint: 'Choose another second parameter.', ...place })
  }
  const by = resolveRows(findKnob(knobs, second.param, place), second)
  checkMapSize(valueCountOf(sweep) * rowCountOf(by), sweep.seeds)
  const fixed = Object.fromEntries(Object.entries(sweep.fixed).filter(([name]) => name !== by.param))
  return { ...sweep, ...(options && { options }), fixed, by, ...(choices.isScan && { isScan: true }) }
}

function resolveRows(knob: Knob, chosen: NonNullable<PhaseMapChoices['by']>): RowAxis {
  const { name: param } = knob
  const ranged = (chosen.from ?? chosen.to ?? chosen.step) !== undefined
  const options = chosen.options ?? optionsOf(knob)
  if (options) {
    if (ranged) throw badScan(`${param} is mapped by its options, so it takes no range.`)
    return { param, options: [...new Set(options.map((option) => valueFor(knob, option)))] }
  }
  if (typeof knob.value !== 'number') {
    throw badScan(`${param} is neither a number nor a choice.`, 'List the values to map.', ['byOptions'])
  }
  const usual = usualRange(knob)
  const { from = usual.from, to = usual.to, step = ranged ? usualStep(knob, from, to) : usual.step } = chosen
  const flaw = flawInRange(knob, { from, to, step })
  if (flaw) throw badScan(flaw.message, flaw.hint)
  return { param, from, to, step }
}

function checkMapSize(cells: number, seeds: SeedsOrExact): void {
  if (cells > MOST_CELLS) {
    const message = `The map has ${formatInteger(cells)} cells; the limit is ${formatInteger(MOST_CELLS)}.`
    throw badScan(message, 'Use larger steps or narrower ranges.')
  }
  if (seeds !== 'exact' && cells * seedCountOf(seeds) > MOST_PLAYS) {
    throw badScan(
      `The map needs more than ${formatInteger(MOST_PLAYS)} plays.`,
      'Use fewer seeds or larger steps.',
    )
  }
}
