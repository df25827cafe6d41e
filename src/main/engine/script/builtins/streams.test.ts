import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Streams } from './streams'

const wrap = (z) => BigInt.asUintN(64, z)
function mix(z) {
  z = wrap((z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n)
  z = wrap((z ^ (z >> 27n)) * 0x94d049bb133111ebn)
  return z ^ (z >> 31n)
}

test('draws as SplitMix64 does in 64 bits, for any seed, name and bound', () => {
  const bound = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 2 ** 32 }))
  const streams = new Streams()
  fc.assert(
    fc.property(
      fc.maxSafeInteger(),
      fc.string({ unit: 'grapheme' }),
      fc.array(bound),
      (seed, name, bounds) => {
        const hash = Buffer.from(name).reduce(
          (sum, byte) => wrap((sum ^ BigInt(byte)) * 0x100000001b3n),
          0xcbf29ce484222325n,
        )
        let state = mix(mix(wrap(BigInt(seed))) ^ hash)
        const next = () => mix((state = wrap(state + 0x9e3779b97f4a7c15n)))
        streams.restart(seed)
        for (const each of [...bounds, 2 ** 32])
          expect(streams.named(name).below(each)).toBe(Number(((next() >> 32n) * BigInt(each)) >> 32n))
        expect(streams.named(name).fraction()).toBe(Number(next() >> 11n) / 2 ** 53)
      },
    ),
    { numRuns: 1000, seed: 1 },
  )
})
