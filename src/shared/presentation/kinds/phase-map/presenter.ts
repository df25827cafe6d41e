import { PROXY_CAVEAT, settingNotes } from '../../game/wording'
import type { Presenter } from '../../presentation'
import { mapChart } from './charts'
import { mapDetails, mapSentence } from './sentences'
import { boundaryTable, mapFiles } from './tables'

export const mapPresenter: Presenter<'phase-map'> = {
  label: 'Map',
  sentence: mapSentence,
  details: (run) => [...mapDetails(run), ...settingNotes(run)],
  present: (run) => ({
    details: [PROXY_CAVEAT],
    charts: [mapChart(run)],
    tables: [boundaryTable(run)],
    fullTables: mapFiles(run),
  }),
}
