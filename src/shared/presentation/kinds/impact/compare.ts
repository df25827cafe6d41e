import { unique } from '#shared/model/collections'
import { isReal } from '#shared/model/game/effect'
import { estimateOfChange, type ImpactResult, type RowImpact } from '#shared/model/kinds/impact/types'
import { formatQuantity, hasInterval } from '#shared/model/quantity'
import { sameJson } from '#shared/model/records'
import type { Run } from '#shared/model/run'
import type { BarChart } from '../../charts/chart'
import type { ComparisonPresenter } from '../../compare/comparer'
import { runColumns, type Side } from '../../compare/sides'
import { barsHeight } from '../../curves/charts'
import { textual, type DataTable } from '../../data-table'
import type { Exhibits } from '../../presentation'
import { changeAxis, impactBars } from './chart'
import { idsOf } from './sentences'
import { describeImpact } from './tables'

const MOST_ROWS_DRAWN = 12

export const impactComparer: ComparisonPresenter<'impact'> = {
  obstacle: obstacleOf,
  describe({ result: before }, { result: after }) {
    const { name, unit } = after.readingInfo
    const [was, now] = [before, after].map(({ estimate }) => formatQuantity({ ...estimate, unit }))
    const level = was === now ? [] : [`With every row, ${name} went from ${was!} to ${now!}.`]
    return { effects: changesOfEffect(before, after), details: [...level, ...changesOfRows(before, after)] }
  },
  overlay,
}

function obstacleOf(before: Run<'impact'>, after: Run<'impact'>): string | undefined {
  if (before.settings.table !== after.settings.table) return 'they are of different tables'
  return sameJson(before.result.readingInfo, after.result.readingInfo)
    ? undefined
    : 'they follow different readings'
}

function rowsById({ rows }: ImpactResult): Map<string, RowImpact> {
  return new Map(rows.map((row) => [row.id, row]))
}

/** An effect counts as changed only if its two intervals lie apart, which errs towards "no". */
function changesOfEffect(before: ImpactResult, after: ImpactResult): string[] {
  const earlier = rowsById(before)
  const pairs = after.rows.flatMap((now) => (earlier.has(now.id) ? { was: earlier.get(now.id)!, now } : []))
  const [first, ...others] = pairs
    .filter(
      ({ was, now }) => hasInterval(was) && hasInterval(now) && (was.high < now.low || now.high < was.low),
    )
    .sort((a, b) => Math.abs(b.now.change! - b.was.change!) - Math.abs(a.now.change! - a.was.change!))
  const [led, leads] = [before, after].map(({ rows }) => rows.find(isReal)?.id)
  const lead = leads === undefined || leads === led ? [] : [`${leads} now has the largest effect`]
  if (!first) {
    const isSame = pairs.length > 0 && pairs.every(({ was, now }) => was.change === now.change)
    return [
      isSame ? 'The rows that both have keep their effects' : 'No row’s effect has clearly changed',
      ...lead,
    ]
  }
  const [was, now] = [first.was, first.now].map((row) =>
    formatQuantity({ ...estimateOfChange(row), unit: after.readingInfo.unit }, { change: 'signed' }),
  )
  const rest = others.length > 0 ? `, and changed for ${idsOf(others.map(({ now }) => now))} too` : ''
  return [`The effect of leaving out ${first.now.id} went from ${was!} to ${now!}${rest}`, ...lead]
}

function changesOfRows(before: ImpactResult, after: ImpactResult): string[] {
  const [earlier, later] = [rowsById(before), rowsById(after)]
  const isNeeded = (row: RowImpact | undefined): boolean => row?.verdict === 'needed'
  const kept = after.rows.filter(({ id }) => earlier.has(id))
  const lists: [string, RowImpact[]][] = [
    ['New rows', after.rows.filter(({ id }) => !earlier.has(id))],
    ['Rows that are gone', before.rows.filter(({ id }) => !later.has(id))],
    ['Now needed', kept.filter((row) => isNeeded(row) && !isNeeded(earlier.get(row.id)))],
    ['No longer needed', kept.filter((row) => !isNeeded(row) && isNeeded(earlier.get(row.id)))],
  ]
  return lists.flatMap(([label, rows]) => (rows.length > 0 ? `${label}: ${idsOf(rows)}.` : []))
}

function overlay(runs: Side<'impact'>[]): Exhibits {
  const { readingInfo } = runs[0]!.run.result
  const { name, unit } = readingInfo
  const sides = runs.map((side) => ({ ...side, byId: rowsById(side.run.result) }))
  // In the order of the last run's ranking.
  const ids = unique(sides.toReversed().flatMap(({ byId }) => [...byId.keys()]))
  const rowsOf = (id: string): (RowImpact | undefined)[] => sides.map(({ byId }) => byId.get(id))
  const reachOf = (id: string): number =>
    Math.max(...rowsOf(id).map((row) => (row && isReal(row) ? Math.abs(row.change!) : 0)))
  const drawn = ids
    .filter((id) => reachOf(id) > 0)
    .sort((a, b) => reachOf(b) - reachOf(a))
    .slice(0, MOST_ROWS_DRAWN)
  const chart: BarChart = {
    kind: 'bar',
    name: 'impacts',
    title: `How ${name} moves without each row`,
    subtitle: 'The rows with the largest effects in any run. The thin lines are their intervals.',
    description: `The change in ${name} without each row, in each run.`,
    height: barsHeight(drawn.length, sides.length),
    horizontal: true,
    x: { label: '', categories: drawn },
    y: changeAxis(readingInfo),
    rules: [{ axis: 'y', at: 0, solid: true }],
    series: sides.map(({ name: label, tone, byId }) => ({
      label,
      tone,
      ...impactBars(
        drawn.map((id) => byId.get(id)),
        unit,
      ),
    })),
  }
  const table: DataTable = {
    name: 'impacts',
    title: `Change in ${name} without each row`,
    columns: [textual('id', 'Row'), ...runColumns(sides)],
    rows: ids.map((id) => [
      id,
      ...rowsOf(id).map((row) => (row ? { value: row.change, text: describeImpact(row, unit) } : null)),
    ]),
  }
  return { charts: drawn.length > 0 ? [chart] : [], tables: [table], mainTable: table, fullTables: [table] }
}
