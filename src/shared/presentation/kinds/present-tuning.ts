import type { TuningKind } from '#shared/model/kinds/tuning'
import type { Measured } from '#shared/model/run'
import { PROXY_CAVEAT } from '../game/glossary'
import type { Presentation } from '../presentation'
import type { Exhibits } from './comparer'
import { mapChart } from './phase-map/charts'
import { tornadoChart } from './sensitivity/tornado'
import { tipChart } from './tip/chart'
import { mapFiles, sensitivityFiles, tipFiles } from './tuning-files'
import { tuningDetails, tuningSentence } from './tuning-sentences'
import { boundaryTable, probesTable, rankingTable } from './tuning-tables'

export function presentTuning(run: Measured<TuningKind>): Presentation {
  return { sentence: tuningSentence(run), details: [...tuningDetails(run), PROXY_CAVEAT], ...exhibitsOf(run) }
}

function exhibitsOf(run: Measured<TuningKind>): Exhibits {
  switch (run.kind) {
    case 'tip':
      return { charts: [tipChart(run)], tables: [probesTable(run.result)], fullTables: tipFiles(run.result) }
    case 'phase-map':
      return { charts: [mapChart(run)], tables: [boundaryTable(run)], fullTables: mapFiles(run) }
    case 'sensitivity': {
      const chart = tornadoChart(run.result)
      return {
        charts: chart ? [chart] : [],
        tables: [rankingTable(run.result)],
        fullTables: sensitivityFiles(run.result),
      }
    }
  }
}
