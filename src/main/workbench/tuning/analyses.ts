import type { Finding } from '#shared/model/finding'
import type { TuningKind } from '#shared/model/kinds/tuning'
import type { Measured } from '#shared/model/run'
import { tuningSentence } from '#shared/presentation/kinds/tuning-sentences'
import type { Game } from '../../engine/game/game'
import { heldFindings } from '../../engine/game/held-findings'
import type { TuningObserver } from '../../engine/kinds/observer'
import { mapPhases } from '../../engine/kinds/phase-map/phase-map'
import { measureSensitivity } from '../../engine/kinds/sensitivity/sensitivity'
import {
  resolveMapSettings,
  resolveSensitivitySettings,
  resolveTipSettings,
} from '../../engine/kinds/sweep-settings'
import { findTippingPoint } from '../../engine/kinds/tip/search'
import { sensitivityFindings, tipFindings } from '../../engine/kinds/tuning-findings'
import type { Analysis, Conclusion, Work } from '../running/analysis'

export const tuningAnalyses: { [Kind in TuningKind]: Analysis<Kind, 'balance'> } = {
  tip: {
    of: 'balance',
    resolve: ({ game }, choices, plans) => resolveTipSettings(game, choices, plans),
    async perform({ game, player }, settings, work) {
      const findings: Finding[] = []
      const result = await findTippingPoint(player, game, settings, observerFor(work, findings))
      return conclude<'tip'>(game, { kind: 'tip', settings, result }, [
        ...findings,
        ...tipFindings(result, settings),
      ])
    },
  },
  'phase-map': {
    of: 'balance',
    resolve: ({ game }, choices, plans) => resolveMapSettings(game, choices, plans),
    async perform({ game, player }, settings, work) {
      const findings: Finding[] = []
      const result = await mapPhases(player, game, settings, observerFor(work, findings))
      return conclude<'phase-map'>(game, { kind: 'phase-map', settings, result }, findings)
    },
  },
  sensitivity: {
    of: 'balance',
    resolve: ({ game }, choices, plans) => resolveSensitivitySettings(game, choices, plans),
    async perform({ game, player }, settings, work) {
      const findings: Finding[] = []
      const { result, faults } = await measureSensitivity(player, game, settings, observerFor(work, findings))
      return conclude<'sensitivity'>(game, { kind: 'sensitivity', settings, result }, [
        ...findings,
        ...sensitivityFindings(result, faults),
      ])
    },
  },
}

function observerFor(work: Work, findings: Finding[]): TuningObserver {
  return {
    onBatch: (batch) => work.keep(batch),
    onFindings: (found) => findings.push(...found),
    onProgress: (phase, permille) => work.report({ phase, done: permille, total: 1000 }),
  }
}

function conclude<Kind extends TuningKind>(
  game: Game,
  run: Measured<Kind>,
  findings: Finding[],
): Conclusion<Kind> {
  const tuning = run as Measured<TuningKind>
  const held = heldFindings(game.inputs, tuning.settings.fixed)
  return { result: run.result, findings: [...held, ...findings], sentence: tuningSentence(tuning) }
}
