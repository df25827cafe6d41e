import { knobsOf, optionsOf, type Knob } from '#shared/model/game/knobs'
import type { ReadingInfo } from '#shared/model/game/result'
import { countsInSteps, type ScanSettings } from '#shared/model/game/settings'
import type { PhaseMapChoices } from '#shared/model/kinds/phase-map/types'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { heldValuesOf, type HeldValue, type Override, type SweepSetting } from '#shared/model/overrides'
import { unlessRefused } from '#shared/model/problem'
import { own, recordOf, sameJson } from '#shared/model/records'
import { isFollowUp, SUBJECT_OF, type RunKind, type RunKinds, type RunOrder } from '#shared/model/run'
import type { Game } from '../game/game'
import { heldByScan } from '../game/resolve-plays'
import type { ReadingsSpec } from '../game/spec'
import { analysisOf } from './analyses'
import type { Subjects } from './analysis'
import { ownOrder } from './own-order'

type Settings = RunKinds[RunKind]['settings']
type AnySettings = Partial<ScanSettings & StorySettings> & Pick<PhaseMapChoices, 'by'>

/** A run that is ready to be made. */
export interface Planned {
  kind: RunKind
  settings: Settings
}

/** As much of a subject as it takes to resolve settings. */
export type Resolvable = { game: Game } | ReadingsSpec | { settings: StorySettings }

/** Of the settings that stand alone, those that a file has a say in. */
const SINGLE_SETTINGS = [
  'seeds',
  'direction',
  'tolerance',
  'driftWarnPermille',
  'samples',
  'sampleSeed',
  'maxStates',
  'maxSteps',
  'maxWidth',
] as const

/**
 * How a run's settings differ from its file's. A follow-up's sweep, reading and target are its question, which
 * no file asks and its answer states, so only its seeds and held values can differ.
 */
export function overridesOf(subject: Resolvable, kind: RunKind, settings: Settings): Override[] {
  const given: AnySettings = settings
  const knobs = 'game' in subject ? knobsOf(subject.game.inputs) : []
  const isOwn = !isFollowUp({ kind, settings })
  const whole = unlessRefused(() => planWith(subject, { kind, settings }, []).settings)
  // A file's map has no windows, so a scan of its game is held against a scan.
  const written = isOwn ? unlessRefused(() => resolve(subject, SUBJECT_OF[kind], {})) : whole
  // A scan that cannot be made as it is written may have been mended by flags.
  const inFile: AnySettings = written ?? unlessRefused(() => resolve(subject, kind, { param: null })) ?? {}
  const differs = (key: keyof AnySettings): boolean =>
    given[key] !== undefined && inFile[key] !== undefined && !sameJson(given[key], inFile[key])

  const found: Override[] = []
  if (given.param !== undefined && isOwn) {
    const [value, sweep] = [sweepIn(given, knobs), whole && sweepIn(whole, knobs)]
    if (!sameJson(value, sweep)) found.push({ setting: 'sweep', value, ...(sweep && { inFile: sweep }) })
  }
  if ('game' in subject) found.push(...heldValues(subject.game, knobs, given.fixed!))
  if (differs('threshold')) {
    const { name: reading, unit } = headlineOf(subject as { game: Game } | ReadingsSpec)
    found.push({ setting: 'threshold', reading, unit, value: given.threshold!, inFile: inFile.threshold! })
  }
  for (const setting of SINGLE_SETTINGS.filter(differs))
    found.push({ setting, value: given[setting], inFile: inFile[setting] } as Override)
  if (differs('window') || differs('windows') || countsOtherwise(given, inFile)) {
    const { window, windows, windowsInSteps = false } = given as ScanSettings
    const usual = { window: inFile.window!, windows: inFile.windows! }
    found.push({ setting: 'windows', value: { window, windows, windowsInSteps }, inFile: usual })
  }
  return found
}

/** The file's run with these overrides and no others. Of `asked`'s settings, only a follow-up's question is used. */
export function planWith(
  subject: Resolvable,
  asked: { kind: RunKind; settings: object },
  overrides: readonly Override[],
): Planned {
  const isOwn = !isFollowUp(asked)
  const choices: AnySettings = isOwn ? {} : { ...asked.settings, seeds: undefined, fixed: undefined }
  for (const { setting, value } of overrides) {
    if (setting === 'sweep' || setting === 'windows') Object.assign(choices, value)
    else if (setting !== 'fixed') Object.assign(choices, { [setting]: value })
  }
  const held = heldValuesOf(overrides)
  if (held.length > 0) choices.fixed = recordOf(held, ({ name, value }) => [name, value])
  const order = isOwn && 'game' in subject ? ownOrder(subject.game, choices) : { kind: asked.kind, choices }
  return { kind: order.kind, settings: resolve(subject, order.kind, order.choices) }
}

function resolve(subject: Resolvable, kind: RunKind, choices: RunOrder['choices']): Settings {
  return analysisOf(kind).resolve(subject as Subjects[keyof Subjects], choices, [])
}

/** The same windows are in units of the parameter where a plan spells them out, and in steps where nothing does. */
function countsOtherwise(given: AnySettings, inFile: AnySettings): boolean {
  const { window, windows = [], step = 1 } = given
  const all = window ? [window, ...windows] : []
  return all.some((each) => countsInSteps(each, step, given) !== countsInSteps(each, step, inFile))
}

function sweepIn(settings: AnySettings, knobs: Knob[]): SweepSetting {
  return { ...axisIn(settings, knobs), ...(settings.by && { by: axisIn(settings.by, knobs) }) }
}

function axisIn({ param = null, from, to, step, options }: AnySettings, knobs: Knob[]): SweepSetting {
  const knob = knobs.find(({ name }) => name === param)
  if (!knob || (options && sameJson(options, optionsOf(knob)))) return { param }
  return { param, ...(options ? { options } : { from, to, step }), ...(knob.percent && { percent: true }) }
}

function heldValues(game: Game, knobs: Knob[], fixed: ScanSettings['fixed']): HeldValue[] {
  const byScan = heldByScan(game)
  return knobs.flatMap(({ name, value: declared, percent }): HeldValue[] => {
    const [value, inFile] = [own(fixed, name), own(byScan, name) ?? declared]
    if (value === undefined || value === inFile) return []
    const extras = { ...(inFile !== declared && { declared }), ...(percent && { percent }) }
    return [{ setting: 'fixed', name, value, inFile, ...extras }]
  })
}

function headlineOf(subject: { game: Game } | ReadingsSpec): Pick<ReadingInfo, 'name' | 'unit'> {
  return 'game' in subject
    ? subject.game.readings[0]!.info
    : { name: subject.readings[0]!.name, unit: 'plain' }
}
