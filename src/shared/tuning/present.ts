import { PROXY_CAVEAT } from '../balance/glossary'
import type { Presentation } from '../presentation'
import type { Measured } from '../run'
import { mapChart } from './charts/map-charts'
import { tipChart } from './charts/tip-chart'
import { tornadoChart } from './charts/tornado'
import type { Exhibits } from './compare/comparer'
import { mapFiles, sensitivityFiles, tipFiles } from './files'
import type { TuningKind } from './kinds'
import { tuningDetails, tuningSentence } from './sentences'
import { boundaryTable, probesTable, rankingTable } from './tables'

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
