import type { Change } from '#shared/model/compare/change'
import type { Pairing } from '#shared/model/compare/comparison'
import { knobText, notationIn } from '#shared/model/game/knobs'
import { headlineOf, type CurvesResult } from '#shared/model/game/result'
import { own, sameJson } from '#shared/model/records'
import type { Measured } from '#shared/model/run'
import { count, listOf } from '#shared/model/words'
import type { ComparisonPresenter } from '../../compare/comparer'
import { isDecided, sharedSweep, testedOutput, type Tested } from '../../curves/compare/measures'
import { overlayCurves } from '../../curves/compare/overlay'
import { clausesOf, criticalMove, curveWarnings } from '../../curves/compare/sentences'
import { describeSize } from '../../game/change-format'
import { roundingNote, subjectOf } from '../../game/wording'
import { neverMoves } from '../../progression/compare'

const MOST_NAMED = 3

type Scan = Measured<'balance'>

export const scanComparer: ComparisonPresenter<'balance'> = {
  describe: (before, after, difference) => ({
    effects:
      difference.unpaired === null
        ? [pairedEffect(after.result, difference), ...testedMove(before, after, difference)]
        : ['The runs cannot be paired', ...criticalMove(before, after)],
    details: neverMoves(before.result, after.result),
    warnings: [
      ...curveWarnings(before, after, difference),
      ...overlapWarnings(before, after, difference),
      ...maskedChanges(before, after, difference.changes),
      ...([before, after].some(({ result }) => roundingNote(result, result.readingInfo).length > 0)
        ? ['One run was stored with its formulas rounded down. Run it again for unrounded figures.']
        : []),
    ],
  }),
  overlay: overlayCurves,
  pairsPlays: true,
}

/** A reading or an output with its verdicts. Names have no higher or lower, and so no estimates. */
type Judged = { name: string; verdicts: string[] } & Partial<Pick<Tested, 'estimates' | 'unit'>>

/** The readings that were compared, in their order, and then the outputs. */
function judgedIn({ readingInfo }: CurvesResult, { readings, outputs }: Pairing): Judged[] {
  const ofOutputs = Object.entries(outputs).map(([name, found]) => ({
    name,
    ...(found.type === 'name' ? found : testedOutput(found)),
  }))
  const ofReadings = readingInfo.flatMap(({ name, unit, output }): Judged[] => {
    const found = own(readings, name)
    return found ? [{ name, unit, ...found }] : ofOutputs.filter((each) => each.name === output)
  })
  return [...ofReadings, ...ofOutputs]
}

function pairedEffect(result: CurvesResult, pairing: Pairing): string {
  const isSame = ({ verdicts }: Judged): boolean => verdicts.every((verdict) => verdict === 'identical')
  const judged = judgedIn(result, pairing)
  const otherOdds = listOf(
    (pairing.otherOdds ?? []).map(({ name }) => name),
    MOST_NAMED,
  )
  if (otherOdds && !judged.some(({ verdicts }) => verdicts.some(isDecided))) {
    const level = judged.every(isSame) ? 'Every mean and rate is the same' : 'No mean or rate surely differs'
    return `${level}, but the odds of ${otherOdds} differ`
  }
  if (judged.every(isSame)) return `Every ${pairing.isExact ? 'figure' : 'play'} comes out the same`
  const swept = sharedSweep(result, pairing)
  const [first] = judged as [Judged]
  const moved = judged.find(({ verdicts }) => verdicts.some(isDecided))
  const { noun, inner, verb } = subjectOf(first.name)
  if (!moved) {
    const level = isSame(first) ? `${verb('are')} identical, and nothing else shows a` : `${verb('show')} no`
    const basis = pairing.isExact
      ? 'on the outcomes that were weighed'
      : `over ${count(pairing.seedCount, 'seed')}`
    return `${noun} ${level} clear difference ${basis}`
  }
  const subject = subjectOf(moved.name)
  const { estimates, unit } = moved
  const size = swept.values.length === 1 && estimates ? ` by ${describeSize(estimates[0]!, unit!)}` : ''
  const effect = `${subject.verb('are')} ${clausesOf(moved.verdicts, swept, size)}`
  if (moved === first) return `${noun} ${effect}`
  return isSame(first)
    ? `${subject.noun} ${effect}, while ${inner} ${verb('are')} identical`
    : `${noun} ${verb('show')} no clear difference, but ${subject.inner} ${effect}`
}

/** The critical point is read off noisy curves, so its move is only as sure as the verdicts behind it. */
function testedMove(before: Scan, after: Scan, pairing: Pairing): string[] {
  const { name, output } = headlineOf(after.result)
  const verdicts =
    own(pairing.readings, name)?.verdicts ??
    Object.entries(pairing.outputs)
      .filter(([each]) => each === (output ?? each))
      .flatMap(([, difference]): string[] => difference.verdicts)
  const move = criticalMove(before, after)
  if (verdicts.some(isDecided)) return move
  const doubt = pairing.isExact ? 'perhaps only for want of budget' : 'perhaps by chance'
  if (verdicts.includes('undecided')) return move.map((clause) => `${clause}, ${doubt}`)
  // The plays agree, so only a new formula can move it, unless the runs did not make the same plays.
  const samePlays = [before, after].every(
    ({ result }) => result.seedCount === pairing.seedCount && result.values.length === pairing.values.length,
  )
  return samePlays ? move : []
}

function overlapWarnings(before: Scan, after: Scan, pairing: Pairing): string[] {
  if (pairing.unpaired !== null) return []
  const runs = [before, after]
  const shared = [
    runs.some(({ result }) => result.seedCount > pairing.seedCount) && count(pairing.seedCount, 'seed'),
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
function maskedChanges(before: Scan, after: Scan, changes: Change[]): string[] {
  return changes
    .filter(({ area }) => area === 'numbers')
    .flatMap(({ path }) => {
      const knob = path.replace(/^params\./, '')
      const held = own(before.settings.fixed, knob)
      if (before.settings.param === knob && after.settings.param === knob) {
        return [`The change to ${knob} has no effect here, since both runs sweep it.`]
      }
      if (held === undefined || !sameJson(held, own(after.settings.fixed, knob))) return []
      const value = knobText(held, notationIn(after.result, knob))
      return [`The change to ${knob} has no effect here, since both runs hold it at ${value}.`]
    })
}
