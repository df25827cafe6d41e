import { magnitudeOf, movePoint } from '#shared/model/decimal'
import { commonStepOf } from '#shared/model/game/exponents'
import type { AnalysisSettings, ScanChoices, ScanSettings } from '#shared/model/game/settings'
import { indexOfName } from '#shared/model/nearest-name'
import { own } from '#shared/model/records'
import { fullScaleOf, type Reading } from '../formulas/formula'
import type { Game } from './game'
import { Layers } from './layers'
import { resolvePlays } from './resolve-plays'
import type { PlacedChoices, ReadingsSpec } from './spec'

type Defaults = Omit<AnalysisSettings, 'threshold' | 'windowsInSteps'>

const DEFAULT_THRESHOLD = 500
const DEFAULT_ANALYSIS: Defaults = {
  window: [1, 6],
  windows: [
    [1, 4],
    [1, 6],
    [2, 8],
    [2, 10],
    [1, 10],
    [3, 12],
  ],
  driftWarnPermille: 500,
  tolerance: 0,
  direction: {},
}

/**
 * Lays `plans` and then `choices` over the game's own scan, each winning over those before it, and checks the outcome.
 * The threshold is for `reading`. `anySize` is for a search, which plays only a few of the values.
 */
export function resolveScan(
  game: Game,
  choices: ScanChoices = {},
  plans: readonly PlacedChoices[] = [],
  { anySize = false, reading = game.readings[0]! }: { anySize?: boolean; reading?: Reading } = {},
): ScanSettings {
  const layers = new Layers([game.scan, ...plans, { choices, places: {} }])
  const plays = resolvePlays(game.inputs, layers.all, { anySize })
  if (plays.seeds === 'exact' && !game.script) {
    const why = game.rules ? 'this game is written as rules' : 'this game is played by its own simulator'
    const hint = game.rules
      ? 'Give a number of seeds, or write script in place of rules. In a script, / no longer rounds down.'
      : 'Give a number of seeds.'
    throw layers.refusal('seeds', `Exact odds need a script, and ${why}.`, hint)
  }
  const names = game.readings.map(({ info }) => info.name)
  return {
    ...plays,
    ...resolveAnalysis(layers, names, plays.step, resolveThreshold(layers, fullScaleOf(reading.formula))),
  }
}

export function resolveAnalysisSettings(
  { readings, values }: ReadingsSpec,
  overrides: readonly PlacedChoices[],
): AnalysisSettings {
  const layers = new Layers(overrides)
  const names = readings.map(({ name }) => name)
  return resolveAnalysis(layers, names, commonStepOf(values), resolveThreshold(layers, 1000))
}

/** `whole` is what 100% comes to in the reading's units. */
function resolveThreshold(layers: Layers, whole: number): number {
  const given = layers.top('threshold') ?? DEFAULT_THRESHOLD
  return typeof given === 'number' ? given : movePoint(parseFloat(given), magnitudeOf(whole) - 2)
}

function resolveAnalysis(
  layers: Layers,
  readingNames: readonly string[],
  step: number,
  threshold: number,
): AnalysisSettings {
  const chosen = <Key extends keyof Defaults>(key: Key): NonNullable<ScanChoices[Key]> | Defaults[Key] =>
    layers.top(key) ?? DEFAULT_ANALYSIS[key]
  const [window, windows] = [chosen('window'), chosen('windows')]
  const backwards = [window, ...windows].find(([lo, hi]) => lo < 1 || hi < lo)
  if (backwards) {
    const hint = 'A window counts from the zero point: its first number is at least 1, its second no smaller.'
    throw layers.refusal(
      backwards === window ? 'window' : 'windows',
      `[${backwards.join(', ')}] is no window.`,
      hint,
    )
  }
  const directions = layers.all.flatMap(({ choices, places }) =>
    Object.entries(choices.direction ?? {}).map(([name, direction]) => {
      indexOfName(name, readingNames, 'reading', 'unknown-reading', own(places, `direction.${name}`))
      return [name, direction] as const
    }),
  )
  // A window that the user wrote is in units of the parameter, even if the step then misses it.
  const written = [layers.top('window') ?? [], ...(layers.top('windows') ?? [])]
  return {
    threshold,
    window,
    windows,
    windowsInSteps: layers.top('windowsInSteps') ?? written.flat().every((end) => end % step === 0),
    driftWarnPermille: chosen('driftWarnPermille'),
    tolerance: chosen('tolerance'),
    direction: Object.fromEntries(directions),
  }
}
