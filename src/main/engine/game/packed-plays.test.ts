import fc from 'fast-check'
import { expect, test } from 'vitest'
import { batchOf } from './batch'
import { samePlays, unpackPlays } from './packed-plays'
import { outputReader } from './plays'
import { playsFrom } from './testing/plays'

const packed = (plays) =>
  batchOf(plays, { inputs: { params: [], tables: [] }, seeds: { first: 1, length: plays.count } }).packed
const integers = (columns) => ({
  count: columns[0].length,
  names: ['骰'],
  columns: columns.map((column, at) => ({
    name: `n${at}`,
    type: 'integer',
    cells: Float64Array.from(column),
  })),
})
const pack = (...columns) => packed(integers(columns))

test('plays come back as they went in, at the edge of every width and at any alignment', () => {
  const spans = [0, 1, 2, 255, 256, 65_535, 65_536, 2 ** 32 - 1, 2 ** 32, 2 ** 52]
  const property = fc.property(fc.integer(), fc.array(fc.nat(), { maxLength: 30 }), (base, draws) => {
    const columns = spans.map((span) =>
      [span, 0, ...draws.map((draw) => draw % (span + 1))].map((n) => base + n),
    )
    columns.push(columns[0].map((_, row) => (row % 2 ? 1 : -1) * Number.MAX_SAFE_INTEGER))
    const unpacked = unpackPlays(Uint8Array.of(0, ...pack(...columns)).subarray(1))
    expect(unpacked).toEqual(integers(columns))
  })
  fc.assert(property, { seed: 1, numRuns: 50 })
})

test('a boolean takes a bit a play, and a constant nothing', () => {
  const column = (valueAt) => Array.from({ length: 8000 }, (_, row) => valueAt(row))
  expect(pack(column((row) => row % 2)).length - pack(column(() => 0)).length).toBe(1000)
  expect(pack(column(() => 2 ** 40)).length).toBeLessThan(130)
})

test('a header that claims too many plays is refused before memory is taken', () => {
  const header = new TextEncoder().encode(
    JSON.stringify({ count: 2 ** 31, names: [], columns: [{ base: 0, bits: 0 }] }),
  )
  expect(() => unpackPlays(Uint8Array.of(header.length, 0, 0, 0, ...header))).toThrow('impossible count')
})

test('decimals, lists, records and missing values come back as they went in', () => {
  const number = fc.oneof(
    fc.integer({ min: 0, max: 255 }),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((n) => n + 0),
  )
  const name = fc.constantFrom('rat', '骰', '')
  const types = {
    on: fc.boolean(),
    n: number,
    few: fc.nat(1),
    foe: name,
    hits: fc.array(number),
    deck: fc.array(name, { minLength: 1 }),
    uses: fc.dictionary(name, number, { noNullPrototype: true }),
  }
  const play = fc.record(
    Object.fromEntries(Object.entries(types).map(([key, type]) => [key, fc.option(type)])),
  )
  const property = fc.property(fc.array(play, { minLength: 1 }), (plays) => {
    const unpacked = unpackPlays(packed(playsFrom(plays)))
    for (const output of Object.keys(types)) {
      expect(plays.map((_, at) => outputReader(unpacked, output)(at))).toEqual(
        plays.map((each) => each[output]),
      )
    }
  })
  fc.assert(property, { seed: 1 })
})

test("plays of format 1 take the names of the run's outputs, and equal the same plays packed today", () => {
  const header = new TextEncoder().encode(
    JSON.stringify({ count: 3, names: ['骰'], columns: [{ base: 5, bits: 8 }] }),
  )
  const old = Uint8Array.of(header.length, 0, 0, 0, ...header, 0, 2, 9)
  expect(unpackPlays(old, [{ name: 'n0', type: 'integer' }])).toEqual(integers([[5, 7, 14]]))
  expect([samePlays(old, pack([5, 7, 14])), samePlays(old, pack([5, 7, 15]))]).toEqual([true, false])
})
