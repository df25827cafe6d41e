import type { CustomSeriesOption, CustomSeriesRenderItemReturn } from 'echarts'
import { plainText } from './axes'
import { CHART_FONT } from './theme'

export type Shape = Extract<CustomSeriesRenderItemReturn, { type: 'group' }>['children'][number]

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** On a redraw, ECharts gives a shape the position of whatever had its place in the list, such as a label. */
const UNMOVED = { x: 0, y: 0 }

/** A series that draws by pixel within the plot's box. `xOf` places a value of the x axis. */
export function drawing(draw: (box: Box, xOf: (value: number) => number) => Shape[]): CustomSeriesOption {
  return {
    type: 'custom',
    silent: true,
    z: 3,
    data: [[0, 0]],
    renderItem: ({ coordSys }, api) => ({
      type: 'group',
      children: draw(coordSys as unknown as Box, (value) => api.coord([value, 0])[0]!),
    }),
  }
}

export function rectangle(box: Box, fill: string, opacity = 1): Shape {
  return { type: 'rect', ...UNMOVED, shape: box, style: { fill, opacity } }
}

export function disc(x: number, y: number, radius: number, fill: string, outline?: string): Shape {
  const style = { fill, ...(outline && { stroke: outline, lineWidth: 2 }) }
  return { type: 'circle', ...UNMOVED, shape: { cx: x, cy: y, r: radius }, style }
}

export function stroke(pathData: string, colour: string, lineWidth: number): Shape {
  return {
    type: 'path',
    ...UNMOVED,
    shape: { pathData },
    style: { fill: 'none', stroke: colour, lineWidth, lineCap: 'square' },
  }
}

/** Text that is wider than `room` is cut short. A `ground` sets it off from what it lies on. */
export function label(
  text: string,
  x: number,
  y: number,
  align: 'left' | 'center' | 'right',
  fill: string,
  { room, ground }: { room?: number; ground?: string } = {},
): Shape {
  const font = { fontFamily: CHART_FONT, fontSize: 11, verticalAlign: 'middle' } as const
  const fit = room === undefined ? {} : ({ width: room, overflow: 'truncate', ellipsis: '…' } as const)
  const backing = ground && { backgroundColor: ground, padding: [2, 4], borderRadius: 3 }
  return { type: 'text', x, y, style: { ...font, ...fit, ...backing, text: plainText(text), fill, align } }
}
