import { expect, test } from 'vitest'
import { blendOf, extremeEquilibria, someEquilibrium } from './equilibrium'

const ROUNDS = Number(process.env.PLAYGAUGE_MATRICES ?? 120)

let state = 7
const random = () => (state = (state * 48271) % 2147483647) / 2147483647
const below = (count) => Math.floor(random() * count)

function game(size, gain) {
  const upper = Array.from({ length: size }, () => Array.from({ length: size }, gain))
  return upper.map((row, a) => row.map((_, b) => (a === b ? 0 : a < b ? upper[a][b] : -upper[b][a])))
}

const MATRICES = {
  'any gains': (size) => game(size, () => 2 * random() - 1),
  'tiny gains': (size) => game(size, () => (random() - 0.5) / 10_000),
  'sure wins, losses and ties': (size) => game(size, () => below(3) - 1),
  'mostly ties': (size) => game(size, () => (random() < 0.8 ? 0 : (below(5) - 2) / 10)),
  'copies of a few options': (size) => {
    const few = game(3, () => 2 * random() - 1)
    const copied = Array.from({ length: size }, () => below(3))
    return copied.map((a) => copied.map((b) => few[a][b]))
  },
  'a ladder with shared rungs': (size) => {
    const skills = Array.from({ length: size }, () => below(4) / 4)
    return skills.map((a) => skills.map((b) => a - b))
  },
}

test.each(Object.entries(MATRICES))('no option gains against the equilibrium of %s', (_, make) => {
  for (let round = 0; round < ROUNDS; round++) {
    const payoffs = make(round % 40 === 0 ? 30 : 2 + below(10))
    for (const mix of [someEquilibrium(payoffs), blendOf(extremeEquilibria(payoffs))]) {
      const gains = payoffs.map((row) => row.reduce((sum, gain, at) => sum + gain * mix[at], 0))
      expect(Math.max(...gains)).toBeLessThan(1e-7)
      expect(Math.min(...mix)).toBeGreaterThanOrEqual(0)
      expect(mix.reduce((sum, share) => sum + share)).toBeCloseTo(1, 12)
    }
  }
})

test.each([
  ['a fair game evenly', game(4, () => 0), [1 / 4, 1 / 4, 1 / 4, 1 / 4]],
  [
    'twins alike',
    [
      [0, 0, 1],
      [0, 0, 1],
      [-1, -1, 0],
    ],
    [1 / 2, 1 / 2, 0],
  ],
  [
    'a cycle by the gains opposite',
    [
      [0, 0.1, -0.2],
      [-0.1, 0, 0.3],
      [0.2, -0.3, 0],
    ],
    [1 / 2, 1 / 3, 1 / 6],
  ],
])('shares out %s', (_, payoffs, shares) => {
  expect(blendOf(extremeEquilibria(payoffs))).toEqual(shares.map((share) => expect.closeTo(share, 9)))
})
