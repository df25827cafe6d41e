import { describeKnobs } from '#shared/model/game/knobs'
import type { CurvesResult, ScanResult } from '#shared/model/game/result'
import type { Measured } from '#shared/model/run'
import type { Chart } from '../charts/chart'
import type { DataTable } from '../data-table'
import { PROXY_CAVEAT } from '../game/glossary'
import { tellingIndex } from '../game/swept'
import { histogramChart, sharesChart, spreadChart } from '../kinds/balance/output-charts'
import { outputTables } from '../kinds/balance/output-tables'
import type { Presentation } from '../presentation'
import { exponentChart, groupChart, readingChart } from './charts'
import { scanDetail, scanNotes } from './details'
import { exponentTable, orderParameterTable, robustnessTable } from './exponent-tables'
import { exponentLine, noExponentLine } from './exponents'
import { scanSentence } from './sentences'
import { changingRows, estimatesFile, groupTable, integersFile, pointTable, readingsTable } from './tables'

type Scan = Measured<'balance' | 'readings'>

/** With no more, the tables of outputs hold every option. */
const MOST_OPTIONS_LISTED = 4

export function presentScan(run: Scan): Presentation {
  const { result, settings } = run
  const played = run.kind === 'balance' ? run.result : undefined
  const held = run.kind === 'balance' ? describeKnobs(run.settings.fixed, result) : ''
  const index = tellingIndex(result)
  const isShortChoice = result.isChoice && result.values.length <= MOST_OPTIONS_LISTED
  const grouped = result.readingInfo.filter(({ by }) => by !== undefined)
  const hasExponents = noExponentLine(result, settings) === undefined
  const exponents = { charts: [exponentChart(result)], tables: exponentTables(run) }
  return {
    sentence: scanSentence(result, settings.threshold),
    details: [
      scanDetail(result),
      ...scanNotes(result),
      held && `Held at ${held}.`,
      exponentLine(result, settings) ?? '',
      PROXY_CAVEAT,
    ].filter(Boolean),
    charts: [
      ...readingCharts(run),
      ...grouped.map((info) => groupChart(result, info, index)),
      ...(hasExponents ? exponents.charts : []),
      ...(played ? outputCharts(played) : []),
    ],
    tables: [
      shortReadings(result),
      ...grouped.map((info) => groupTable(result, info, index)),
      ...(hasExponents ? exponents.tables : []),
      ...(played ? outputTables(played, isShortChoice ? undefined : index) : []),
    ],
    // Programs look for the files of the exponents, whether or not there are any.
    fileCharts: hasExponents ? [] : exponents.charts,
    fullTables: [
      integersFile(result),
      estimatesFile(result),
      ...exponents.tables,
      ...(played ? outputTables(played) : []),
    ],
  }
}

function readingCharts({ result, settings }: Scan): Chart[] {
  const context = { threshold: settings.threshold, criticalPoint: result.criticalPoint }
  return result.values.length === 1
    ? []
    : result.readingInfo.map((info) => readingChart(result, info, context))
}

function shortReadings(result: CurvesResult): DataTable {
  return result.values.length === 1 ? pointTable(result) : readingsTable(result, changingRows(result))
}

function exponentTables({ result, settings }: Scan): DataTable[] {
  if (result.values.length === 1) return []
  return [orderParameterTable(result), exponentTable(result, settings), robustnessTable(result, settings)]
}

function outputCharts(result: ScanResult): Chart[] {
  return [
    ...Object.keys(result.distributions).map((output) =>
      result.values.length === 1 ? histogramChart(result, output, 0) : spreadChart(result, output),
    ),
    ...Object.keys(result.shares).map((output) => sharesChart(result, output)),
  ]
}
