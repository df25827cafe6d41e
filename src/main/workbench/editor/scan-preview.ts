import type { Preview, PreviewSize } from '#shared/api/editor'
import { addSteps } from '#shared/model/decimal'
import { stillHeld, turnDials, type DialValues } from '#shared/model/editor/dials'
import { seedCountOf } from '#shared/model/game/seeds'
import type { ScanSettings } from '#shared/model/game/settings'
import type { PhaseMapSettings } from '#shared/model/kinds/phase-map/types'
import type { Measured, SweepKind } from '#shared/model/run'
import type { Check } from '../../engine/checks/check'
import { evaluateChecks } from '../../engine/checks/evaluate'
import type { PlayMaker } from '../../engine/game/batch'
import type { Game } from '../../engine/game/game'
import { scan } from '../../engine/kinds/balance/scan'
import { mapPhases } from '../../engine/kinds/phase-map/phase-map'
import { coached } from '../../engine/players/coach'

type Settings = ScanSettings | PhaseMapSettings

export interface PreviewOrder {
  game: Game
  checks: Check[]
  settings: Settings
  values: DialValues
  size: PreviewSize
}

export type PreviewScan = Omit<Preview, 'compiles'>

export async function scanPreview(maker: PlayMaker, order: PreviewOrder): Promise<PreviewScan> {
  const { game, values, size } = order
  const startedAt = performance.now()
  const settings = { ...thinned(order.settings, size), fixed: stillHeld(order.settings.fixed, values) }
  const tuned = { ...game, inputs: turnDials(game.inputs, values) }
  const coach = coached(maker, game)
  const measured: Measured<SweepKind> =
    'by' in settings
      ? { kind: 'phase-map', settings, result: await mapPhases(coach, tuned, settings) }
      : { kind: 'balance', settings, result: await scan(coach, tuned, settings) }
  const { result } = measured
  const { seeds } = order.settings
  const isWhole = size.stride === 1 && (seeds === 'exact' || result.seedCount === seedCountOf(seeds))
  const checks = isWhole ? evaluateChecks(order.checks, measured).results : []
  return { result, isWhole, checks, elapsedMs: performance.now() - startedAt }
}

function thinned(settings: Settings, size: PreviewSize): Settings {
  const { seeds } = settings
  const step = addSteps(0, settings.step, size.stride)
  if (seeds === 'exact') return { ...settings, step }
  return {
    ...settings,
    step,
    seeds: typeof seeds === 'number' ? Math.min(seeds, size.seeds) : seeds.slice(0, size.seeds),
  }
}
