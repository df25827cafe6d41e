import { PROXY_CAVEAT, settingNotes } from '../../game/wording'
import type { Presenter } from '../../presentation'
import { impactChart } from './chart'
import { correlationCaveat, impactDetails, impactSentence } from './sentences'
import { impactFile, impactTable } from './tables'

export const impactPresenter: Presenter<'impact'> = {
  label: 'Impact',
  sentence: impactSentence,
  details: (run) => [...impactDetails(run), ...settingNotes(run)],
  present: (run) => ({
    details: [...correlationCaveat(run.result), PROXY_CAVEAT],
    charts: [impactChart(run.result) ?? []].flat(),
    tables: [impactTable(run)],
    fullTables: [impactFile(run.result)],
  }),
}
