import type { PassingRegion, SolveResult } from '#shared/model/kinds/solve/types'
import { count } from '#shared/model/words'
import { horizontalAxis, verticalAxis } from '../../charts/axes'
import type { CategoryAxis, CustomChart, LegendEntry, Stop } from '../../charts/chart'
import { disc, drawing, label, rectangle, stroke, type Box, type Shape } from '../../charts/drawing'
import { colourOf, type ChartTheme, type Tone } from '../../charts/theme'
import { valueText } from './sentences'

/** Of two checks, the colour of a cell that meets only the first, or only the second. */
const ALONE: Tone[] = [0, 1]
const OPACITY = { played: 0.75, fitted: 0.5, partly: 0.3 }
const LONGEST_NAME = 220

export function regionChart(result: SolveResult, region: PassingRegion): CustomChart {
  const { checks, numbers } = result
  const [x, y] = [region.x, region.y].map((values, at) => {
    const { name } = numbers[at]!
    return { label: name, categories: values.map((value) => valueText(result, name, value)) }
  }) as [CategoryAxis, CategoryAxis]
  const cells = region.misses.flatMap((line, row) =>
    line.map((misses, column) => ({ row, column, misses, isPlayed: region.played[row]![column]! })),
  )
  const passing = cells.filter(({ misses }) => misses?.length === 0)
  const partly: LegendEntry[] =
    checks.length === 2
      ? checks.map(({ text }, at) => ({ label: `Only "${text}"`, tone: ALONE[at]!, look: 'box' }))
      : checks.length > 2
        ? [{ label: 'Some pass: darker for more', tone: 'muted', look: 'box' }]
        : []
  return {
    kind: 'custom',
    name: 'solve-region',
    title: checks.length > 1 ? 'Where the checks pass' : 'Where the check passes',
    subtitle: cells.every(({ isPlayed }) => isPlayed)
      ? 'Every cell was played.'
      : 'Cells with a dot were played. The rest are fitted between them, and may be wrong.',
    description: `${x.label} against ${y.label}. Every check passes in ${count(passing.length, 'cell')}, of which ${passing.filter(({ isPlayed }) => isPlayed).length} were played.`,
    height: 400,
    legend: [{ label: checks.length > 1 ? 'All pass' : 'Passes', tone: 'good', look: 'box' }, ...partly],
    stops: cells.map(({ row, column, misses, isPlayed }): Stop => ({
      x: column,
      y: row,
      title: `${x.label} ${x.categories[column]!}, ${y.label} ${y.categories[row]!}`,
      rows: misses
        ? checks.map(({ text }, at) => ({ label: text, text: misses.includes(at) ? 'fail' : 'pass' }))
        : [],
      notes: [
        isPlayed ? (misses ? 'Played' : 'The game fails here') : misses ? 'Fitted, not played' : 'Not known',
      ],
    })),
    option: (theme) => ({
      xAxis: horizontalAxis(x, theme),
      yAxis: {
        ...verticalAxis(y, theme),
        inverse: false,
        nameLocation: 'end',
        nameTruncate: { maxWidth: LONGEST_NAME },
      },
      series: [
        drawing((box) => [
          ...cells.flatMap((cell) =>
            cellShapes(cell, checks.length, boxOf(region, box, cell.column, cell.row), theme),
          ),
          ...markerShapes(result, region, box, theme),
        ]),
      ],
    }),
  }
}

function boxOf({ x, y }: PassingRegion, plot: Box, column: number, row: number): Box {
  const [width, height] = [plot.width / x.length, plot.height / y.length]
  // Whole pixels, so that neither seams nor overlaps show between translucent cells.
  const [left, right] = [column, column + 1].map((at) => Math.round(plot.x + at * width))
  const [bottom, top] = [row, row + 1].map((at) => Math.round(plot.y + plot.height - at * height))
  return { x: left!, y: top!, width: right! - left!, height: bottom! - top! }
}

function cellShapes(
  { misses, isPlayed }: { misses: number[] | null; isPlayed: boolean },
  checkCount: number,
  box: Box,
  theme: ChartTheme,
): Shape[] {
  const met = misses ? checkCount - misses.length : 0
  const passes = met === checkCount
  const fill = passes
    ? rectangle(box, theme.good, isPlayed ? OPACITY.played : OPACITY.fitted)
    : met > 0 &&
      (checkCount === 2
        ? rectangle(box, colourOf(ALONE[1 - misses![0]!]!, theme), OPACITY.partly)
        : rectangle(box, theme.muted, (OPACITY.partly * met) / checkCount))
  const dot =
    isPlayed && disc(box.x + box.width / 2, box.y + box.height / 2, 1.2, passes ? theme.ink : theme.muted)
  return [fill, dot].filter((shape) => shape !== false)
}

function markerShapes(
  { numbers, found }: SolveResult,
  region: PassingRegion,
  plot: Box,
  theme: ChartTheme,
): Shape[] {
  const pointOf = (stage: 'before' | 'after'): { x: number; y: number } | undefined => {
    const [column, row] = [region.x, region.y].map((values, at) => positionOf(numbers[at]![stage], values))
    if (column === undefined || row === undefined) return undefined
    return {
      x: plot.x + (plot.width * (column + 0.5)) / region.x.length,
      y: plot.y + plot.height * (1 - (row + 0.5) / region.y.length),
    }
  }
  const marker = ({ x, y }: { x: number; y: number }, text: string, fill: string): Shape[] => {
    const side = x > plot.x + plot.width - 70 ? -1 : 1
    return [
      disc(x, y, 5, fill, theme.ink),
      label(text, x + 10 * side, y - 12, side > 0 ? 'left' : 'right', theme.ink, {
        ground: theme.background,
      }),
    ]
  }
  const [before, after] = [pointOf('before'), pointOf('after')!]
  if (!before || numbers.every((number) => number.before === number.after))
    return marker(after, before ? 'The file' : found ? 'After' : 'Closest', theme.ink)
  return [
    stroke(`M${before.x} ${before.y}L${after.x} ${after.y}`, theme.muted, 1),
    ...marker(before, 'Before', theme.background),
    ...marker(after, found ? 'After' : 'Closest', theme.ink),
  ]
}

/** Counted in cells, and undefined outside them. */
function positionOf(value: number, values: number[]): number | undefined {
  const at = values.findLastIndex((each) => each <= value)
  const [here, next] = [values[at], values[at + 1]]
  if (here === value) return at
  return here === undefined || next === undefined ? undefined : at + (value - here) / (next - here)
}
