import { gameAnalysis } from '../analysis'
import { mapPhases } from './phase-map'
import { resolveMapSettings } from './settings'

export const mapAnalysis = gameAnalysis<'phase-map'>({
  resolve: resolveMapSettings,
  perform: mapPhases,
  figures: () => [],
  judge: null,
})
