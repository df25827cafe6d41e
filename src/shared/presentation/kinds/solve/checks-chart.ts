import type { SolvedCheck, SolveResult, Standing } from '#shared/model/kinds/solve/types'
import type { CustomChart } from '../../charts/chart'
import { disc, drawing, label, rectangle, stroke, type Box, type Shape } from '../../charts/drawing'
import type { ChartTheme } from '../../charts/theme'
import { figureText, placedFigureText } from './sentences'
import { statusOf } from './tables'

const ROW_HEIGHT = 64
/** Room at each end of a row, as a share of what it must show. */
const PADDING = 0.12

/** A row for each check, on a scale of its own. */
export function checksChart({ checks, found }: SolveResult): CustomChart {
  const stages = { before: 'Before', after: found ? 'After' : 'Closest' }
  const passing = (stage: 'before' | 'after'): number => checks.filter((check) => check[stage].passes).length
  return {
    kind: 'custom',
    name: 'solve-checks',
    title: 'Before and after',
    subtitle: 'Each check moves from the ring to the dot. Its goal is shaded.',
    description: `Of ${checks.length} checks, ${passing('before')} passed before and ${passing('after')} after.`,
    height: ROW_HEIGHT * checks.length + 8,
    stops: checks.map((check, at) => ({
      y: at,
      title: check.text,
      rows: (['before', 'after'] as const).map((stage) => ({
        label: stages[stage],
        text: `${placedFigureText(check, check[stage])}, ${statusOf(check[stage])}`,
      })),
    })),
    option: (theme) => ({
      grid: { left: 8, right: 8, top: 4, bottom: 4 },
      xAxis: { type: 'value', show: false, min: 0, max: 1 },
      yAxis: { type: 'category', show: false, inverse: true, data: checks.map((_, at) => String(at)) },
      series: [
        drawing((box) => {
          const height = box.height / checks.length
          return checks.flatMap((check, at) =>
            rowShapes(check, { ...box, y: box.y + at * height, height }, theme),
          )
        }),
      ],
    }),
  }
}

function rowShapes(check: SolvedCheck, box: Box, theme: ChartTheme): Shape[] {
  const { text, goal, before, after } = check
  const shown = [goal.low, goal.high, before.estimate.value, after.estimate.value].filter(
    (each) => each !== null,
  )
  const [least, most] = [Math.min(...shown), Math.max(...shown)]
  const xOf = (value: number): number => {
    const share = least < most ? (value - least) / (most - least) : 0.5
    return box.x + box.width * (PADDING + share * (1 - 2 * PADDING))
  }
  const y = box.y + 30
  const [left, right] = [
    goal.low === null ? box.x : xOf(goal.low),
    goal.high === null ? box.x + box.width : xOf(goal.high),
  ]
  const [from, to] = [before, after].map(({ estimate: { value } }) =>
    value === null ? undefined : xOf(value),
  )
  const mark = (standing: Standing, x: number | undefined, other = x): Shape[] => {
    if (x === undefined) return []
    const colour = standing.passes ? theme.good : theme.bad
    // Two figures that are close together are written away from each other.
    const align = x === other || Math.abs(x - other!) > 80 ? 'center' : x < other! ? 'right' : 'left'
    const dot = disc(x, y, 5, standing === before ? theme.background : colour, colour)
    return [dot, label(figureText(check, standing), x, y + 19, align, theme.ink)]
  }
  return [
    label(text, box.x, box.y + 10, 'left', theme.ink, { room: box.width }),
    stroke(`M${box.x} ${y}h${box.width}`, theme.grid, 2),
    rectangle({ x: left - 1, y: y - 9, width: right - left + 2, height: 18 }, theme.good, 0.2),
    ...(from !== undefined && to !== undefined ? [stroke(`M${from} ${y}H${to}`, theme.axis, 2)] : []),
    ...(from === to ? [] : mark(before, from, to)),
    ...mark(after, to, from),
  ]
}
