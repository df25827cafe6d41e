import type { BalanceSubject } from '../../checks/check'
import { judgeBalance } from '../../checks/judge-balance'
import { curveFigures } from '../../curves/figures'
import { resolveScan } from '../../game/resolve-settings'
import { gameAnalysis } from '../analysis'
import { scan } from './scan'
import { trackScan } from './track'

export const scanAnalysis = gameAnalysis<'balance'>({
  resolve: resolveScan,
  perform: async (player, game, settings, observer) => ({
    ...(await scan(player, game, settings, observer)),
    ...(await trackScan(player, game, settings, observer)),
  }),
  figures: curveFigures,
  judge: ({ subject, goal }, run) => judgeBalance(subject as BalanceSubject, goal, run),
})
