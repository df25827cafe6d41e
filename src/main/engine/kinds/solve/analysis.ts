import { gameAnalysis } from '../analysis'
import { resolveSolveSettings } from './settings'
import { solve } from './solve'

export const solveAnalysis = gameAnalysis<'solve'>({
  resolve: resolveSolveSettings,
  perform: solve,
  figures: () => [],
  judge: null,
})
