import { evaluateChecks } from '../../checks/evaluate'
import { parseChecks } from '../../checks/parse'
import { compileGame } from '../../game/compile-game'
import { makerInThread, settingsOf, specOf } from '../../game/testing/games'
import { scan } from '../../kinds/balance/scan'
import { contrastRuns } from '../../kinds/comparers'
import { resolveStorySettings } from '../../story/settings'
import { analyse, storyFrom } from '../../story/testing/analyse-text'
import { flipsIn, summariseBlocks, testPoints } from '../paired/pair-plays'

export const counterInThread = {
  run: async (step, task) => ({ summariseBlocks, testPoints, flipsIn })[step](task),
}

export function pairable(before, after) {
  return { overlap: contrastRuns(before, after).overlap, plays: [before, after] }
}

/** As the store gives a run's batches back. */
export function playsOf(batches, { seeds }) {
  const chunks = new Map(batches.map(({ point, firstSeed, packed }) => [`${point} ${firstSeed}`, packed]))
  return {
    seeds,
    chunkStarts: batches.filter(({ point }) => point === 0).map(({ firstSeed }) => firstSeed),
    chunk: (point, start) => chunks.get(`${point} ${start}`),
  }
}

/** Compiles a spec, given as an object or as YAML, and gives a function that scans it. */
export async function scannerOf(source) {
  const spec = await specOf(source)
  const game = compileGame(spec)
  const checks = parseChecks(spec.checks, game)
  const maker = makerInThread(game)
  return async (choices = {}) => {
    const settings = settingsOf(game, choices)
    const batches = []
    const result = await scan(maker, game, settings, { onBatch: (batch) => batches.push(batch) })
    return { spec, ...checked({ kind: 'balance', settings, result }, checks), ...playsOf(batches, settings) }
  }
}

export async function scanned(source, choices = {}) {
  return (await scannerOf(source))(choices)
}

export function told(story, overrides = {}) {
  const spec = storyFrom(story)
  const checks = parseChecks(spec.checks, spec)
  const { result, findings } = analyse(spec, { samples: 2000, ...overrides })
  return checked({ kind: 'story', settings: resolveStorySettings(spec, overrides), result, findings }, checks)
}

function checked(measured, checks) {
  const { results, findings } = evaluateChecks(checks, measured)
  return { run: { ...measured, checks: results }, findings }
}

/** Won by 100 − 10x percent of seeds, less the handicap. */
export const SLOPE = {
  params: { x: 2, handicap: 0, style: { value: 'calm', options: ['calm', 'wild'] } },
  rules: 'const luck = rand(100)\nreturn { won: luck >= 10 * x + handicap, luck, twice: 2 * x }',
  readings: { win: 'rate(won)', twice: 'mean(twice)', fine: 'meanMilli(twice)' },
  scan: { param: 'x', from: 0, to: 10, seeds: 2000 },
}

/** Half of all players reach dawn, and a quarter each dusk and the vault. */
export function gateStory() {
  return {
    meta: { start: 'gate' },
    state: { flags: ['key', 'lamp'] },
    endings: [{ name: 'dawn' }, { name: 'dusk' }, { name: 'vault' }],
    beats: [1, 2, 3, 5].map((tension, at) => ({ id: `b${at + 1}`, act: at < 1 ? 1 : 2, tension })),
    dialogue: [
      {
        id: 'gate',
        text: 'A gate stands open.',
        choices: [
          { text: 'Leave', goto: 'dawn' },
          { text: 'Enter', goto: 'hall', effects: { set: { key: 1, lamp: 1 } } },
        ],
      },
      {
        id: 'hall',
        choices: [
          { text: 'Wait', goto: 'dusk' },
          { text: 'Unlock', goto: 'vault', when: ['flag', 'key', 1] },
        ],
      },
      ...['dawn', 'dusk', 'vault'].map((id) => ({ id, ending: id })),
    ],
  }
}
