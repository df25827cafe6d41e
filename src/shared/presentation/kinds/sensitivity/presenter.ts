import { PROXY_CAVEAT, settingNotes } from '../../game/wording'
import type { Presenter } from '../../presentation'
import { sensitivityDetails, sensitivitySentence } from './sentences'
import { rankingTable, sensitivityFiles } from './tables'
import { tornadoChart } from './tornado'

export const sensitivityPresenter: Presenter<'sensitivity'> = {
  label: 'Sensitivity',
  sentence: sensitivitySentence,
  details: (run) => [...sensitivityDetails(run), ...settingNotes(run)],
  present: (run) => ({
    details: [PROXY_CAVEAT],
    charts: [tornadoChart(run.result) ?? []].flat(),
    tables: [rankingTable(run.result)],
    fullTables: sensitivityFiles(run.result),
  }),
}
