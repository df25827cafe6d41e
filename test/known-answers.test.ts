/** The shipped examples against answers that are published, and were also computed exactly. */
import { expect, test } from 'vitest'
import { example } from './support/app'
import { testWorkbench } from './support/workbench'

const SEEDS = 100_000

async function scanExample(name, choices) {
  const { call } = await testWorkbench({ workers: 2 })
  const orders = [{ kind: 'balance', choices: { param: null, seeds: SEEDS, ...choices } }]
  return (await call('runs.file', { path: example(`balance/${name}/${name}.yaml`), orders })).result
}

/** Within four standard errors. With no deviation given, the exact answer is a probability. */
function expectMean(total, exact, deviation = Math.sqrt(exact * (1 - exact)), seeds = SEEDS) {
  expect(Math.abs(Number(total) / seeds - exact)).toBeLessThanOrEqual((4 * deviation) / Math.sqrt(seeds))
}

// Osborne 2003.
test.each([
  [1, 0.416667],
  [3, 0.470251],
  [5, 0.506203],
  [10, 0.567593],
])('in Risk, %i attackers beat as many defenders with a chance of %f', async (armies, exact) => {
  const { totals } = await scanExample('risk', { fixed: { attackers: armies, defenders: armies } })
  expectMean(totals.won[0], exact)
})

test('in Risk, it takes 44 attackers to be the favourite against 50', async () => {
  const choices = { param: 'attackers', from: 43, to: 44, fixed: { defenders: 50 }, seeds: 30_000 }
  const { totals, criticalPoint } = await scanExample('risk', choices)
  expectMean(totals.won[0], 0.485741, 0.5, choices.seeds)
  expectMean(totals.won[1], 0.523618, 0.5, choices.seeds)
  expect(criticalPoint).toBe(44)
})

test('a pass-line bet in craps wins 244 times out of 495', async () => {
  expectMean((await scanExample('craps')).totals.ahead[0], 244 / 495)
})

test('four dice less the lowest give each total as often as counting says', async () => {
  const ways = [1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21]
  const { histogram } = (await scanExample('four-dice')).distributions.total[0]
  expect([histogram.start, histogram.width, histogram.counts.length]).toEqual([3, 1, ways.length])
  ways.forEach((count, at) => expectMean(histogram.counts[at], count / 1296))
})

test('a gacha with pity takes 62.3 pulls on average, and 76 at the median', async () => {
  const { totals, distributions } = await scanExample('gacha')
  expectMean(totals.pulls[0], 62.297332, 24.31)
  expect(distributions.pulls[0].p50).toBe(76)
})

// Althoen and others 1993.
test('Chutes and Ladders takes 39.225 turns', async () => {
  const { totals, distributions } = await scanExample('chutes-and-ladders')
  expectMean(totals.turns[0], 39.225122, 25.225)
  expect(distributions.turns[0]).toMatchObject({ min: 7, p25: 22, p50: 32, p75: 50 })
})

test('with the chute at 47 moved to 48, it takes 39.598', async () => {
  // Enough seeds for the classic board to fail this.
  const seeds = 400_000
  const { totals } = await scanExample('chutes-and-ladders', { fixed: { board: 'moved' }, seeds })
  expectMean(totals.turns[0], 39.598366, 25.225, seeds)
})
