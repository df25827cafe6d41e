import { expect, test } from 'vitest'
import { holm } from './holm'
import { mcNemarP, pairedRateInterval } from './paired'

function exactP(gained, lost) {
  const flips = BigInt(gained + lost)
  let [tail, ways] = [0n, 1n]
  for (let k = 0n; k <= Math.min(gained, lost); k++) {
    tail += ways
    ways = (ways * (flips - k)) / (k + 1n)
  }
  return Math.min(1, Number((2n * tail * 10n ** 40n) >> flips) / 1e40)
}

test("McNemar's test agrees with the binomial sum in whole numbers", () => {
  const counts = [0, 1, 2, 5, 6, 29, 30, 31, 60]
  const cases = [...counts.flatMap((a) => counts.map((b) => [a, b])), [4900, 5100], [2700, 2400]]
  for (const [gained, lost] of cases) expect(mcNemarP(gained, lost) / exactP(gained, lost)).toBeCloseTo(1, 8)
})

test("McNemar's test neither underflows nor stalls on millions of flips", () => {
  // 1.96 standard deviations apart.
  expect(mcNemarP(8_003_920, 7_996_080)).toBeCloseTo(0.05, 3)
  expect(mcNemarP(9_000_000, 10)).toBe(0)
})

test('the interval of a difference in rates holds the difference seen, and stays within ±100%', () => {
  for (const pairs of [1, 2, 6, 32, 1000]) {
    for (const [gained, lost] of [
      [0, 1],
      [pairs, 0],
      [0, pairs],
      [pairs >> 1, pairs >> 2],
    ]) {
      const { low, high } = pairedRateInterval(gained, lost, pairs, 1.96)
      const seen = (gained - lost) / pairs
      expect([low >= -1, low <= seen, seen <= high, high <= 1]).toEqual([true, true, true, true])
    }
  }
})

test("Holm's correction eases step by step, and stops at the first miss", () => {
  expect(holm([0.04, 0.01, 0.02], 0.05)).toEqual([true, true, true])
  expect(holm([0.04, 0.01, 0.03], 0.05)).toEqual([false, true, false])
  expect(holm([0.02, 0.02, 0.02], 0.05)).toEqual([false, false, false])
})
