import { reaches } from '#shared/model/estimate'
import { horizontalAxis, verticalAxis } from '../../charts/axes'
import type { CategoryAxis, CustomChart, Stop } from '../../charts/chart'
import { drawing, label, rectangle, stroke, type Box, type Shape } from '../../charts/drawing'
import { colourOf, type ChartTheme } from '../../charts/theme'

const [ABOVE, BELOW] = [0, 1]
/** How much colour a cell has at the middle of the scale, and at its ends. */
const [PALEST, DEEPEST] = [0.1, 0.66]
const KEY = { width: 132, height: 8, steps: 22, above: 22 }
/** The y axis's name shares its line with the key. */
const LONGEST_NAME = 220
const CHARACTER_WIDTH = 7
const SMALLEST_SPACED_CELL = 12

export interface HeatMap extends Pick<CustomChart, 'name' | 'title' | 'subtitle' | 'description'> {
  x: CategoryAxis
  y: CategoryAxis
  /** By row, the lowest first. Null leaves a cell blank. */
  cells: (number | null)[][]
  /** What is written in each cell, if there is room. */
  texts: string[][]
  /** Values at or above it take one hue, and those below another. */
  middle: number
  /** The ends of the colour scale. */
  range: [least: number, most: number]
  format: (value: number) => string
  /** Draws a line between the cells on different sides of the middle, and names it in the legend. */
  boundary?: string
  /** Draws a line around the chosen cells, and names it in the legend. */
  outline?: { label: string; cells: boolean[][] }
  readout: (row: number, column: number) => Pick<Stop, 'rows' | 'notes'> & { title?: string }
}

/** Its stops are the cells: `x` is the column and `y` the row. */
export function heatMap(map: HeatMap): CustomChart {
  const { name, title, subtitle, description, x, y, cells } = map
  const edges = map.outline
    ? outlineEdges(map.outline.cells)
    : map.boundary === undefined
      ? []
      : boundaryEdges(map)
  return {
    kind: 'custom',
    ...{ name, title, subtitle, description },
    height: Math.min(440, 90 + 36 * cells.length),
    legend:
      edges.length === 0 ? [] : [{ label: map.outline?.label ?? map.boundary!, tone: 'ink', look: 'line' }],
    stops: cells.flatMap((values, row) =>
      values.map((_, column) => ({
        x: column,
        y: row,
        title: `${x.label} ${x.categories[column]!}, ${y.label} ${y.categories[row]!}`,
        ...map.readout(row, column),
      })),
    ),
    option: (theme) => ({
      xAxis: { ...horizontalAxis(x, theme), axisLine: { show: false } },
      yAxis: {
        ...verticalAxis(y, theme),
        inverse: false,
        nameLocation: 'end',
        nameTruncate: { maxWidth: LONGEST_NAME },
        axisLine: { show: false },
      },
      series: [
        drawing((box) => [
          ...cellShapes(map, box, theme),
          ...(edges.length === 0 ? [] : [edgesShape(map, edges, box, theme)]),
          ...keyShapes(map, box, theme),
        ]),
      ],
    }),
  }
}

function cellShapes(map: HeatMap, box: Box, theme: ChartTheme): Shape[] {
  const { cells, texts } = map
  const [width, height] = [box.width / cells[0]!.length, box.height / cells.length]
  // Small cells overlap a little instead, since a seam would be as wide as they are.
  const gap = Math.min(width, height) >= SMALLEST_SPACED_CELL ? 0.5 : -0.25
  const longest = texts.flat().reduce((most, { length }) => Math.max(most, length), 0)
  const labelled = height >= 18 && width >= CHARACTER_WIDTH * longest + 6
  return cells.flatMap((values, row) =>
    values.flatMap((value, column) => {
      if (value === null) return []
      const [x, y] = [box.x + column * width, box.y + box.height - (row + 1) * height]
      const fill = shadeOf(map, value, theme)
      const cell = rectangle(
        { x: x + gap, y: y + gap, width: width - 2 * gap, height: height - 2 * gap },
        fill,
      )
      return labelled
        ? [cell, label(texts[row]![column]!, x + width / 2, y + height / 2, 'center', inkOn(fill))]
        : [cell]
    }),
  )
}

/** From one corner of the grid to another, counted in cells from the bottom left. */
type Edge = [fromColumn: number, fromRow: number, toColumn: number, toRow: number]

function boundaryEdges({ cells, middle }: HeatMap): Edge[] {
  const differ = (a: number | null, b: number | null = null): boolean =>
    a !== null && b !== null && reaches(a, middle) !== reaches(b, middle)
  return cells.flatMap((values, row) =>
    values.flatMap((value, column): Edge[] => [
      ...(differ(value, values[column + 1]) ? [[column + 1, row, column + 1, row + 1] as Edge] : []),
      ...(differ(value, cells[row + 1]?.[column]) ? [[column, row + 1, column + 1, row + 1] as Edge] : []),
    ]),
  )
}

function outlineEdges(chosen: boolean[][]): Edge[] {
  return chosen.flatMap((cells, y) =>
    cells.flatMap((isChosen, x) => {
      const sides: [neighbour: boolean | undefined, Edge][] = [
        [cells[x - 1], [x, y, x, y + 1]],
        [cells[x + 1], [x + 1, y, x + 1, y + 1]],
        [chosen[y - 1]?.[x], [x, y, x + 1, y]],
        [chosen[y + 1]?.[x], [x, y + 1, x + 1, y + 1]],
      ]
      return sides.flatMap(([neighbour, edge]) => (isChosen && !neighbour ? [edge] : []))
    }),
  )
}

function edgesShape(map: HeatMap, edges: Edge[], box: Box, theme: ChartTheme): Shape {
  const [columns, rows] = [map.cells[0]!.length, map.cells.length]
  const corner = (column: number, row: number): string =>
    `${box.x + (box.width * column) / columns} ${box.y + box.height * (1 - row / rows)}`
  const path = edges.map(([a, b, c, d]) => `M${corner(a, b)}L${corner(c, d)}`)
  return stroke(path.join(''), theme.ink, 2)
}

function keyShapes(map: HeatMap, box: Box, theme: ChartTheme): Shape[] {
  const [least, most] = map.range
  if (least === most) return []
  const right = box.x + box.width - CHARACTER_WIDTH * map.format(most).length - 4
  const [left, y, width] = [right - KEY.width, box.y - KEY.above, KEY.width / KEY.steps]
  const steps = Array.from({ length: KEY.steps }, (_, step) => {
    const fill = shadeOf(map, least + ((most - least) * (step + 0.5)) / KEY.steps, theme)
    return rectangle({ x: left + step * width, y, width: width + 0.5, height: KEY.height }, fill)
  })
  const centre = y + KEY.height / 2
  return [
    ...steps,
    label(map.format(least), left - 6, centre, 'right', theme.muted),
    label(map.format(most), right + 6, centre, 'left', theme.muted),
  ]
}

function shadeOf(
  { middle, range: [least, most], boundary }: HeatMap,
  value: number,
  theme: ChartTheme,
): string {
  // Without a boundary the middle is "no change", which belongs to neither side.
  if (boundary === undefined && value === middle) return theme.grid
  const [tone, end] = reaches(value, middle) ? [ABOVE, most] : [BELOW, least]
  const depth = end === middle ? 0 : (value - middle) / (end - middle)
  return mix(theme.background, colourOf(tone, theme), PALEST + (DEEPEST - PALEST) * depth)
}

function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16))
}

function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to)
  const mixed = channelsOf(from).map((start, at) => Math.round(start + (target[at]! - start) * share))
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
}

/** Black or white, whichever has more contrast. */
function inkOn(fill: string): string {
  const [red, green, blue] = channelsOf(fill).map((channel) => (channel / 255) ** 2.2) as [
    number,
    number,
    number,
  ]
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? '#000000' : '#ffffff'
}
