import type { CurvesResult } from '#shared/model/game/result'
import { tellingIndex } from '#shared/model/game/swept'
import type { Measured, Run } from '#shared/model/run'
import type { Chart } from '../charts/chart'
import type { DataTable } from '../data-table'
import { PROXY_CAVEAT } from '../game/wording'
import type { MainTable, Presentation, Wanted } from '../presentation'
import { exponentChart, groupChart, readingChart } from './charts'
import { scanDetail, scanNotes } from './details'
import { exponentTable, orderParameterTable, robustnessTable } from './exponent-tables'
import { exponentLine, noExponentLine } from './exponents'
import { leadOf, scanSentence } from './sentences'
import { changingRows, estimatesFile, groupTable, integersFile, pointTable, readingsTable } from './tables'

type Scan = Measured<'balance' | 'readings'>

export const curvesPresenter = {
  sentence: ({ result, settings }: Scan) => scanSentence(result, settings.threshold),
  details: ({ result }: Scan) => [scanDetail(result)],
  present: (run: Scan) => presentCurves(run),
  jsonFiles({ settings, result, findings }: Run<Scan['kind']>) {
    const warnings = findings.filter(({ severity }) => severity === 'warning').map(({ message }) => message)
    return {
      exponent: { settings, result },
      robustness: { windows: settings.windows, rows: result.robustness, warnings },
    }
  },
}

/** `held` tells of the values that the run holds, if any. */
export function presentCurves(
  run: Scan,
  held = '',
  { textOnly }: Wanted = {},
): Omit<Presentation, 'sentence'> {
  const { result, settings } = run
  const index = tellingIndex(result)
  const grouped = result.readingInfo.filter(({ by }) => by !== undefined)
  const hasExponents = noExponentLine(result, settings) === undefined
  const exponents = { charts: [exponentChart(result)], tables: exponentTables(run) }
  const ofExponents = exponentLine(result, settings) ?? ''
  return {
    details: [...scanNotes(result), held, ofExponents, PROXY_CAVEAT].filter(Boolean),
    asides: [ofExponents],
    charts: [
      ...(textOnly ? [] : readingCharts(run)),
      ...grouped.map((info) => groupChart(result, info, index)),
      ...(hasExponents ? exponents.charts : []),
    ],
    tables: [
      shortReadings(result),
      ...grouped.map((info) => groupTable(result, info, index)),
      ...(hasExponents ? exponents.tables : []),
    ],
    mainTable: mainTableOf(result),
    // Programs look for the files of the exponents, whether or not there are any.
    fileCharts: hasExponents ? [] : exponents.charts,
    fullTables: textOnly ? [] : [integersFile(result), estimatesFile(result), ...exponents.tables],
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

/** The table that the sentence is about, with its reading first. */
function mainTableOf(result: CurvesResult): MainTable {
  const lead = leadOf(result)
  if (result.values.length === 1)
    return lead.by === undefined ? pointTable(result) : groupTable(result, lead, 0)
  const rows = changingRows(result)
  const readingInfo = [lead, ...result.readingInfo.filter((info) => info !== lead)]
  const table = readingsTable({ ...result, readingInfo }, rows)
  if (result.isChoice) return table
  const critical = rows.findIndex((at) => result.values[at] === result.criticalPoint)
  return { ...table, keyRows: critical === -1 ? [] : [critical] }
}

function exponentTables({ result, settings }: Scan): DataTable[] {
  if (result.values.length === 1) return []
  return [orderParameterTable(result), exponentTable(result, settings), robustnessTable(result, settings)]
}
