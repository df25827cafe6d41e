import type { Scalar } from '#shared/model/game/inputs'
import { knobText } from '#shared/model/game/knobs'
import type { SeedsOrExact } from '#shared/model/game/settings'
import type { NumberSetting, Override, SweepSetting, WindowsSetting } from '#shared/model/overrides'
import { formatQuantity } from '#shared/model/quantity'
import { own, sameJson } from '#shared/model/records'
import type { Run } from '#shared/model/run'
import { count, formatInteger, listOf } from '#shared/model/words'
import { formatWindow } from './curves/exponents'

/** What the run has, and what the file has in its place. */
interface OverrideWords {
  value: string
  inFile?: string
}

const MOST_LISTED = 4

const NUMBER_NAMES: Record<NumberSetting, string> = {
  tolerance: 'tolerance',
  driftWarnPermille: 'drift limit',
  samples: 'samples',
  sampleSeed: 'sample seed',
  maxStates: 'most states',
  maxSteps: 'most choices in a playthrough',
  maxWidth: 'most choices at a node',
}

/** "Differs from the file: bonus = 5 instead of 2; 500 seeds instead of 1,000." Empty if nothing does. */
export function overridesSentence(overrides: readonly Override[], runName?: string): string {
  const opening =
    runName === undefined ? 'Differs from the file' : `The run "${runName}" differs from its file`
  return overrides.length === 0 ? '' : `${opening}: ${overrides.map(overridePhrase).join('; ')}.`
}

/** A run's answer where it has only a line of text. */
export function qualifiedAnswer({ sentence, overrides }: Pick<Run, 'sentence' | 'overrides'>): string {
  return [sentence, overridesSentence(overrides)].filter(Boolean).join(' ')
}

/** " with bonus = 5", to follow a figure or a version's name. Empty for none. */
export function withOverrides(overrides: readonly Override[]): string {
  const values = overrides.map((override) => overrideWords(override).value)
  return values.length === 0 ? '' : ` with ${listOf(values, MOST_LISTED)}`
}

export function overridePhrase(override: Override): string {
  const { value, inFile } = overrideWords(override)
  return inFile === undefined ? value : `${value} instead of ${inFile}`
}

export function overrideWords(override: Override): OverrideWords {
  switch (override.setting) {
    case 'fixed': {
      const { name, value, inFile } = override
      return { value: `${name} = ${knobText(value, override)}`, inFile: knobText(inFile, override) }
    }
    case 'sweep':
      return sweepWords(override.value, override.inFile)
    case 'seeds': {
      const { value, inFile } = override
      const areCounts = typeof value === 'number' && typeof inFile === 'number'
      return { value: seedsText(value), inFile: areCounts ? formatInteger(inFile) : seedsText(inFile) }
    }
    case 'threshold': {
      const text = (value: number): string => formatQuantity({ value, unit: override.unit })
      return { value: `threshold ${text(override.value)}`, inFile: text(override.inFile) }
    }
    case 'windows':
      return windowsWords(override.value, override.inFile)
    case 'direction': {
      const changed = Object.entries(override.value).filter(
        ([name, way]) => own(override.inFile, name) !== way,
      )
      return { value: `exponents taken as ${listOf(changed.map(([name, way]) => `${name} ${way}`))}` }
    }
    default: {
      const { setting, value, inFile } = override
      return { value: `${NUMBER_NAMES[setting]} ${formatInteger(value)}`, inFile: formatInteger(inFile) }
    }
  }
}

function sweepWords(value: SweepSetting, inFile: SweepSetting | undefined): OverrideWords {
  const text = (sweep: SweepSetting, isNamed: boolean, withStep: boolean): string => {
    const { param, from, to, step, options } = sweep
    if (param === null) return 'a single point'
    const show = (each: Scalar): string => knobText(each, sweep)
    const listed = options ? `at ${listOf(options.map(show), MOST_LISTED)}` : 'at every option'
    const range = from === undefined ? listed : `from ${show(from)} to ${show(to!)}`
    const steps = withStep && step !== undefined ? ` in steps of ${show(step)}` : ''
    return `${isNamed ? `${param} ` : ''}${range}${steps}`
  }
  if (value.by ?? inFile?.by) {
    const whole = (sweep: SweepSetting): string =>
      [sweep, sweep.by].flatMap((each) => (each ? text(each, true, true) : [])).join(' by ')
    return { value: whole(value), inFile: inFile && whole(inFile) }
  }
  const isSameParam = value.param === inFile?.param
  const withStep = isSameParam && value.step !== inFile.step
  if (withStep && value.from === inFile.from && value.to === inFile.to)
    return { value: `steps of ${knobText(value.step!, value)}`, inFile: knobText(inFile.step!, inFile) }
  return { value: text(value, true, withStep), inFile: inFile && text(inFile, !isSameParam, withStep) }
}

function seedsText(seeds: SeedsOrExact): string {
  if (seeds === 'exact') return 'exact odds'
  if (typeof seeds === 'number') return count(seeds, 'seed')
  return `${seeds.length === 1 ? 'seed' : 'seeds'} ${listOf(seeds.map(String), MOST_LISTED)}`
}

function windowsWords(value: WindowsSetting, inFile: WindowsSetting): OverrideWords {
  const others = `cross-check windows ${value.windows.map(formatWindow).join(', ')}`
  const hasSameOthers = sameJson(value.windows, inFile.windows)
  if (sameJson(value.window, inFile.window))
    return {
      value: hasSameOthers ? `windows counted in ${value.windowsInSteps ? 'steps' : 'units'}` : others,
    }
  const window = `window ${formatWindow(value.window)}`
  return hasSameOthers
    ? { value: window, inFile: formatWindow(inFile.window) }
    : { value: `${window} and ${others}` }
}
