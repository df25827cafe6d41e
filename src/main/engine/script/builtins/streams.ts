// SplitMix64, as in the rules. BigInt is far too slow here, so each 64-bit number is two 32-bit halves.

import { streamHash } from '../../rules/layout'

const { imul } = Math

const TWO_32 = 0x1_0000_0000
const TWO_53 = 0x20_0000_0000_0000
const TWO_21 = 0x20_0000
/** Streams are kept from play to play only to save hashing their names again. */
const MOST_STREAMS_KEPT = 10_000
const FEW = 4

interface Halves {
  high: number
  low: number
}

/** The result of the last `mix`. */
const mixed: Halves = { high: 0, low: 0 }

export class Stream {
  /** The play for which the state was last started. */
  play = 0
  private readonly state = { high: 0, low: 0 }
  private readonly hash: Halves

  constructor(readonly name: string) {
    this.hash = hashOf(name)
  }

  start(mixedSeed: Halves): void {
    mix(mixedSeed.high ^ this.hash.high, mixedSeed.low ^ this.hash.low)
    this.state.high = mixed.high
    this.state.low = mixed.low
  }

  /** A whole number from 0 to `bound` - 1, for a bound from 1 to 2^32. */
  below(bound: number): number {
    this.advance()
    const high = mixed.high
    if (bound <= 0xffff) return (imul(high >>> 16, bound) + (imul(high & 0xffff, bound) >>> 16)) >>> 16
    return (bound === TWO_32 ? high : highOfProduct(high, bound)) >>> 0
  }

  /** At least 0 and less than 1. */
  fraction(): number {
    this.advance()
    return ((mixed.high >>> 0) * TWO_21 + (mixed.low >>> 11)) / TWO_53
  }

  private advance(): void {
    const { state } = this
    const low = (state.low + 0x7f4a7c15) | 0
    const high = (state.high + 0x9e3779b9 + (low >>> 0 < 0x7f4a7c15 ? 1 : 0)) | 0
    state.high = high
    state.low = low
    mix(high, low)
  }
}

/** The streams of the play under way. Each starts at its first use. */
export class Streams {
  wasUsed = false
  /** The first few streams, which are quicker to find here than in the map. */
  private readonly few: Stream[] = []
  private readonly byName = new Map<string, Stream>()
  private readonly mixedSeed = { high: 0, low: 0 }
  private play = 0

  restart(seed: number): void {
    if (this.byName.size > MOST_STREAMS_KEPT) this.byName.clear()
    this.play++
    mix(Math.floor(seed / TWO_32) | 0, seed | 0)
    this.mixedSeed.high = mixed.high
    this.mixedSeed.low = mixed.low
  }

  named(name: string): Stream {
    const stream = this.find(name)
    if (stream.play !== this.play) {
      stream.play = this.play
      stream.start(this.mixedSeed)
      this.wasUsed = true
    }
    return stream
  }

  private find(name: string): Stream {
    const { few } = this
    for (let at = 0; at < few.length; at++) if (few[at]!.name === name) return few[at]!
    return this.byName.get(name) ?? this.add(new Stream(name))
  }

  private add(stream: Stream): Stream {
    if (this.few.length < FEW) this.few.push(stream)
    else this.byName.set(stream.name, stream)
    return stream
  }
}

function mix(high: number, low: number): void {
  low ^= (low >>> 30) | (high << 2)
  high ^= high >>> 30
  high = (highOfProduct(low, 0x1ce4e5b9) + imul(low, 0xbf58476d) + imul(high, 0x1ce4e5b9)) | 0
  low = imul(low, 0x1ce4e5b9)
  low ^= (low >>> 27) | (high << 5)
  high ^= high >>> 27
  high = (highOfProduct(low, 0x133111eb) + imul(low, 0x94d049bb) + imul(high, 0x133111eb)) | 0
  low = imul(low, 0x133111eb)
  mixed.low = low ^ ((low >>> 31) | (high << 1))
  mixed.high = high ^ (high >>> 31)
}

/** The upper 32 bits of the product of two unsigned 32-bit numbers. */
function highOfProduct(a: number, b: number): number {
  const lower = (imul(a >>> 16, b & 0xffff) + (imul(a & 0xffff, b & 0xffff) >>> 16)) | 0
  const upper = (imul(a & 0xffff, b >>> 16) + (lower & 0xffff)) | 0
  return (imul(a >>> 16, b >>> 16) + (lower >>> 16) + (upper >>> 16)) | 0
}

function hashOf(name: string): Halves {
  const hash = streamHash(name)
  return { high: Number(hash >> 32n), low: Number(BigInt.asIntN(32, hash)) }
}
