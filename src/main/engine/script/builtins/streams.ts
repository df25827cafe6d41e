// SplitMix64, as in the rules. V8 does BigInt arithmetic in registers, but only where each result is cut to
// 64 bits and goes into a typed array. Passing one to a function, or to `Number`, is many times slower.

import { streamHash } from '../../rules/layout'
import { rollDice, type Dice } from './dice'
import type { DrawSource, DrawSources } from './draw-source'

const { imul } = Math

const TWO_16 = 0x1_0000
const TWO_21 = 0x20_0000
const TWO_32 = 0x1_0000_0000
const TWO_53 = 0x20_0000_0000_0000
/** Streams are kept from play to play only to save hashing their names again. */
const MOST_STREAMS_KEPT = 10_000
const FEW = 4

/** The number being mixed, and the same memory as two 32-bit numbers. */
const word = new BigUint64Array(1)
const halves = new Int32Array(word.buffer)
const LOW = 0
const HIGH = 1

export class Stream implements DrawSource {
  /** The play for which the state was last started. */
  play = 0
  private readonly state = new BigUint64Array(1)
  private readonly hash: BigUint64Array

  constructor(readonly name: string) {
    this.hash = BigUint64Array.of(streamHash(name))
  }

  start(mixedSeed: BigUint64Array): void {
    word[0] = mixedSeed[0]! ^ this.hash[0]!
    mixWord()
    this.state[0] = word[0]
  }

  below(bound: number): number {
    this.advance()
    const high = halves[HIGH]!
    if (bound >= TWO_16) return scaledWidely(high, bound)
    return (imul(high >>> 16, bound) + (imul(high & 0xffff, bound) >>> 16)) >>> 16
  }

  fraction(): number {
    this.advance()
    return ((halves[HIGH]! >>> 0) * TWO_21 + (halves[LOW]! >>> 11)) / TWO_53
  }

  isBelow(share: number, whole: number): boolean {
    return this.fraction() * whole < share
  }

  isAmong(share: number, whole: number): boolean {
    return this.below(whole) < share
  }

  total(count: number, sides: number): number {
    let total = count
    for (let die = 0; die < count; die++) total += this.below(sides)
    return total
  }

  roll(dice: Dice): number {
    return rollDice(dice, this)
  }

  pick(list: unknown[]): unknown {
    return list[this.below(list.length)]
  }

  weighted(weights: readonly unknown[], total: number, isWhole: boolean): number {
    const draw = isWhole ? this.below(total) : this.fraction() * total
    let sum = 0
    for (let at = 0; at < weights.length; at++) if ((sum += Number(weights[at])) > draw) return at
    // Rounding can leave a draw at the very total.
    return weights.findLastIndex((weight) => Number(weight) > 0)
  }

  shuffle(list: unknown[]): void {
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.below(last + 1)
      const held = list[last]
      list[last] = list[other]
      list[other] = held
    }
  }

  private advance(): void {
    word[0] = this.state[0] = BigInt.asUintN(64, this.state[0]! + 0x9e3779b97f4a7c15n)
    mixWord()
  }
}

/** The streams of the play under way. Each starts at its first use. */
export class Streams implements DrawSources {
  wasUsed = false
  /** The first few streams, which are quicker to find here than in the map. */
  private readonly few: Stream[] = []
  private readonly byName = new Map<string, Stream>()
  private readonly mixedSeed = new BigUint64Array(1)
  private play = 0

  restart(seed: number): void {
    if (this.byName.size > MOST_STREAMS_KEPT) this.byName.clear()
    this.play++
    halves[LOW] = seed
    halves[HIGH] = Math.floor(seed / TWO_32)
    mixWord()
    this.mixedSeed[0] = word[0]!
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

function mixWord(): void {
  let z = BigInt.asUintN(64, word[0]!)
  z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n)
  z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn)
  word[0] = BigInt.asUintN(64, z ^ (z >> 31n))
}

/** `high` × `bound` ÷ 2^32, rounded down, in two steps whose products are small enough to be exact. */
function scaledWidely(high: number, bound: number): number {
  return Math.floor(((high >>> 16) * bound + Math.floor(((high & 0xffff) * bound) / TWO_16)) / TWO_16)
}
