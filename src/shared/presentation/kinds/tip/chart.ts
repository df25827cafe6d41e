import { notationIn } from '#shared/model/game/knobs'
import type { ThresholdSide, TipResult } from '#shared/model/kinds/tip/types'
import { formatQuantity } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'
import { count } from '#shared/model/words'
import type { LineChart, LineSeries } from '../../charts/chart'
import { estimateLine, quantityAxis } from '../../charts/quantities'
import type { Tone } from '../../charts/theme'
import { formatCrossings } from '../../game/change-format'
import { rangeAxis } from '../../game/swept'

export const SIDE_WORDS: Record<ThresholdSide, string> = {
  above: 'at or above',
  below: 'below',
  undecided: 'too close to call',
}

export function tipChart({ settings, result }: Measured<'tip'>): LineChart {
  const { param, readingInfo, probes, crossings } = result
  const { name, unit } = readingInfo
  const threshold = formatQuantity({ value: settings.threshold, unit })
  const notation = notationIn(result, param)
  const values = probes.map(({ value }) => value)
  const estimates = probes.map(({ estimate }) => estimate)
  const y = quantityAxis(name, unit, estimates)
  const reached =
    crossings.length > 0 || y.max !== undefined || probes.some(({ side }) => side === 'undecided')
  return {
    kind: 'line',
    name: 'tipping-point',
    title: `${name} by ${param}`,
    subtitle: result.coverage
      ? 'A dot for each value whose outcomes were weighed.'
      : 'A dot for each value played. Its interval narrows where the search spent more seeds.',
    description: `${name} at ${count(probes.length, 'value')}. Crossings of ${threshold}: ${formatCrossings(crossings, notation)}.`,
    height: 320,
    x: rangeAxis(result, values),
    y,
    series: [probeSeries(result, name, 0)],
    rules: reached ? [{ axis: 'y', at: settings.threshold, label: threshold }] : [],
    regions: crossings.map((crossing) => ({
      ...crossing,
      label: formatCrossings([crossing], notation),
      tone: 'ink',
    })),
    notesAt: (x) =>
      probes
        .filter(({ value }) => value === x)
        .map(
          ({ seedCount, side }) =>
            `${result.coverage ? 'Exact odds' : count(seedCount, 'seed')}: ${side === 'undecided' ? SIDE_WORDS[side] : `surely ${SIDE_WORDS[side]} ${threshold}`}`,
        ),
  }
}

export function probeSeries({ probes, readingInfo }: TipResult, label: string, tone: Tone): LineSeries {
  const estimates = probes.map(({ estimate }) => estimate)
  return {
    label,
    tone,
    x: probes.map(({ value }) => value),
    ...estimateLine(estimates, readingInfo.unit),
    tones: probes.map(({ side }) => (side === 'undecided' ? 'warning' : undefined)),
  }
}
