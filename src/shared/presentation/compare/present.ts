import type { Comparison } from '#shared/model/compare/comparison'
import { count } from '#shared/model/words'
import type { DataTable } from '../data-table'
import { storyCharts } from '../kinds/story/compare-charts'
import { choiceVerdictsTable, storyListsTable } from '../kinds/story/compare-lists'
import type { Presentation } from '../presentation'
import { differenceChart } from './difference-chart'
import { isDecided, measuresOf, pairedSides, seriesOf } from './measures'
import { groupsFor, readingChart, readingFile, readingNames, readingTable } from './readings'
import { sidesOf, sidesOfKind, type Side } from './sides'
import { changesTable, checksTable, figuresTable } from './tables'
import { chartsBeside, tuningOverlay, tuningRemarks } from './tuning'
import { verdictRows, verdictSummary, verdictTable } from './verdict-tables'

type Part = Pick<Presentation, 'charts' | 'tables' | 'fullTables'>

const MOST_ROWS = 40
const MOST_NAMES = 8
const MOST_DIFFERENCE_CHARTS = 12

export function presentComparison(comparison: Comparison): Presentation {
  const sides = sidesOf(comparison)
  const parts: Part[] = [
    { charts: [], tables: [changesTable(sides)], fullTables: [changesTable(sides)] },
    curvePart(sides),
    pairedPart(sides),
    storyPart(sides),
    tuningOverlay(sides),
    {
      charts: chartsBeside(sides),
      tables: [figuresTable(comparison, false), checksTable(sides)],
      fullTables: [figuresTable(comparison, true)],
    },
  ]
  const filled = ({ rows }: DataTable): boolean => rows.length > 0
  return {
    sentence: comparison.sentence,
    details: [
      ...(sides.length > 2
        ? sides.slice(1, -1).map((side) => `${side.name}: ${side.difference!.sentence}`)
        : []),
      ...tuningRemarks(sides),
      ...cautionsOf(sides),
    ],
    charts: parts.flatMap(({ charts }) => charts),
    tables: parts
      .flatMap(({ tables }) => tables)
      .filter(filled)
      .map(shorten),
    fullTables: parts.flatMap(({ fullTables }) => fullTables).filter(filled),
  }
}

/** Why a run is not paired, and the warnings, each saying which run it is about if there are several. */
export function cautionsOf(sides: readonly Side[]): string[] {
  return sides.flatMap(({ name, difference, run }) => {
    if (!difference) return []
    // Only scans are expected to pair, so for other runs that is no news.
    const unpaired =
      run.kind === 'balance' && difference.unpaired !== null
        ? [`The plays are not paired. ${difference.unpaired}`]
        : []
    return [...unpaired, ...difference.warnings].map((caution) =>
      sides.length > 2 ? `${name}: ${caution}` : caution,
    )
  })
}

function shorten(table: DataTable): DataTable {
  if (table.rows.length <= MOST_ROWS) return table
  const title = `${table.title} (the first ${MOST_ROWS} of ${count(table.rows.length, 'row')})`
  return { ...table, title, rows: table.rows.slice(0, MOST_ROWS) }
}

function curvePart(all: Side[]): Part {
  const sides = sidesOfKind(all, 'balance', 'readings')
  const views = readingNames(sides).flatMap((reading) =>
    groupsFor(sides, reading).map((group, turn) => ({
      group,
      reading,
      name: `compare-${reading}${turn > 0 ? `-${turn + 1}` : ''}`,
    })),
  )
  return {
    charts: views.map(({ group, reading, name }) => ({ ...readingChart(group, reading), name })),
    tables: views
      .filter(({ reading, group }) => reading === views[0]!.reading && group.length > 1)
      .map(({ group, reading, name }) => ({ ...readingTable(group, reading, false), name })),
    fullTables: views.map(({ group, reading, name }) => ({ ...readingFile(group, reading), name })),
  }
}

function pairedPart(all: Side[]): Part {
  const sides = pairedSides(all)
  if (sides.length === 0) return { charts: [], tables: [], fullTables: [] }
  const measures = measuresOf(sides)
  const whole = verdictTable(sides, verdictRows(sides, measures, true))
  const moved = measures.filter((measure, at) =>
    sides.some((side) =>
      seriesOf(side, measure)?.verdicts.some(
        (verdict) => isDecided(verdict) || (at === 0 && verdict !== 'identical'),
      ),
    ),
  )
  const swept = sides.some(({ difference }) => difference.values.length > 1)
  return {
    charts: moved
      .slice(0, MOST_DIFFERENCE_CHARTS)
      .map((measure) => differenceChart(sides, measure, all[0] as Side<'balance'>)),
    tables: swept
      ? [verdictSummary(sides), verdictTable(sides, verdictRows(sides, moved.slice(0, 1), false))]
      : [whole],
    fullTables: [whole],
  }
}

function storyPart(all: Side[]): Part {
  return {
    charts: storyCharts(sidesOfKind(all, 'story')),
    tables: [storyListsTable(all, MOST_NAMES), choiceVerdictsTable(all)],
    fullTables: [storyListsTable(all), choiceVerdictsTable(all)],
  }
}
