import type { Difference, Pairing, StoryDifference } from '#shared/model/compare/comparison'
import { compareTo } from '#shared/model/estimate'
import { headlineOf, rangeValuesOf, type CurvesResult } from '#shared/model/game/result'
import { seedCountOf } from '#shared/model/game/seeds'
import { sweptText, type Swept } from '#shared/model/game/swept'
import { isTuning } from '#shared/model/kinds/tuning'
import { formatQuantity } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import type { Measured, Run } from '#shared/model/run'
import { capitalise, count, listOf } from '#shared/model/words'
import { summariseChanges } from '#shared/presentation/compare/change'
import { formatOddsShift } from '#shared/presentation/compare/format-figure'
import { isDecided, sharedSweep, testedOutput, type Tested } from '#shared/presentation/compare/measures'
import { describeSpans } from '#shared/presentation/compare/spans'
import { describeSize } from '#shared/presentation/game/change-format'
import { subjectOf, unusualThreshold } from '#shared/presentation/game/wording'
import { tellTuningChange } from '#shared/presentation/kinds/compare-tuning'

const MOST_CHANGES_TOLD = 3
const MOST_STORY_EFFECTS_TOLD = 3

type Curves = Measured<'balance' | 'readings'>

type Telling = Pick<Difference, 'sentence' | 'effect'>
type Untold = Omit<Difference, keyof Telling>

/** The effect first, then its cause. */
export function differenceSentence(before: Run, after: Run, difference: Untold): Telling {
  const effect = effectsOf(before, after, difference).join('; ')
  const changes = summariseChanges(difference.changes, MOST_CHANGES_TOLD)
  const causes = before.kind === after.kind && changes.length === 0 ? [noCause(before, after)] : changes
  return { sentence: `${[effect, ...causes].join('; ')}.`, effect }
}

function noCause(before: Run, after: Run): string {
  // An outline does not hold all the logic of a story in another tool's format.
  const unseen =
    after.kind === 'story' && after.result.format !== undefined && before.spec.hash !== after.spec.hash
  return unseen ? 'the files differ, though not in any node or choice' : 'nothing changed in spec or settings'
}

function effectsOf(before: Measured, after: Measured, difference: Untold): string[] {
  if (difference.story) {
    const fallback =
      difference.story.figures.length > 0 ? 'no difference is proved' : 'every figure is the same'
    const [first = fallback, ...rest] = storyEffects(difference.story)
    return [capitalise(first), ...rest.slice(0, MOST_STORY_EFFECTS_TOLD - 1)]
  }
  if (before.kind === 'balance' && after.kind === 'balance') {
    if (difference.unpaired !== null) return ['The runs cannot be paired', ...criticalMove(before, after)]
    return [pairedEffect(after.result, difference), ...testedMove(before, after, difference)]
  }
  if (before.kind === 'readings' && after.kind === 'readings') {
    return [readingsEffect(before.result, after.result), ...criticalMove(before, after)]
  }
  if (isTuning(before) && isTuning(after)) return [tellTuningChange(before, after).effect]
  return ['The runs answer different questions, and are shown side by side']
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
  if (judged.every(isSame)) return 'Every play comes out the same'
  const swept = sharedSweep(result, pairing)
  const [first] = judged as [Judged]
  const moved = judged.find(({ verdicts }) => verdicts.some(isDecided))
  const { noun, inner, verb } = subjectOf(first.name)
  if (!moved) {
    const level = isSame(first) ? `${verb('are')} identical, and nothing else shows a` : `${verb('show')} no`
    return `${noun} ${level} clear difference over ${count(pairing.seedCount, 'seed')}`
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

/** "lower at enemyAttack 14 to 18, and higher at 30" */
function clausesOf(verdicts: readonly string[], swept: Swept, size = ''): string {
  return ['lower', 'higher', 'different']
    .filter((verdict) => verdicts.includes(verdict))
    .sort((a, b) => verdicts.indexOf(a) - verdicts.indexOf(b))
    .map((verdict, turn) => {
      if (swept.param === null) return verdict + size
      const spans = describeSpans(swept, (at) => verdicts[at] === verdict, turn === 0)
      return `${verdict}${size} ${swept.isChoice ? 'with' : 'at'} ${spans}`
    })
    .join(', and ')
}

function readingsEffect(before: CurvesResult, after: CurvesResult): string {
  const compared = after.readingInfo.flatMap(({ name }) => {
    const earlier = new Map(own(before.estimates, name)?.map(({ value }, at) => [before.values[at]!, value!]))
    const shared = after.values.flatMap((value, at) =>
      earlier.has(value)
        ? [{ value, gap: compareTo(after.estimates[name]![at]!.value!, earlier.get(value)!) }]
        : [],
    )
    return shared.length > 0 ? [{ name, shared }] : []
  })
  const lead = compared.find(({ shared }) => shared.some(({ gap }) => gap !== 0)) ?? compared[0]
  if (!lead || before.param !== after.param) return 'The tables have no reading in common'
  const { noun, verb } = subjectOf(lead.name)
  const signs = lead.shared.map(({ gap }) => (gap > 0 ? 'higher' : gap < 0 ? 'lower' : 'same'))
  const swept = sharedSweep(after, { values: lead.shared.map(({ value }) => value) })
  return `${noun} ${verb('read')} ${clausesOf(signs, swept) || 'the same'}`
}

function criticalMove(before: Curves, after: Curves): string[] {
  const [was, is] = [before.result.criticalPoint, after.result.criticalPoint]
  const sameMeaning =
    before.result.param === after.result.param &&
    before.settings.threshold === after.settings.threshold &&
    headlineOf(before.result).name === headlineOf(after.result).name
  if (!sameMeaning || was === is) return []
  // A run that did not look there says nothing of it.
  const covers = ({ result }: Curves, value: number): boolean => {
    const values = rangeValuesOf(result)
    return values !== undefined && values[0]! < value && value <= values.at(-1)!
  }
  const { name, unit } = headlineOf(after.result)
  const line = unusualThreshold(after.settings.threshold, unit)
  const point = line ? `critical point (${name} at ${line})` : 'critical point'
  const text = (value: number): string => sweptText(after.result, value)
  if (was === null) return covers(before, is!) ? [`there is now a ${point}, at ${text(is!)}`] : []
  if (is === null) return covers(after, was) ? [`the ${point} at ${text(was)} is gone`] : []
  return [`the ${point} moved from ${text(was)} to ${text(is)}`]
}

/** The critical point is read off noisy curves, so its move is only as sure as the verdicts behind it. */
function testedMove(before: Measured<'balance'>, after: Measured<'balance'>, pairing: Pairing): string[] {
  const { name, output } = headlineOf(after.result)
  const verdicts =
    own(pairing.readings, name)?.verdicts ??
    Object.entries(pairing.outputs)
      .filter(([each]) => each === (output ?? each))
      .flatMap(([, difference]): string[] => difference.verdicts)
  const move = criticalMove(before, after)
  if (verdicts.some(isDecided)) return move
  if (verdicts.includes('undecided')) return move.map((clause) => `${clause}, perhaps by chance`)
  // The plays agree, so only a new formula can move it, unless the runs did not make the same plays.
  const samePlays = [before, after].every(
    ({ settings, result }) =>
      seedCountOf(settings.seeds) === pairing.seedCount && result.values.length === pairing.values.length,
  )
  return samePlays ? move : []
}

function quoted(names: string[]): string {
  return listOf(
    names.map((name) => `"${name}"`),
    3,
  )
}

function storyEffects(story: StoryDifference): string[] {
  const named = (noun: string, names: string[], one: string, many: string): string | false =>
    names.length > 0 &&
    `the ${noun}${names.length > 1 ? 's' : ''} ${quoted(names)} ${names.length > 1 ? many : one}`
  const [shift] = story.oddsShifts.filter(
    ({ ending }) => ![...story.endingsGained, ...story.endingsLost].includes(ending),
  )
  const figure = story.figures.find(({ before, after }) => before !== null && after !== null)
  return [
    named('ending', story.endingsLost, 'can no longer be reached', 'can no longer be reached'),
    named('ending', story.endingsGained, 'can now be reached', 'can now be reached'),
    story.newlyStuck.length > 0 && `players can now get stuck at ${quoted(story.newlyStuck)}`,
    story.noLongerStuck.length > 0 && `players no longer get stuck at ${quoted(story.noLongerStuck)}`,
    shift !== undefined &&
      `the ${shift.estimated ? 'estimated ' : ''}odds of "${shift.ending}" went ${formatOddsShift(shift.beforePpm, shift.afterPpm)}`,
    named('node', story.newlyUnreachable, 'is now unreachable', 'are now unreachable'),
    story.verdicts.length > 0 &&
      `${count(story.verdicts.length, 'choice has', 'choices have')} a new verdict`,
    figure !== undefined &&
      shift === undefined &&
      `${figure.label.toLowerCase()} went from ${formatQuantity({ value: figure.before!, unit: figure.unit })} to ${formatQuantity({ value: figure.after!, unit: figure.unit })}`,
  ].filter((effect) => effect !== false)
}
