import { gameAnalysis } from '../analysis'
import { measureImpact } from './impact'
import { resolveImpactSettings } from './settings'

export const impactAnalysis = gameAnalysis<'impact'>({
  resolve: resolveImpactSettings,
  perform: measureImpact,
  figures: () => [],
  judge: null,
})
