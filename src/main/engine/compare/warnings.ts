import type { Change } from '#shared/model/compare/change'
import type { Pairing } from '#shared/model/compare/comparison'
import { knobText, notationIn } from '#shared/model/game/knobs'
import { headlineOf, type CurvesResult } from '#shared/model/game/result'
import { seedCountOf } from '#shared/model/game/seeds'
import { own, sameJson } from '#shared/model/records'
import type { Measured } from '#shared/model/run'
import { count, listOf } from '#shared/model/words'
import { roundingNote } from '#shared/presentation/game/wording'
import { settingsChanges } from './changes/settings-changes'

type Curves = Measured<'balance' | 'readings'>

/** Holding a knob at another value is the change under study, not a change of instrument. */
const NOT_OF_THE_INSTRUMENT = /^settings\.(fixed\.|driftWarnPermille|threshold|maxWidth)/

export function warningsOf(before: Measured, after: Measured, changes: Change[], pairing: Pairing): string[] {
  if (before.kind === 'balance' && after.kind === 'balance') {
    return [
      ...curveWarnings(before, after),
      ...overlapWarnings(before, after, pairing),
      ...maskedChanges(before, after, changes),
      ...roundedWarnings(before, after),
    ]
  }
  if (before.kind === 'readings' && after.kind === 'readings') return curveWarnings(before, after)
  if (before.kind === 'story' && after.kind === 'story') return storyWarnings(before, after)
  const sameInstrument = before.kind !== after.kind || instrumentChanges(before, after).length === 0
  return sameInstrument ? [] : ['The runs have different settings, which alone can move their answers.']
}

function instrumentChanges(before: Measured, after: Measured): string[] {
  return settingsChanges('settings', before.settings, after.settings)
    .filter(({ path }) => !NOT_OF_THE_INSTRUMENT.test(path))
    .map(({ subject }) => subject)
}

function curveWarnings(before: Curves, after: Curves): string[] {
  const warnings: string[] = []
  const hasCurve = ({ values, isChoice }: CurvesResult): boolean => values.length > 1 && !isChoice
  if (!hasCurve(before.result) || !hasCurve(after.result)) return warnings
  const differing = instrumentChanges(before, after)
  if (differing.length > 0) {
    warnings.push(
      `The runs differ in ${listOf(differing, 4)}. An exponent only compares steepness under the same settings.`,
    )
  }
  const [was, is] = [headlineOf(before.result).name, headlineOf(after.result).name]
  if (was !== is) {
    warnings.push(
      `The first reading is ${was} in one run and ${is} in the other, so their critical points differ in meaning.`,
    )
  } else if (before.settings.threshold !== after.settings.threshold) {
    warnings.push('The runs have different thresholds, so their critical points differ in meaning.')
  }
  return warnings
}

function overlapWarnings(
  before: Measured<'balance'>,
  after: Measured<'balance'>,
  pairing: Pairing,
): string[] {
  if (pairing.unpaired !== null) return []
  const runs = [before, after]
  const shared = [
    runs.some(({ settings }) => seedCountOf(settings.seeds) > pairing.seedCount) &&
      count(pairing.seedCount, 'seed'),
    runs.some(({ result }) => result.values.length > pairing.values.length) &&
      count(pairing.values.length, 'value'),
  ].filter((part) => part !== false)
  const names = new Set(runs.flatMap(({ result }) => result.outputs.map(({ name }) => name)))
  // A record is tested by its fields.
  const tested = new Set(Object.keys(pairing.outputs).flatMap((key) => [key, key.split('.')[0]!]))
  const untested = [...names].filter((name) => !tested.has(name))
  return [
    ...(shared.length > 0 ? [`Verdicts rest on the ${listOf(shared)} that both runs share.`] : []),
    ...(untested.length > 0
      ? [`Only outputs that both runs have, with one type, are tested: not ${listOf(untested, 5)}.`]
      : []),
  ]
}

/** An edit that the settings overrule would otherwise look like an edit that does not matter. */
function maskedChanges(before: Measured<'balance'>, after: Measured<'balance'>, changes: Change[]): string[] {
  return changes
    .filter(({ area }) => area === 'numbers')
    .flatMap(({ path }) => {
      const knob = path.replace(/^params\./, '')
      const held = own(before.settings.fixed, knob)
      if (before.settings.param === knob && after.settings.param === knob) {
        return [`The change to ${knob} has no effect here, since both runs sweep it.`]
      }
      return held !== undefined && sameJson(held, own(after.settings.fixed, knob))
        ? [
            `The change to ${knob} has no effect here, since both runs hold it at ${knobText(held, notationIn(after.result, knob))}.`,
          ]
        : []
    })
}

function roundedWarnings(before: Measured<'balance'>, after: Measured<'balance'>): string[] {
  return [before, after].some(({ result }) => roundingNote(result, result.readingInfo).length > 0)
    ? ['One run was stored with its formulas rounded down. Run it again for unrounded figures.']
    : []
}

function storyWarnings(before: Measured<'story'>, after: Measured<'story'>): string[] {
  const differing = instrumentChanges(before, after)
  const certainties = [before, after].map(({ result }) => result.odds?.certainty)
  return [
    differing.length > 0 && `The runs differ in ${listOf(differing)}, which alone can move some figures.`,
    certainties.includes('unknown') &&
      'A search was cut off. Its odds come from the sample, and only what is proved is listed as a difference.',
    certainties.includes('estimated') &&
      'A story branches on a value that is not known, so its odds are estimates.',
  ].filter((warning) => warning !== false)
}
