import type { Finding } from '#shared/model/finding'
import { describeExponent, hasExponent } from '#shared/model/game/exponents'
import { rangeValuesOf, type CurvesResult, type Robustness } from '#shared/model/game/result'
import type { AnalysisSettings } from '#shared/model/game/settings'
import { crossingsOf } from '#shared/model/game/sweep'
import { sweptText } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'

/** What limits the trust in a scan's curves. All of it is advice: nothing here fails a run. */
export function curveFindings(result: CurvesResult, settings: AnalysisSettings): Finding[] {
  if (result.values.length < 2 || result.isChoice) return []
  // Where there is no exponent, there is nothing for a doubtful zero point to spoil.
  const measured = result.robustness.filter((row) => hasExponent(result, row))
  return [
    ...recrossing(result, settings),
    ...measured.flatMap((row) => [...drift(result, row), ...noisyZero(result, row, settings)]),
  ]
}

function recrossing(result: CurvesResult, { threshold }: AnalysisSettings): Finding[] {
  const { name, unit } = result.readingInfo[0]!
  const crossings = crossingsOf(rangeValuesOf(result)!, result.estimates[name]!, threshold).length
  if (crossings < 2) return []
  const message = `${name} crosses ${formatQuantity({ value: threshold, unit })} ${crossings} times. The critical point is only the first crossing.`
  return [{ code: 'several-crossings', severity: 'warning', message }]
}

function drift(result: CurvesResult, row: Robustness): Finding[] {
  if (!row.drifts) return []
  const message = `The exponent of ${row.orderParameter} depends on the window: read it as ${describeExponent(result, row)}, not as one number.`
  return [{ code: 'exponent-drift', severity: 'warning', message }]
}

function noisyZero(result: CurvesResult, row: Robustness, { tolerance }: AnalysisSettings): Finding[] {
  const { orderParameter, zeroPoint } = row
  const distances = result.curves[orderParameter]!.map(Math.abs)
  const zeroAt = result.values.indexOf(zeroPoint)
  const warn = (message: string): Finding[] => [{ code: 'noisy-zero-point', severity: 'warning', message }]
  if (zeroAt === 0) {
    return warn(
      `${orderParameter} never rests at zero, so its zero point is just where the scan starts. Start the scan earlier or, if the first step is noise, set a tolerance of ${distances[1]!}.`,
    )
  }
  const wobble = distances.slice(0, zeroAt).reduce((most, distance) => Math.max(most, distance))
  if (wobble <= tolerance) return []
  return warn(
    `${orderParameter} leaves zero and comes back before ${result.param!} ${sweptText(result, zeroPoint)}, so noise may have set its zero point. Try a tolerance of ${wobble}, or more seeds.`,
  )
}
