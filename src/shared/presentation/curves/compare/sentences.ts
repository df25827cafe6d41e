import type { Difference } from '#shared/model/compare/comparison'
import { headlineOf, rangeValuesOf, type CurvesResult } from '#shared/model/game/result'
import { sweptText, type Swept } from '#shared/model/game/swept'
import type { Measured } from '#shared/model/run'
import { listOf } from '#shared/model/words'
import { differingSettings } from '../../compare/comparer'
import { describeSpans } from '../../compare/spans'
import { unusualThreshold } from '../../game/wording'

type Curves = Measured<'balance' | 'readings'>

/** "lower at enemyAttack 14 to 18, and higher at 30" */
export function clausesOf(verdicts: readonly string[], swept: Swept, size = ''): string {
  return ['lower', 'higher', 'different']
    .filter((verdict) => verdicts.includes(verdict))
    .sort((a, b) => verdicts.indexOf(a) - verdicts.indexOf(b))
    .map((verdict, turn) => {
      if (swept.param === null) return verdict + size
      const isEverywhere = swept.values.length > 2 && verdicts.every((each) => each === verdict)
      if (swept.isChoice && isEverywhere) return `${verdict} with every ${swept.param}`
      const spans = describeSpans(swept, (at) => verdicts[at] === verdict, turn === 0)
      return `${verdict}${size} ${swept.isChoice ? 'with' : 'at'} ${spans}`
    })
    .join(', and ')
}

export function criticalMove(before: Curves, after: Curves): string[] {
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

export function curveWarnings(before: Curves, after: Curves, difference: Difference): string[] {
  const warnings: string[] = []
  const hasCurve = ({ values, isChoice }: CurvesResult): boolean => values.length > 1 && !isChoice
  if (!hasCurve(before.result) || !hasCurve(after.result)) return warnings
  const differing = differingSettings(difference)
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
