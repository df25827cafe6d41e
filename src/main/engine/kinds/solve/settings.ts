import { isNumeric } from '#shared/model/game/inputs'
import { knobsOf, turnKnobs, type Knob } from '#shared/model/game/knobs'
import { valueCountOf, type ScanSettings } from '#shared/model/game/settings'
import type { Axis } from '#shared/model/game/sweep'
import { rangeToSolve } from '#shared/model/kinds/solve/ranges'
import { MOST_VARIED, type SolveChoices, type SolveSettings } from '#shared/model/kinds/solve/types'
import { givenOnly } from '#shared/model/records'
import type { Game } from '../../game/game'
import { findKnob } from '../../game/knob-values'
import { flawInRange } from '../../game/resolve-plays'
import { resolveScan } from '../../game/resolve-settings'
import { badScan } from '../../game/resolve-sweep'
import type { PlacedChoices } from '../../game/spec'

export function resolveSolveSettings(
  game: Game,
  { vary: chosen = [], ...choices }: SolveChoices,
  plans: readonly PlacedChoices[] = [],
): SolveSettings {
  if (chosen.length === 0) throw badScan('No number may move.', 'Name one or more.', ['vary'])
  if (chosen.length > MOST_VARIED) {
    const hint = 'A sensitivity shows which of them matter most.'
    throw badScan(`At most ${MOST_VARIED} numbers may move, not ${chosen.length}.`, hint)
  }
  const own = resolveScan(game)
  const knobs = knobsInFile(game)
  const vary = chosen.map((choice) => resolveRange(findKnob(knobs, choice.param), choice, own))
  const names = vary.map(({ param }) => param)
  const twice = names.find((name, at) => names.indexOf(name) < at)
  if (twice !== undefined) throw badScan(`${twice} is named twice.`)

  const { seeds, fixed } = resolveScan(game, { ...choices, param: own.param }, plans, { anySize: true })
  const held = Object.entries(fixed).filter(([name]) => !names.includes(name))
  return { vary, seeds, fixed: Object.fromEntries(held) }
}

/** With the values that the file's own scan plays them at. */
export function knobsInFile(game: Game): Knob[] {
  return knobsOf(turnKnobs(game.inputs, resolveScan(game).fixed))
}

function resolveRange(knob: Knob, chosen: Partial<Axis>, scan: ScanSettings): Axis {
  if (!isNumeric(knob.type))
    throw badScan(`${knob.name} is not a number, so it cannot move.`, 'Hold it at the value that you want.')
  const range = { ...rangeToSolve(knob, scan), ...givenOnly(chosen), param: knob.name }
  const flaw = flawInRange(knob, range)
  if (flaw) throw badScan(flaw.message, flaw.hint)
  const { min = -Infinity, max = Infinity } = knob
  const isScanned = knob.name === scan.param && range.from >= scan.from && range.to <= scan.to
  if (!isScanned && (range.from < min || range.to > max)) {
    const message = `The range of ${knob.name} goes past its own min or max, so the answer could not be saved.`
    throw badScan(message, 'Narrow the range, or widen the parameter in the file.')
  }
  if (knob.options?.every((option) => Number(option) < range.from || Number(option) > range.to))
    throw badScan(`None of the options of ${knob.name} is in its range.`)
  if (!Number.isSafeInteger(valueCountOf(range)))
    throw badScan(`${knob.name} has too many values to count.`, 'Use a larger step or a narrower range.')
  return range
}
