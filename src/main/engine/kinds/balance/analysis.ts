import type { BalanceSubject } from '../../checks/check'
import { judgeBalance } from '../../checks/judge-balance'
import { curveFigures } from '../../curves/figures'
import { resolveScan } from '../../game/resolve-settings'
import { gameAnalysis } from '../analysis'
import { isBriefScan } from './scan'
import { scanAndTrack } from './track'

export const scanAnalysis = gameAnalysis<'balance'>({
  resolve: resolveScan,
  perform: scanAndTrack,
  isBrief: isBriefScan,
  figures: curveFigures,
  judge: ({ subject, goal }, run) => judgeBalance(subject as BalanceSubject, goal, run),
})
