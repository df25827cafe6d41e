import { expect, test } from 'vitest'
import { measurePoints } from './measure-points'
import { readingFindings } from './reading-findings'
import { gameWith, playerOf, uniformFrom } from './testing/plays'

async function findingsOf(formula, play, seeds, points = [{}]) {
  return readingFindings(
    await measurePoints(playerOf(play), gameWith({ gold: formula }, { x: 0 }), points, seeds),
  )
}

const jackpot = (seed) => ({ gold: seed % 500 === 100 ? 50_000 : seed % 3 })

test('a mean that rests on a few large values is doubted once, however many points it is at', async () => {
  expect(await findingsOf('mean(gold)', jackpot, 1000, [{ x: 1 }, { x: 2 }, { x: 3 }])).toMatchObject([
    {
      code: 'few-large-values',
      severity: 'warning',
      line: 1,
      message: expect.stringContaining('2 far-out values in 1,000 plays at x = 1 and 2 more points'),
    },
  ])
})

test('it is not doubted at the flat end of a scan, where it is as good as zero', async () => {
  const play = (seed, { x }) => ({ gold: x > 0 ? 40 : Number(seed === 7) })
  expect(await findingsOf('mean(gold)', play, 1000, [{ x: 0 }])).toHaveLength(1)
  expect(await findingsOf('mean(gold)', play, 1000, [{ x: 0 }, { x: 1 }])).toEqual([])
})

test.each([
  ['enough plays have had the large value', 'mean(gold)', jackpot, 50_000],
  ['the reading is a median', 'median(gold)', jackpot, 1000],
  ['the outlier hardly moves the mean', 'mean(gold)', (seed) => ({ gold: seed === 7 ? 300 : 100 }), 1000],
  ['the values are only skewed', 'mean(gold)', (seed) => ({ gold: -Math.log(1 - uniformFrom(seed)()) }), 200],
])('there is no doubt when %s', async (_why, formula, play, seeds) => {
  expect(await findingsOf(formula, play, seeds)).toEqual([])
})

test.each([
  ['percentile(gold, 99)', 100, 'too-few-plays'],
  ['mean(gold where gold < 0)', 100, 'reading-without-value'],
  ['mean(gold) / rate(gold < 0)', 100, 'reading-without-value'],
  ['mean(gold) by gold', 600, 'too-many-groups'],
])('%s over %i seeds is warned of as %s', async (formula, seeds, code) => {
  expect(await findingsOf(formula, (seed) => ({ gold: seed }), seeds)).toMatchObject([{ code }])
})
