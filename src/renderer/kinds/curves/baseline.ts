import { headlineOf } from '#shared/model/game/result'
import { sweptText } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'
import { sameJson } from '#shared/model/records'
import type { Run } from '#shared/model/run'
import type { ReadingContext } from '#shared/presentation/curves/charts'
import { crossingOf, leadOf } from '#shared/presentation/curves/sentences'
import { baselineName } from '../../screens/run/baseline-name'

type Scan = Run<'balance' | 'readings'>

function isScan(run: Run | null): run is Scan {
  return run?.kind === 'balance' || run?.kind === 'readings'
}

export function baselineCurveOf(run: Scan, baseline: Run | null): ReadingContext['baseline'] {
  return isScan(baseline) ? { label: baselineName(baseline, run), table: baseline.result } : undefined
}

/** The step in which the headline crosses its threshold, or else the whole of the leading reading. */
function answerOf({ settings, result }: Scan): unknown {
  const { values, estimates } = result
  const lead = leadOf(result).name
  const crossing = lead === headlineOf(result).name && crossingOf(result)
  const step = crossing && [crossing.map(({ index }) => values[index]), crossing[0].value < crossing[1].value]
  return [settings.threshold, step || [values, estimates[lead], estimates[headlineOf(result).name]]]
}

/** "In v6 it was 18 and 19." Empty if the two did not ask the same question. */
export function recallScan(run: Scan, baseline: Run): string {
  if (!isScan(baseline)) return ''
  const [now, then] = [run.result, baseline.result]
  const { name, unit, by } = headlineOf(then)
  if (now.param !== then.param || headlineOf(now).name !== name) return ''
  const where = `In ${baselineName(baseline, run)}`
  if (sameJson(answerOf(run), answerOf(baseline))) {
    const isSame = sameJson([now.values, now.estimates[name]], [then.values, then.estimates[name]])
    return isSame ? `As in ${baselineName(baseline, run)}.` : `${where} it was the same step.`
  }
  if (leadOf(now).name !== name || now.isChoice || then.isChoice) return ''
  if (now.values.length === 1 || then.values.length === 1) {
    const figure = formatQuantity({ ...then.estimates[name]![0]!, unit }, { inSentence: true })
    return by === undefined && sameJson(now.values, then.values) ? `${where} it was ${figure}.` : ''
  }
  if (run.settings.threshold !== baseline.settings.threshold) return ''
  const crossing = crossingOf(then)
  if (!crossing) return now.criticalPoint === null ? '' : `${where} there was no crossing.`
  const step = crossing.map(({ index }) => sweptText(then, then.values[index]!)).join(' and ')
  return now.criticalPoint === null ? `${where} it crossed between ${step}.` : `${where} it was ${step}.`
}
