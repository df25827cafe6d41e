import { compareTo } from '#shared/model/estimate'
import type { CurvesResult } from '#shared/model/game/result'
import { own } from '#shared/model/records'
import type { ComparisonPresenter } from '../../compare/comparer'
import { sharedSweep } from '../../curves/compare/measures'
import { overlayCurves } from '../../curves/compare/overlay'
import { clausesOf, criticalMove, curveWarnings } from '../../curves/compare/sentences'
import { subjectOf } from '../../game/wording'

export const readingsComparer: ComparisonPresenter<'readings'> = {
  describe: (before, after, difference) => ({
    effects: [readingsEffect(before.result, after.result), ...criticalMove(before, after)],
    warnings: curveWarnings(before, after, difference),
  }),
  overlay: overlayCurves,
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
