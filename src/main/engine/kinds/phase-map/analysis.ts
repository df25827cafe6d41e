import type { BalanceSubject } from '../../checks/check'
import { judgeMap } from '../../checks/judge-map'
import { gameAnalysis } from '../analysis'
import { mapFigures } from './figures'
import { mapPhases } from './phase-map'
import { resolveMapSettings } from './settings'

export const mapAnalysis = gameAnalysis<'phase-map'>({
  resolve: resolveMapSettings,
  perform: mapPhases,
  figures: mapFigures,
  judge: ({ subject, goal }, run) => judgeMap(subject as BalanceSubject, goal, run),
  onlyWarns: ({ isScan }) => !isScan,
})
