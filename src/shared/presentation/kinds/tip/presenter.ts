import { PROXY_CAVEAT, settingNotes } from '../../game/wording'
import type { Presenter } from '../../presentation'
import { tipChart } from './chart'
import { tipDetails, tipSentence } from './sentences'
import { probesTable, tipFiles, turningRows } from './tables'

export const tipPresenter: Presenter<'tip'> = {
  label: 'Tipping point',
  sentence: tipSentence,
  details: (run) => [...tipDetails(run), ...settingNotes(run)],
  present: (run) => ({
    details: [PROXY_CAVEAT],
    charts: [tipChart(run)],
    tables: [probesTable(run.result)],
    mainTable: { ...probesTable(run.result), keyRows: turningRows(run.result) },
    fullTables: tipFiles(run.result),
  }),
}
