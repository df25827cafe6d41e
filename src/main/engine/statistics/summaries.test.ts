import fc from 'fast-check'
import { expect, test } from 'vitest'
import { histogramOf, percentilesOf, spreadOf } from './distribution'
import { floorDivide } from './integers'
import { roundedMeanInterval, wilsonPermille } from './intervals'
import { addTally, flatten, joinTallies, momentsOf, tallyOf } from './tally'

const SEEDED = { seed: 1 }
const samples = fc.oneof(
  ...[fc.constant(-4), fc.integer({ min: -20, max: 20 }), fc.integer(), fc.maxSafeInteger()].map((value) =>
    fc.array(value, { minLength: 1, maxLength: 120, size: 'max' }),
  ),
)
const tally = (values) => tallyOf(Float64Array.from(values))
const total = (numbers) => numbers.reduce((sum, each) => sum + BigInt(each), 0n)

test('division rounds down, whatever the signs', () => {
  for (let a = -9; a <= 9; a++) {
    for (const b of [-4, -3, -1, 1, 3, 4])
      expect(floorDivide(BigInt(a), BigInt(b))).toBe(BigInt(Math.floor(a / b)))
  }
})

test('a tally counts each value, however the plays were split', () => {
  const property = fc.property(samples, fc.nat(120), (values, cut) => {
    const parts = []
    for (const part of [values.slice(0, cut), values.slice(cut, 2 * cut), values.slice(2 * cut)])
      addTally(parts, tally(part))
    const merged = joinTallies(parts)
    const distinct = [...new Set(values)].sort((a, b) => a - b)
    expect([...flatten(merged).values]).toEqual(distinct)
    expect([...flatten(merged).counts]).toEqual(
      distinct.map((value) => values.filter((each) => each === value).length),
    )
    const sumOfSquares = total(values.map((value) => BigInt(value) ** 2n))
    expect(momentsOf(merged)).toEqual({ count: values.length, sum: total(values), sumOfSquares })
  })
  fc.assert(property, SEEDED)
})

test.each([
  ['whole numbers', (draw) => draw % 1e9],
  ['huge ones', (draw) => (draw - 1e9) * 4e6],
  ['decimals', (draw) => draw / 7],
])('a tally of many pages of %s gives what the sorted list does', (_, valueOf) => {
  let state = 1
  const values = Float64Array.from({ length: 150_000 }, (_, at) =>
    valueOf(at % 200 === 0 ? 5 : (state = (state * 48271) % 2147483647)),
  )
  const parts = []
  for (let at = 0; at < values.length; at += 10_000) addTally(parts, tally(values.subarray(at, at + 10_000)))
  const [merged, sorted] = [joinTallies(parts), [...values.sort()]]
  expect(merged.length).toBe(3)
  expect(percentilesOf(merged)).toMatchObject({
    min: sorted[0],
    p50: sorted[74_999],
    p95: sorted[142_499],
    max: sorted.at(-1),
  })
  expect(spreadOf(merged).mean / (sorted.reduce((a, b) => a + b) / sorted.length)).toBeCloseTo(1, 9)
  const { start, width, counts } = histogramOf(merged)
  expect(counts[0] + counts[1]).toBe(sorted.findIndex((value) => value >= start + 2 * width))
  if (!sorted.every(Number.isInteger)) return
  const sumOfSquares = total(sorted.map((value) => BigInt(value) ** 2n))
  expect(momentsOf(merged)).toEqual({ count: sorted.length, sum: total(sorted), sumOfSquares })
})

test('a percentile is the least value with that share of the plays at or below it', () => {
  const property = fc.property(samples, (values) => {
    const covers = (percent) => (value) =>
      100 * values.filter((each) => each <= value).length >= percent * values.length
    const percentiles = [5, 25, 50, 75, 95].map((percent) => [
      `p${percent}`,
      Math.min(...values.filter(covers(percent))),
    ])
    const ends = { min: Math.min(...values), max: Math.max(...values) }
    expect(percentilesOf(tally(values))).toEqual({ ...ends, ...Object.fromEntries(percentiles) })
  })
  fc.assert(property, SEEDED)
})

test('a histogram has at most 40 round bins, which hold every play', () => {
  const property = fc.property(samples, (values) => {
    const { start, width, counts } = histogramOf(tally(values))
    const edge = (bin) => BigInt(start) + BigInt(bin) * BigInt(width)
    expect(counts).toEqual(
      counts.map((_, bin) => values.filter((v) => v >= edge(bin) && v < edge(bin + 1)).length),
    )
    expect(Number(total(counts))).toBe(values.length)
    expect(counts.length).toBeLessThanOrEqual(40)
    expect(String(width)).toMatch(/^[125]0*$/)
  })
  fc.assert(property, SEEDED)
})

test('a histogram of decimals starts on a round number, and holds every play at any scale', () => {
  expect(histogramOf(tally([0.1, 0.3, 0.3, 2.95]))).toMatchObject({
    start: 0.1,
    width: 0.1,
    counts: { 0: 1, 2: 2, 28: 1 },
  })
  const doubles = fc.array(fc.double({ noNaN: true, noDefaultInfinity: true }), { minLength: 1 })
  const property = fc.property(doubles, (values) => {
    const { counts } = histogramOf(tally([0.5, ...values]))
    expect([Number(total(counts)), counts.length <= 40]).toEqual([values.length + 1, true])
  })
  fc.assert(property, SEEDED)
})

test('a Wilson interval holds the rates that a score test does not reject, rounded outward', () => {
  const grid = Array.from({ length: 1001 }, (_, permille) => permille)
  for (const [hits, trials] of [
    [0, 1],
    [1, 1],
    [0, 32],
    [1, 29],
    [16, 32],
    [81, 263],
    [999, 1000],
    [67_005, 100_000],
  ]) {
    const score = (permille) =>
      (hits - (trials * permille) / 1000) / Math.sqrt((trials * permille * (1000 - permille)) / 1e6)
    expect(wilsonPermille(hits, trials)).toEqual({
      low: grid.findLast((permille) => score(permille) >= 1.959964) ?? 0,
      high: grid.find((permille) => score(permille) <= -1.959964) ?? 1000,
    })
  }
})

test('the interval of a mean is rounded outward, and survives large values', () => {
  // The mean is 5 and its standard error √(32 / 7 / 8) = 0.755929, so two of them are 1.511858.
  const values = [2, 4, 4, 4, 5, 5, 7, 9]
  const around = (offset, scale) =>
    roundedMeanInterval(momentsOf(tally(values.map((value) => value + offset))), 2, scale)
  expect(around(0, 1000)).toEqual({ low: 3488, high: 6512 })
  expect(around(-10, 1)).toEqual({ low: -7, high: -3 })
  expect(around(2 ** 52, 1)).toEqual({ low: 2 ** 52 + 3, high: 2 ** 52 + 7 })
})
