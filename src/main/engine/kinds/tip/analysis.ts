import type { Finding } from '#shared/model/finding'
import { sweptText } from '#shared/model/game/swept'
import type { TipResult, TipSettings } from '#shared/model/kinds/tip/types'
import { formatQuantity } from '#shared/model/quantity'
import { count, listOf } from '#shared/model/words'
import { gameAnalysis } from '../analysis'
import { findTippingPoint } from './search'
import { resolveTipSettings } from './settings'

const MOST_LISTED = 5

export const tipAnalysis = gameAnalysis<'tip'>({
  resolve: resolveTipSettings,
  async perform(maker, game, settings, observer) {
    const result = await findTippingPoint(maker, game, settings, observer)
    observer.onFindings?.(tipFindings(result, settings))
    return result
  },
  figures: () => [],
  judge: null,
})

export function tipFindings(result: TipResult, settings: TipSettings): Finding[] {
  const { probes, param, readingInfo } = result
  const undecided = probes
    .filter(({ side, estimate }) => side === 'undecided' && estimate.value !== null)
    .map(({ value }) => sweptText(result, value))
  if (undecided.length === 0) return []
  const threshold = formatQuantity({ value: settings.threshold, unit: readingInfo.unit })
  const doubt = result.coverage
    ? `could lie on either side of ${threshold}, since not every outcome was weighed`
    : `is so close to ${threshold} that ${count(settings.maxSeeds, 'seed')} cannot tell which side it is on`
  const message = `At ${param} ${listOf(undecided, MOST_LISTED)}, ${readingInfo.name} ${doubt}.`
  return [{ code: 'too-close-to-call', severity: 'info', message }]
}
