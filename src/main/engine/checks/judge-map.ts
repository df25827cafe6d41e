import { knobText, notationIn } from '#shared/model/game/knobs'
import { headlineOf, rangeValuesOf } from '#shared/model/game/result'
import { rowTable } from '#shared/model/kinds/phase-map/types'
import type { Measured } from '#shared/model/run'
import { count } from '#shared/model/words'
import { unmeasured, type BalanceSubject, type Goal, type Judgement } from './check'
import { judgeCriticalPoint } from './judge-balance'
import { judgeReading } from './judge-reading'

export function judgeMap(subject: BalanceSubject, goal: Goal, run: Measured<'phase-map'>): Judgement {
  const { settings, result } = run
  if (subject.kind === 'exponent')
    return unmeasured('A map has no exponents. Open one of its rows as a scan.')
  if (subject.kind === 'critical-point') return judgeCriticalPoints(subject.param, goal, run)
  const { param, by, fixed } = settings
  return judgeReading({ ...subject, everywhere: true }, goal, {
    fixed,
    result,
    axes: [
      { param, values: result.values, isChoice: result.isChoice },
      { param: by.param, values: result.rows.map(({ value }) => value), isChoice: 'options' in by },
    ],
    cells: result.rows.flatMap(({ value: row, estimates }) =>
      result.values.map((value, index) => ({ values: [value, row], estimates, index })),
    ),
  })
}

/** Each row is a scan, with a critical point of its own. */
function judgeCriticalPoints(
  param: string | null,
  goal: Goal,
  { settings, result }: Measured<'phase-map'>,
): Judgement {
  const values = rangeValuesOf(result)
  if (param !== null && param !== result.param)
    return unmeasured(`The rows of this map sweep ${result.param}, not ${param}.`)
  if (!values) return unmeasured(`This run compares the options of ${result.param}, which make no curve.`)
  if (settings.reading !== headlineOf(result).name)
    return unmeasured(`This map follows ${settings.reading}, not ${headlineOf(result).name}.`)
  const by = settings.by.param
  const rows = result.rows.map(({ value }, row) => ({
    where: `${by} is ${knobText(value, notationIn(result, by))}`,
    ...judgeCriticalPoint(goal, rowTable(result, row), values),
  }))
  const worst = rows.find(({ status }) => status === 'fail') ?? rows.find(({ status }) => status !== 'pass')
  if (!worst) return { status: 'pass', detail: `The critical point meets it at every ${by} on the map.` }
  const others = rows.filter(({ status }) => status === worst.status).length - 1
  const more = others > 0 ? `, one of ${count(others + 1, 'such row')}` : ''
  return { status: worst.status, detail: `${worst.detail} That is where ${worst.where}${more}.` }
}
