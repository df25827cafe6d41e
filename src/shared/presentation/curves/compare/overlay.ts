import { comparedOddsChart, outputsWithOtherOdds } from '../../exact/odds-charts'
import type { Exhibits } from '../../presentation'
import { progressionOverlay } from '../../progression/compare'
import { differenceChart } from './difference-chart'
import { isDecided, measuresOf, pairedSides, seriesOf, type PairedScan } from './measures'
import { groupsFor, readingChart, readingFile, readingNames, readingTable, type CurveSide } from './readings'
import { verdictRows, verdictSummary, verdictTable } from './verdict-tables'

const MOST_DIFFERENCE_CHARTS = 12

/** Each reading in every run, and then the differences of those that were paired. */
export function overlayCurves(all: CurveSide[]): Exhibits {
  const views = readingNames(all).flatMap((reading) =>
    groupsFor(all, reading).map((group) => ({ group, reading })),
  )
  const paired = pairedExhibits(pairedSides(all), all[0]!)
  const progression = progressionOverlay(all)
  const odds = outputsWithOtherOdds(all)
    .slice(0, MOST_DIFFERENCE_CHARTS)
    .map((output) => comparedOddsChart(all, output))
  const leading = views.filter(({ reading, group }) => reading === views[0]!.reading && group.length > 1)
  const readings = leading.map(({ group, reading }) => readingTable(group, reading))
  return {
    charts: [
      ...views.map(({ group, reading }) => readingChart(group, reading)),
      ...paired.charts,
      ...odds,
      ...progression.charts,
    ],
    tables: [...readings, ...paired.tables, ...progression.tables],
    mainTable: paired.tables[0] ?? readings[0],
    fullTables: [...views.map(({ group, reading }) => readingFile(group, reading)), ...paired.fullTables],
  }
}

function pairedExhibits(sides: PairedScan[], baseline: CurveSide): Exhibits {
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
      .map((measure) => differenceChart(sides, measure, baseline)),
    tables: swept
      ? [verdictSummary(sides), verdictTable(sides, verdictRows(sides, moved.slice(0, 1), false))]
      : [whole],
    fullTables: [whole],
  }
}
