import { describeExponent, formatExponent } from '#shared/model/game/exponents'
import type { CurvesResult, OrderParameter, Robustness } from '#shared/model/game/result'
import type { AnalysisSettings } from '#shared/model/game/settings'
import { sweptText } from '#shared/model/game/swept'
import { integerCell, numeric, tabulate, textual, type Cell, type DataTable, type Field } from '../data-table'
import { sweptCell } from '../game/swept'
import { GLOSSARY } from '../glossary'
import { describeWindow } from './exponents'

const exponent = (value: number | null): Cell => ({ value, text: formatExponent(value) })

export function orderParameterTable(result: CurvesResult): DataTable {
  const { param, values, readingInfo, baseline, curves } = result
  const formulaOf = ({ reading, direction }: OrderParameter): string => {
    const formula = readingInfo.find((info) => info.name === reading)!.formula ?? reading
    const term = /^[\p{L}\p{N}_]+(\([^()]*\))?$/u.test(formula) ? formula : `(${formula})`
    const base = baseline[reading]!
    return direction === 'falls' ? `${base} − ${term}` : `${term} ${base < 0 ? '+' : '−'} ${Math.abs(base)}`
  }
  const valueAt = (end: 'first' | 'last', index: number): Field<OrderParameter> => [
    numeric(end, `At ${sweptText(result, values.at(index)!)}`, `Its value at the ${end} ${param!}.`),
    ({ name }) => integerCell(curves[name]!.at(index)!),
  ]
  return tabulate('order_parameters', 'What each order parameter is', result.orderParameters, [
    [textual('order_parameter', 'Order parameter', GLOSSARY.orderParameter), ({ name }) => name],
    [textual('formula', 'Formula'), formulaOf],
    [numeric('baseline', 'Baseline', GLOSSARY.baseline), ({ reading }) => integerCell(baseline[reading]!)],
    valueAt('first', 0),
    valueAt('last', -1),
  ])
}

export function exponentTable(result: CurvesResult, settings: AnalysisSettings): DataTable {
  const help = `${GLOSSARY.exponent} Measured on the window ${describeWindow(result, settings)}.`
  return tabulate('exponents', 'Exponents', result.robustness, [
    [textual('order_parameter', 'Order parameter', GLOSSARY.orderParameter), (row) => row.orderParameter],
    [numeric('zero_point', 'Zero point', GLOSSARY.zeroPoint), (row) => sweptCell(result, row.zeroPoint)],
    [
      numeric('beta_permille', 'Exponent', help),
      (row) => ({
        value: result.betaPermille[row.orderParameter] ?? null,
        text: describeExponent(result, row),
      }),
    ],
    [textual('robustness', 'Across windows', GLOSSARY.drift), steadinessOf],
  ])
}

function steadinessOf({ drifts, betas }: Robustness): string {
  if (drifts) return 'drifts'
  return betas.filter((beta) => beta !== null).length > 1 ? 'steady' : 'too few to tell'
}

export function robustnessTable(result: CurvesResult, settings: AnalysisSettings): DataTable {
  return tabulate('robustness', 'The exponent on each window', result.robustness, [
    [textual('order_parameter', 'Order parameter'), ({ orderParameter }) => orderParameter],
    ...settings.windows.map((each, at): Field<Robustness> => [
      numeric(`beta_permille_${each.join('_')}`, describeWindow(result, settings, each), GLOSSARY.window),
      ({ betas }) => exponent(betas[at] ?? null),
    ]),
    [numeric('spread_permille', 'Spread', GLOSSARY.spread), ({ spread }) => exponent(spread)],
  ])
}
