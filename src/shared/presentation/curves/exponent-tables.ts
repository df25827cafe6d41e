import { describeExponent, formatExponent } from '#shared/model/game/exponents'
import type { CurvesResult } from '#shared/model/game/result'
import type { AnalysisSettings } from '#shared/model/game/settings'
import { sweptText } from '#shared/model/game/swept'
import type { Cell, DataTable } from '../data-table'
import { GLOSSARY } from '../glossary'
import { sweptCell } from '../game/swept'
import { describeWindow } from './exponents'
import { integer, numeric } from './tables'

const exponent = (value: number | null): Cell => ({ value, text: formatExponent(value) })

export function orderParameterTable(result: CurvesResult): DataTable {
  const { param, values, readingInfo, baseline, curves } = result
  return {
    name: 'order_parameters',
    title: 'What each order parameter is',
    columns: [
      { key: 'order_parameter', label: 'Order parameter', help: GLOSSARY.orderParameter },
      { key: 'formula', label: 'Formula' },
      numeric('baseline', 'Baseline', GLOSSARY.baseline),
      numeric('first', `At ${sweptText(result, values[0]!)}`, `Its value at the first ${param!}.`),
      numeric('last', `At ${sweptText(result, values.at(-1)!)}`, `Its value at the last ${param!}.`),
    ],
    rows: result.orderParameters.map(({ name, reading, direction }) => {
      const formula = readingInfo.find((info) => info.name === reading)!.formula ?? reading
      const term = /^[\p{L}\p{N}_]+(\([^()]*\))?$/u.test(formula) ? formula : `(${formula})`
      const base = baseline[reading]!
      const difference =
        direction === 'falls' ? `${base} − ${term}` : `${term} ${base < 0 ? '+' : '−'} ${Math.abs(base)}`
      return [name, difference, integer(base), integer(curves[name]![0]!), integer(curves[name]!.at(-1)!)]
    }),
  }
}

export function exponentTable(result: CurvesResult, settings: AnalysisSettings): DataTable {
  return {
    name: 'exponents',
    title: 'Exponents',
    columns: [
      { key: 'order_parameter', label: 'Order parameter', help: GLOSSARY.orderParameter },
      numeric('zero_point', 'Zero point', GLOSSARY.zeroPoint),
      numeric(
        'beta_permille',
        'Exponent',
        `${GLOSSARY.exponent} Measured on the window ${describeWindow(result, settings)}.`,
      ),
      { key: 'robustness', label: 'Across windows', help: GLOSSARY.drift },
    ],
    rows: result.robustness.map((row) => {
      const known = row.betas.filter((beta) => beta !== null).length
      return [
        row.orderParameter,
        sweptCell(result, row.zeroPoint),
        { value: result.betaPermille[row.orderParameter] ?? null, text: describeExponent(result, row) },
        row.drifts ? 'drifts' : known > 1 ? 'steady' : 'too few to tell',
      ]
    }),
  }
}

export function robustnessTable(result: CurvesResult, settings: AnalysisSettings): DataTable {
  return {
    name: 'robustness',
    title: 'The exponent on each window',
    columns: [
      { key: 'order_parameter', label: 'Order parameter' },
      ...settings.windows.map((each) =>
        numeric(`beta_permille_${each.join('_')}`, describeWindow(result, settings, each), GLOSSARY.window),
      ),
      numeric('spread_permille', 'Spread', GLOSSARY.spread),
    ],
    rows: result.robustness.map(({ orderParameter, betas, spread }) => [
      orderParameter,
      ...betas.map(exponent),
      exponent(spread),
    ]),
  }
}
