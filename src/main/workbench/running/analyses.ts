import type { Progress } from '#shared/api/events'
import { seedCountOf } from '#shared/model/game/seeds'
import { scanValues } from '#shared/model/game/settings'
import type { RunKind } from '#shared/model/run'
import { scanSentence } from '#shared/presentation/curves/sentences'
import { storySentence } from '#shared/presentation/kinds/story/sentences'
import { analyseReadings } from '../../engine/curves/curves'
import { curveFindings } from '../../engine/curves/findings'
import { heldFindings } from '../../engine/game/held-findings'
import type { Measurement } from '../../engine/game/measure-points'
import { resolveAnalysisSettings, resolveScanSettings } from '../../engine/game/resolve-settings'
import { readingTable, scan } from '../../engine/kinds/balance/scan'
import { tuningAnalyses } from '../tuning/analyses'
import type { Analysis, Subjects } from './analysis'

const balance: Analysis<'balance', 'balance'> = {
  of: 'balance',
  resolve: ({ game }, choices, plans) => resolveScanSettings(game, [...plans, { choices, places: {} }]),
  async perform({ game, player }, settings, work) {
    const measured: Measurement[] = []
    const total = scanValues(settings).length * seedCountOf(settings.seeds)
    const curve = (): Progress['curve'] => ({ table: readingTable(game, settings, measured), settings })
    const findings = heldFindings(game.inputs, settings.fixed)
    let done = 0
    const result = await scan(player, game, settings, {
      onPoint: (_point, measurement) => measured.push(measurement),
      onFindings: (found) => findings.push(...found),
      onBatch(batch) {
        work.keep(batch)
        work.report({ phase: 'Playing', done: (done += batch.seedCount), total, curve })
      },
    })
    return {
      result,
      findings: [...findings, ...curveFindings(result, settings)],
      sentence: scanSentence(result, settings.threshold),
    }
  },
}

const readings: Analysis<'readings', 'readings'> = {
  of: 'readings',
  resolve: (spec, choices, plans) => resolveAnalysisSettings(spec, [...plans, { choices, places: {} }]),
  perform(spec, settings) {
    const result = analyseReadings(spec, settings)
    const sentence = scanSentence(result, settings.threshold)
    return Promise.resolve({ result, findings: curveFindings(result, settings), sentence })
  },
}

const story: Analysis<'story', 'story'> = {
  of: 'story',
  resolve: ({ settings }, choices) => ({ ...settings, ...choices }),
  async perform(subject, settings) {
    const { result, findings } = await subject.analyse(settings)
    return { result, findings, sentence: storySentence(result) }
  },
}

export const analyses: { [Kind in RunKind]: Analysis<Kind, keyof Subjects> } = {
  balance,
  readings,
  story,
  ...tuningAnalyses,
}
