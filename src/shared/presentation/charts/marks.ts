import type { CustomSeriesOption, CustomSeriesRenderItemAPI } from 'echarts'
import { plainText } from './axes'
import type { Range, Region, Rule } from './chart'
import type { Box, Shape } from './drawing'
import { extremesOf } from './scale'
import { CHART_FONT, colourOf, type ChartTheme } from './theme'

export const ROOM_FOR_LABELS = 72
const LABEL_HEIGHT = 18

type Point = [number, number]

interface Canvas {
  /** The pixel of a place on the chart's axes, which may lie between two categories. */
  at: (x: number, y: number) => Point
  box: Box
}

/** Draws marks by pixel. The axes stretch to take in `extent`. */
function layer(
  z: number,
  extent: Point[],
  flipped: boolean,
  draw: (canvas: Canvas) => Shape[],
): CustomSeriesOption {
  const turn = ([x, y]: Point): Point => (flipped ? [y, x] : [x, y])
  return {
    type: 'custom',
    silent: true,
    z,
    data: [[NaN, NaN], ...extent.map(turn)],
    renderItem: ({ dataIndex, coordSys }, api) => {
      if (dataIndex > 0) return undefined
      const box = coordSys as unknown as Box
      return { type: 'group', children: draw({ box, at: (x, y) => pixelOf(api, turn([x, y])) }) }
    },
  }
}

/** ECharts rounds a position to the nearest category, so this goes from the whole numbers on each side. */
function pixelOf(api: CustomSeriesRenderItemAPI, place: Point): Point {
  const below = place.map(Math.floor)
  const [from, to] = [api.coord(below), api.coord(below.map((whole) => whole + 1))]
  const along = (axis: 0 | 1): number =>
    from[axis]! + (to[axis]! - from[axis]!) * (place[axis] - below[axis]!)
  return [along(0), along(1)]
}

function segment([x1, y1]: Point, [x2, y2]: Point, stroke: string, dashed = false, width = 1.25): Shape {
  return {
    type: 'line',
    shape: { x1, y1, x2, y2 },
    // Finer than a dashed series, so that a threshold is not taken for a baseline.
    style: { stroke, lineWidth: dashed ? 1 : width, lineDash: dashed ? [3, 3] : undefined },
  }
}

function caption(
  text: string,
  [x, y]: Point,
  align: 'left' | 'center' | 'right',
  fill: string,
  ground = {},
): Shape {
  const style = { text: plainText(text), fill, align, fontFamily: CHART_FONT, fontSize: 11, fontWeight: 500 }
  return { type: 'text', x, y, style: { ...style, ...ground, verticalAlign: 'bottom' } }
}

type Bound = [x: number, low: number, high: number]

/** The unbroken stretches of a range. */
function stretchesOf(xs: number[], { low, high }: Range): Bound[][] {
  const stretches: Bound[][] = [[]]
  xs.forEach((x, index) => {
    const [from, to] = [low[index] ?? null, high[index] ?? null]
    if (from === null || to === null) stretches.push([])
    else stretches.at(-1)!.push([x, from, to])
  })
  return stretches.filter((stretch) => stretch.length > 0)
}

function extentOf(bounds: Bound[], isListed = false): Point[] {
  if (bounds.length === 0) return []
  // A place between two categories would not count.
  const x = isListed ? Math.round(bounds[0]![0]) : bounds[0]![0]
  return extremesOf(bounds.flatMap(([, low, high]) => [low, high])).map((end) => [x, end])
}

export function bandMarks(xs: number[], range: Range, colour: string, opacity: number): CustomSeriesOption {
  const stretches = stretchesOf(xs, range)
  const shade = (stretch: Bound[], at: Canvas['at']): Shape => {
    if (stretch.length === 1) return whisker(stretch[0]!, at, colour)
    const upper = stretch.map(([x, , high]) => at(x, high))
    const lower = stretch.map(([x, low]) => at(x, low)).reverse()
    return { type: 'polygon', shape: { points: [...upper, ...lower] }, style: { fill: colour, opacity } }
  }
  const marks = layer(1, extentOf(stretches.flat()), false, ({ at }) =>
    stretches.map((each) => shade(each, at)),
  )
  return { ...marks, clip: true }
}

function whisker([x, low, high]: Bound, at: Canvas['at'], colour: string, width?: number): Shape {
  return segment(at(x, low), at(x, high), colour, false, width)
}

export function whiskerMarks(
  xs: number[],
  range: Range,
  colour: string,
  { onBars = false, flipped = false, width }: { onBars?: boolean; flipped?: boolean; width?: number },
): CustomSeriesOption {
  const bounds = stretchesOf(xs, range).flat()
  const marks = layer(4, extentOf(bounds, onBars), flipped, ({ at }) =>
    bounds.map((bound) => whisker(bound, at, colour, width)),
  )
  return { ...marks, clip: true }
}

export interface EndLabel {
  x: number
  end: number
  text: string
}

/** At the ends of bars. One that a rule would strike through gets a ground of its own. */
export function endLabels(
  labels: EndLabel[],
  rules: Rule[],
  theme: ChartTheme,
  flipped: boolean,
): CustomSeriesOption {
  const ground = { backgroundColor: theme.background, padding: [2, 0] }
  return layer(6, [], flipped, ({ at, box }) =>
    labels.map(({ x, end, text }) => {
      const [left, top] = at(x, end)
      const isCrossed = rules.some(({ axis, at: value, span: [from, to] = [x, x] }) => {
        const gap = flipped ? at(x, value)[0] - left : top - at(x, value)[1]
        return (
          axis === 'y' && from <= x && x <= to && gap > 0 && gap < (flipped ? ROOM_FOR_LABELS : LABEL_HEIGHT)
        )
      })
      const [look, padding] = isCrossed ? [ground, ground.padding[0]!] : [{}, 0]
      // A whisker is cut off where its axis ends.
      return flipped
        ? caption(text, [Math.min(left, box.x + box.width) + 6, top + 6 + padding], 'left', theme.ink, look)
        : caption(text, [left, Math.max(top, box.y) - 4 + padding], 'center', theme.ink, look)
    }),
  )
}

export function ruleMarks(rules: Rule[], theme: ChartTheme, flipped = false): CustomSeriesOption {
  const extent = rules.flatMap(({ axis, at }): Point[] => (axis === 'y' ? [[NaN, at]] : []))
  return layer(5, extent, flipped, (canvas) =>
    rules.flatMap((rule) => ruleShapes(rule, canvas, theme, flipped)),
  )
}

function ruleShapes(rule: Rule, { at, box }: Canvas, theme: ChartTheme, flipped: boolean): Shape[] {
  const colour = colourOf(rule.tone ?? 'muted', theme)
  const place = (along: number): Point => (rule.axis === 'x' ? at(rule.at, along) : at(along, rule.at))
  const upright = (rule.axis === 'x') !== flipped
  const [x, y] = place(0)
  const [right, bottom] = [box.x + box.width, box.y + box.height]
  if (upright ? x < box.x - 1 || x > right + 1 : y < box.y - 1 || y > bottom + 1) return []
  const across: Point[] = [upright ? [x, bottom] : [box.x, y], upright ? [x, box.y] : [right, y]]
  const [start, end] = (rule.span?.map(place) ?? across) as [Point, Point]
  const line = segment(start, end, colour, !rule.solid)
  if (!rule.label) return [line]
  const align = !upright || x > right - 60 ? 'right' : x < box.x + 60 ? 'left' : 'center'
  return [line, caption(rule.label, [end[0], end[1] - (upright ? 6 : 3)], align, colour)]
}

export function regionMarks(regions: Region[], theme: ChartTheme): CustomSeriesOption {
  return layer(0, [], false, ({ at, box }) =>
    regions.flatMap(({ from, to, label, tone }): Shape[] => {
      const colour = colourOf(tone ?? 'muted', theme)
      const [left, right] = [at(from, 0)[0], at(to, 0)[0]]
      const shape = { x: left, y: box.y, width: right - left, height: box.height }
      const shade: Shape = { type: 'rect', shape, style: { fill: colour, opacity: 0.09 } }
      return label ? [shade, caption(label, [(left + right) / 2, box.y - 3], 'center', colour)] : [shade]
    }),
  )
}
