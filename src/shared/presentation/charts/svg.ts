import { plainText } from './axes'
import { DEFAULT_CHART_HEIGHT, type Chart, type LegendEntry } from './chart'
import { format, init } from './echarts'
import { chartOption } from './option'
import { legendOf } from './reading'
import { CHART_FONT, colourOf, LIGHT_THEME as theme } from './theme'

const USUAL_WIDTH = 760
const MARGIN = 20
const LINE = 20

const escape = (text: string): string => format.encodeHTML(plainText(text))
const fontOf = (size: number): string => `${size}px sans-serif`

/** The chart as a file that stands alone: on white, with its title and legend. It needs no DOM. */
export function drawSvg(chart: Chart, width = USUAL_WIDTH): string {
  const inner = width - 2 * MARGIN
  const titles = [
    textAt(fitted(chart.title, inner, 15), MARGIN, MARGIN + 12, 15, `font-weight="600" fill="${theme.ink}"`),
  ]
  if (chart.subtitle) titles.push(textAt(fitted(chart.subtitle, inner, 12), MARGIN, MARGIN + 12 + LINE, 12))
  const legend = layOutLegend(legendOf(chart), MARGIN + titles.length * LINE, inner)
  const plotHeight = chart.height ?? DEFAULT_CHART_HEIGHT
  const height = legend.bottom + plotHeight + MARGIN
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="${CHART_FONT}">`,
    `<title>${escape(chart.title)}</title>`,
    `<desc>${escape(chart.description)}</desc>`,
    `<rect width="${width}" height="${height}" fill="${theme.background}"/>`,
    ...titles,
    ...legend.parts,
    `<g transform="translate(${MARGIN} ${legend.bottom})">${drawPlot(chart, inner, plotHeight)}</g>`,
    '</svg>\n',
  ].join('\n')
}

function drawPlot(chart: Chart, width: number, height: number): string {
  const plot = init(null, null, { renderer: 'svg', ssr: true, width, height })
  try {
    plot.setOption(chartOption(chart, theme))
    // ECharts numbers its drawings, which would make the same chart differ from one export to the next.
    const prefix = chart.name.replace(/[^\w-]/g, '')
    return plot
      .renderToSVGString()
      .replace(/<style[^>]*>[^]*?<\/style>/, '')
      .replace(/<[^>]*>/g, (tag) =>
        tag.replace(/ (class|ecmeta_\w+)="[^"]*"/g, '').replace(/\bzr\d+-/g, `chart-${prefix}-`),
      )
  } finally {
    plot.dispose()
  }
}

function fitted(text: string, room: number, size: number): string {
  return format.truncateText(plainText(text), room, fontOf(size), '…')
}

function textAt(text: string, x: number, y: number, size: number, look = `fill="${theme.muted}"`): string {
  return `<text x="${x}" y="${y}" font-size="${size}" ${look}>${escape(text)}</text>`
}

function layOutLegend(
  entries: LegendEntry[],
  top: number,
  room: number,
): { parts: string[]; bottom: number } {
  let [x, y] = [MARGIN, top + 10]
  const parts = entries.map(({ label, tone, look }) => {
    const width = Math.ceil(format.getTextRect(plainText(label), fontOf(13)).width) + 38
    if (x > MARGIN && x + width > MARGIN + room) [x, y] = [MARGIN, y + LINE]
    const stroke = `stroke="${colourOf(tone, theme)}" stroke-width="${look === 'box' ? 10 : 2}"`
    const dashes = look === 'dashed' ? ' stroke-dasharray="5 4"' : ''
    const part = `<line x1="${x}" x2="${x + 14}" y1="${y}" y2="${y}" ${stroke}${dashes}/>${textAt(fitted(label, room - 20, 12), x + 20, y + 4, 12)}`
    x += width
    return part
  })
  return { parts, bottom: entries.length > 0 ? y + 12 : top }
}
