import type { SolveResult } from '#shared/model/kinds/solve/types'
import type { Chart } from '../../charts/chart'
import { PROXY_CAVEAT, settingNotes } from '../../game/wording'
import type { Presenter } from '../../presentation'
import { checksChart } from './checks-chart'
import { regionChart } from './region-chart'
import { solveDetails, solveSentence } from './sentences'
import { checksTable, numbersTable, solveFiles } from './tables'

export const solvePresenter: Presenter<'solve'> = {
  label: 'Solve',
  sentence: solveSentence,
  details: (run) => [...solveDetails(run), ...settingNotes(run)],
  present: (run) => ({
    details: [PROXY_CAVEAT],
    charts: solveCharts(run.result),
    tables: [numbersTable(run), checksTable(run.result)],
    mainTable: checksTable(run.result),
    fullTables: solveFiles(run.result),
  }),
}

export function solveCharts(result: SolveResult): Chart[] {
  return [checksChart(result), ...(result.region ? [regionChart(result, result.region)] : [])]
}
