import { groupsOf as groupsBy } from '#shared/model/collections'
import type { Comparison } from '#shared/model/compare/comparison'
import { count } from '#shared/model/words'
import type { Chart } from '../charts/chart'
import type { DataTable } from '../data-table'
import { comparerOf } from '../kinds/comparers'
import { presentRun } from '../kinds/presenters'
import { overridesSentence } from '../overrides'
import type { Exhibits, Presentation } from '../presentation'
import { sidesOf, type Side } from './sides'
import { changesTable, checksTable, figuresTable } from './tables'

const MOST_ROWS = 40

export function presentComparison(comparison: Comparison, mostRows = MOST_ROWS): Presentation {
  const sides = sidesOf(comparison)
  const parts = overlayGroups(sides).map(exhibitsOf)
  const filled = (tables: DataTable[]): DataTable[] =>
    namedApart([changesTable(sides), ...tables].filter(({ rows }) => rows.length > 0))
  const figures = figuresTable(comparison, false)
  const candidates = [...parts.map(({ mainTable }) => mainTable), figures, changesTable(sides)]
  return {
    sentence: comparison.sentence,
    details: [
      ...sides.map(({ name, run }) => overridesSentence(run.overrides, name)).filter(Boolean),
      ...sides.slice(1, -1).map((side) => `${side.name}: ${side.difference!.sentence}`),
      ...comparison.differences.at(-1)!.details,
      ...cautionsOf(sides),
    ],
    charts: namedApart(parts.flatMap(({ charts }) => charts)),
    // A report has these in each run's own section.
    fileCharts: parts.flatMap(({ ownCharts }) => ownCharts.flat()),
    tables: filled([checksTable(sides), ...parts.flatMap(({ tables }) => tables), figures]).map((table) =>
      shorten(table, mostRows),
    ),
    mainTable: candidates.find((table) => table?.rows.length),
    fullTables: filled([...parts.flatMap(({ fullTables }) => fullTables), figuresTable(comparison, true)]),
  }
}

/** The runs that can be drawn together. */
export function overlayGroups(sides: readonly Side[]): Side[][] {
  const groups: Side[][] = []
  for (const side of sides) {
    const comparer = comparerOf(side.run.kind)
    const fits = ({ run }: Side): boolean =>
      comparerOf(run.kind).overlay === comparer.overlay && !comparer.obstacle?.(run, side.run)
    const group = groups.find(([first]) => fits(first!))
    if (group) group.push(side)
    else groups.push([side])
  }
  return groups
}

/** `ownCharts` has a row for each chart that the runs draw apart. */
export function exhibitsOf(group: Side[]): Exhibits & { ownCharts: Chart[][] } {
  const comparer = comparerOf(group[0]!.run.kind)
  const isAlone = group.length === 1 && 'obstacle' in comparer
  const own = (isAlone || comparer.keepsOwnCharts ? group : []).flatMap((side) =>
    presentRun(side.run).charts.map((chart) => ({ side, chart })),
  )
  const ownCharts = groupsBy(own, ({ chart }) => chart.name).map((alike) =>
    alike.map(({ side, chart }) => ({
      ...chart,
      name: `${chart.name}-${side.tone}`,
      title: `${side.name}: ${chart.title}`,
    })),
  )
  return { ...(isAlone ? { charts: [], tables: [], fullTables: [] } : comparer.overlay(group)), ownCharts }
}

/** Why a run is not paired, and the warnings, each saying which run it is about if there are several. */
export function cautionsOf(sides: readonly Side[]): string[] {
  return sides.flatMap(({ name, difference, run }) => {
    const reason = comparerOf(run.kind).pairsPlays && difference?.unpaired
    const cautions = [
      ...(reason ? [`The plays are not paired. ${reason}`] : []),
      ...(difference?.warnings ?? []),
    ]
    return sides.length > 2 ? cautions.map((caution) => `${name}: ${caution}`) : cautions
  })
}

function shorten(table: DataTable, mostRows: number): DataTable {
  if (table.rows.length <= mostRows) return table
  const title = `${table.title} (the first ${mostRows} of ${count(table.rows.length, 'row')})`
  return { ...table, title, rows: table.rows.slice(0, mostRows) }
}

/** Each is saved as a file of its name. */
function namedApart<Item extends { name: string }>(items: Item[]): Item[] {
  return items.map((item, at) => {
    const earlier = items.slice(0, at).filter(({ name }) => name === item.name).length
    return earlier > 0 ? { ...item, name: `${item.name}-${earlier + 1}` } : item
  })
}
