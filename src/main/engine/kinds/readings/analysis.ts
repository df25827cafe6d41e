import { analyseReadings } from '../../curves/curves'
import { curveFigures } from '../../curves/figures'
import { curveFindings } from '../../curves/findings'
import { resolveAnalysisSettings } from '../../game/resolve-settings'
import type { Analysis } from '../analysis'

export const readingsAnalysis: Analysis<'readings'> = {
  resolve: (spec, choices, plans) => resolveAnalysisSettings(spec, [...plans, { choices, places: {} }]),
  perform(spec, settings, observer) {
    const result = analyseReadings(spec, settings)
    observer.onFindings?.(curveFindings(result, settings))
    return Promise.resolve(result)
  },
  isBrief: () => true,
  figures: curveFigures,
  judge: null,
}
