import { describe, expect, test } from 'vitest'
import { measurePoints } from '../game/measure-points'
import { gameWith, playerOf, uniformFrom } from '../game/testing/plays'
import { measureSensitivity } from '../kinds/sensitivity/sensitivity'

const TRIALS = 600
const SEEDS = 400
const seedsOf = (trial) => Array.from({ length: SEEDS }, (_, at) => 1 + trial * SEEDS + at)

/** `time` is exponential with mean `slow`. All of a play's `hits` share its luck, so they are far from independent. */
function play(seed, { slow }) {
  const random = uniformFrom(seed)
  const [played, luck, time] = [random() < 0.3, random(), -slow * Math.log(1 - random())]
  const won = random() < (played ? 0.8 : 0.4) / slow
  const hits = Array.from({ length: 1 + Math.floor(6 * random()) }, () => luck)
  const fights = 1 + Math.floor(3 * random())
  return {
    played,
    won,
    both: won && played,
    time,
    luck,
    hits,
    fights,
    turns: fights * (4 + 8 * luck),
    deck: played ? ['jab', 'hex', 'jab'] : ['jab'],
    loot: won ? 10 * luck : null,
  }
}

/** Each formula with its true value, when `slow` is 1 and when it is 2. */
const TRUTHS = [
  ['rate(won)', 520, 260],
  ['rate(time > 1 && !played)', 700 * Math.exp(-1), 700 * Math.exp(-0.5)],
  ['rate(won where played)', 800, 400],
  ['mean(time)', 1, 2],
  ['mean(loot)', 5, 5],
  ['mean(hits)', 0.5, 0.5],
  ['median(hits)', 0.5, 0.5],
  ['stdev(hits)', Math.sqrt(1 / 12), Math.sqrt(1 / 12)],
  ['median(time)', Math.LN2, 2 * Math.LN2],
  ['percentile(time, 90)', Math.LN10, 2 * Math.LN10],
  ['stdev(luck)', Math.sqrt(1 / 12), Math.sqrt(1 / 12)],
  ['stdev(time)', 1, 2],
  ['1000 - rate(won)', 480, 740],
  ['10 / mean(time)', 10, 5],
  ['mean(turns) / mean(fights)', 8, 8],
  ['1000 * rate(both) / rate(played)', 800, 400],
  ['rate(won where played) - rate(won where !played)', 400, 200],
  ['percentile(time, 75) - percentile(time, 25)', Math.log(3), 2 * Math.log(3)],
  ['stdev(time) / mean(time)', 1, 1],
]

const holds = ({ low, high }, truth) => low <= truth && truth <= high

// Over 600 trials, a coverage of 95% comes out within two points of that 97 times in 100.
function expectAbout95(covered, trials = TRIALS) {
  expect(covered / trials).toBeGreaterThan(0.915)
  expect(covered / trials).toBeLessThan(0.98)
}

describe('an interval covers the truth about 95 times in 100', async () => {
  const game = gameWith({ ...TRUTHS.map(([formula]) => formula), byCard: 'rate(won) by deck' }, { slow: 1 })
  const trials = []
  for (let trial = 0; trial < TRIALS; trial++) {
    trials.push((await measurePoints(playerOf(play), game, [{}], seedsOf(trial))).points[0].readings)
  }

  test.each(TRUTHS.map((truth, at) => [...truth, at]))('for %s', (_formula, truth, _slower, at) => {
    expectAbout95(trials.filter((readings) => holds(readings.get(String(at)).estimate, truth)).length)
  })

  test.each([
    ['jab', 520],
    ['hex', 800],
  ])('for the group %s', (name, truth) => {
    expectAbout95(
      trials.filter((readings) => holds(readings.get('byCard').estimate.groups[name], truth)).length,
    )
  })
})

describe('the interval of a paired difference covers the truth about 95 times in 100', () => {
  const MOVED = [
    'rate(won)',
    'mean(time)',
    'mean(loot)',
    'rate(won where played)',
    'median(time)',
    '1000 * rate(both) / rate(played)',
  ]
  const PAIRED_TRIALS = 400
  function leanPlay(seed, inputs) {
    const { played, won, both, time, loot } = play(seed, inputs)
    return { played, won, both, time, loot }
  }

  test.each(TRUTHS.filter(([formula]) => MOVED.includes(formula)))(
    'for %s',
    async (formula, before, after) => {
      const game = gameWith({ it: formula }, { slow: 1 })
      game.inputs.params[0].options = [1, 2]
      let covered = 0
      for (let trial = 0; trial < PAIRED_TRIALS; trial++) {
        const settings = { seeds: seedsOf(trial), fixed: {}, reading: 'it', nudgePercent: 10 }
        const { result } = await measureSensitivity(playerOf(leanPlay), game, settings)
        covered += Number(holds(result.influences[0].nudges[0].effect.estimate, after - before))
      }
      expectAbout95(covered, PAIRED_TRIALS)
    },
  )
})
