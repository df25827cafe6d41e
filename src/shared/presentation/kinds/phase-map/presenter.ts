import type { Measured } from '#shared/model/run'
import { PROXY_CAVEAT, settingNotes } from '../../game/wording'
import type { Presentation, Presenter } from '../../presentation'
import { mapChart } from './charts'
import { mixChart, picksFile, picksTable, ratesChart } from './matchup-exhibits'
import { bothSeatsMatrix } from './matrix'
import { mapDetails, mapSentence } from './sentences'
import { boundaryTable, cellsTable, mapFiles } from './tables'

/** With more, a table of the cells is too wide for a terminal. */
const MOST_COLUMNS_PRINTED = 10

export const mapPresenter: Presenter<'phase-map'> = {
  label: 'Map',
  sentence: mapSentence,
  details: (run) => [...mapDetails(run), ...settingNotes(run)],
  present: (run) => ({ details: [PROXY_CAVEAT], ...exhibitsOf(run) }),
}

function exhibitsOf(run: Measured<'phase-map'>): Omit<Presentation, 'sentence' | 'details'> {
  const { isChoice, matchups } = run.result
  const [charts, fullTables] = [[mapChart(run)], mapFiles(run)]
  if (!isChoice) {
    const boundary = boundaryTable(run)
    return { charts, tables: [boundary], mainTable: { ...boundary, keyRows: [] }, fullTables }
  }
  const cells = cellsTable(run)
  if (!matchups) return { charts, tables: [cells], fullTables }
  const [tables, appendix] = cells.columns.length > MOST_COLUMNS_PRINTED + 1 ? [[], [cells]] : [[cells], []]
  return {
    charts: [...charts, bothSeatsMatrix(run.result, matchups), ratesChart(matchups), mixChart(matchups)],
    tables: [...tables, picksTable(matchups)],
    mainTable: picksTable(matchups),
    appendix,
    fullTables: [...fullTables, picksFile(matchups)],
  }
}
