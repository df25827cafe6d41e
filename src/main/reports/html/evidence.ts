import { count } from '#shared/model/words'
import type { Chart } from '#shared/presentation/charts/chart'
import { drawSvg } from '#shared/presentation/charts/svg'
import { textOf, type DataTable } from '#shared/presentation/data-table'
import type { Presentation } from '#shared/presentation/presentation'
import { Markup, markup } from './markup'

const MOST_ROWS = 200
const MOST_ROWS_KEPT_TOGETHER = 15
const PAGE_WIDTH = 920

/** The leading chart and table, then the rest. `section` keeps the ids in its charts apart from another's. */
export function evidence({ charts, tables, appendix = [] }: Presentation, section: string): Markup {
  const figures = charts.map((chart, at) =>
    figure({ ...chart, name: `${section}-${chart.name}` }, at > 0 && chart.kind === 'line'),
  )
  const filled = [...tables, ...appendix].filter(({ rows }) => rows.length > 0).map(table)
  return markup`<div class="charts">${figures.slice(0, 1)}</div>
${filled.slice(0, 1)}
<div class="charts">${figures.slice(1)}</div>
${filled.slice(1)}`
}

function figure(chart: Chart, half: boolean): Markup {
  const svg = half ? drawSvg({ ...chart, height: 220 }, PAGE_WIDTH / 2) : drawSvg(chart, PAGE_WIDTH)
  return markup`<figure${half && markup` class="half"`}>${new Markup(svg)}</figure>`
}

function table({ title, columns, rows }: DataTable): Markup {
  const align = (at: number): Markup | false => columns[at]!.numeric === true && markup` class="numeric"`
  const body = rows
    .slice(0, MOST_ROWS)
    .map((row) => markup`<tr>${row.map((cell, at) => markup`<td${align(at)}>${textOf(cell)}</td>`)}</tr>\n`)
  const kind = rows.length > MOST_ROWS_KEPT_TOGETHER ? 'table' : 'table short'
  return markup`<div class="${kind}" tabindex="0"><table><caption>${title}</caption>
<thead><tr>${columns.map(({ label }, at) => markup`<th scope="col"${align(at)}>${label}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>
${rows.length > MOST_ROWS && markup`<p class="facts">The bundle's CSV file has ${count(rows.length - MOST_ROWS, 'more row')}.</p>`}`
}
