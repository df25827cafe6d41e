import { exp } from '../../numbers/portable-math'
import type { Decision, Option } from '../decision'
import { combine, hashText } from '../hashing'
import { FeatureRows, MOST_ROWS, Signals, type RowData } from './signals'

/** Hidden units. */
export const WIDTH = 16
const PAIR_BITS = 14
const PAIRS = 1 << PAIR_BITS
/** The rows that no feature owns: the hidden units' bias, and their say in an option's score and in the outlook. */
export const ROWS = { bias: 0, score: 1, outlook: 2 } as const
const FIXED_ROWS: RowData = { keys: Int32Array.from(Object.keys(ROWS), hashText), scales: new Float64Array() }
const MOST_OFFERS_KEPT = 1000
const FIRST_WEIGHT = 0.5

/**
 * Scores an option by what is seen, for situations that were never met. A score is the sum of two parts:
 * a weight for each pair of the option and a feature seen, and one hidden layer over the features of both.
 */
export interface ModelData extends RowData {
  /** `WIDTH` a row. */
  weights: Float32Array
  /** The pairs that have a weight, by their hashes. Two may share one. */
  pairKeys: Uint32Array
  pairWeights: Float32Array
}

/** What an option adds to its score whatever is seen. It holds until the weights move, and is then written over. */
export class Offer {
  key = NaN
  identity = 0
  readonly signals = new Signals()
  /** That of its identity, which gives the hidden units a say of their own in its score. -1 for none. */
  ownRow = -1
  score = NaN
  /** Of its score, summed by a learner. */
  slope = NaN

  /** `at` is where it starts in `Model.parts`: `WIDTH` inputs to the hidden units, then `WIDTH` says of theirs. */
  constructor(readonly at: number) {}
}

/** All that was worked out for one decision, which learning goes back over. It can be written over for another. */
export class Appraisal {
  readonly seen = new Signals()
  /** How many options there are. The lists may be longer. */
  size = 0
  readonly offers: Offer[] = []
  scores: Float64Array = new Float64Array()
  /** How much the model leans to each option, once `lean` has worked that out. */
  leanings: Float64Array = new Float64Array()
  /** Where its hidden units start in `Model.hidden`, `WIDTH` an option. */
  hiddenAt = 0

  /** The softmax of the scores. */
  lean(): Float64Array {
    const { scores, size } = this
    const into = (this.leanings = withRoomFor(size, this.leanings))
    let highest = -Infinity
    let total = 0
    for (let at = 0; at < size; at++) highest = Math.max(highest, scores[at]!)
    for (let at = 0; at < size; at++)
      total += into[at] = scores[at] === highest ? 1 : exp(scores[at]! - highest)
    for (let at = 0; at < size; at++) into[at]! /= total
    return into
  }
}

export class Model {
  readonly weights = new Float32Array(MOST_ROWS * WIDTH)
  readonly pairs = new Float32Array(PAIRS)
  hidden: Float64Array = new Float64Array()
  parts: Float64Array = new Float64Array()
  /** The first `offerCount` were made since they were last forgotten. */
  readonly offers: Offer[] = []
  offerCount = 0
  private readonly offersByHash = new Map<number, Offer>()
  private readonly rows: FeatureRows
  private readonly shared = new Float64Array(WIDTH)

  /** Only a model with a `seed` takes on new features, whose first weights are drawn from it. */
  constructor(
    data: ModelData | undefined,
    private readonly seed?: number,
  ) {
    // Many features together start no louder than a few.
    const onNewRow = (row: number, key: number, together: number): void =>
      this.drawWeights(row, key, FIRST_WEIGHT / Math.sqrt(1 + together / 4))
    this.rows = new FeatureRows(data ?? FIXED_ROWS, seed === undefined ? undefined : onNewRow)
    if (data) {
      this.weights.set(data.weights)
      data.pairKeys.forEach((pair, at) => (this.pairs[pair] = data.pairWeights[at]!))
    } else {
      // The other rows stay at 0, since a new model has no preference and expects nothing.
      this.drawWeights(ROWS.bias, FIXED_ROWS.keys[ROWS.bias]!, FIRST_WEIGHT)
    }
  }

  toData(weights: Float32Array, pairs: Float32Array): ModelData {
    const { keys, scales } = this.rows.toData()
    const used: number[] = []
    for (let pair = 0; pair < PAIRS; pair++) if (pairs[pair] !== 0) used.push(pair)
    return {
      keys,
      weights: weights.slice(0, keys.length * WIDTH),
      scales,
      pairKeys: Uint32Array.from(used),
      pairWeights: Float32Array.from(used, (pair) => pairs[pair]!),
    }
  }

  appraise({ seen: features, options }: Decision, into: Appraisal): void {
    const { weights, shared } = this
    const { seen, offers, hiddenAt } = into
    const size = (into.size = options.length)
    const scores = (into.scores = withRoomFor(size, into.scores))
    if (this.seed === undefined && this.offerCount > MOST_OFFERS_KEPT) this.forgetOffers()
    const hidden = (this.hidden = withRoomFor(hiddenAt + size * WIDTH, this.hidden))
    const parts = (this.parts = withRoomFor(2 * WIDTH * (this.offerCount + size), this.parts))
    this.rows.read(features, true, seen)
    for (let unit = 0; unit < WIDTH; unit++) shared[unit] = weights[ROWS.bias * WIDTH + unit]!
    this.addRows(seen, shared, 0)
    for (let option = 0, at = hiddenAt; option < size; option++, at += WIDTH) {
      const offer = this.offerOf(options[option]!)
      // In a frozen realm, an assignment that has ever lengthened a list stays slow.
      if (option < offers.length) offers[option] = offer
      else offers.push(offer)
      const part = offer.at
      let score = offer.score + this.sumOfPairs(offer.identity, seen)
      for (let unit = 0; unit < WIDTH; unit += 2) {
        const from = part + unit
        score += (hidden[at + unit] = rectified(shared[unit]! + parts[from]!)) * parts[from + WIDTH]!
        score +=
          (hidden[at + unit + 1] = rectified(shared[unit + 1]! + parts[from + 1]!)) * parts[from + WIDTH + 1]!
      }
      scores[option] = score
    }
  }

  forgetOffers(): void {
    this.offerCount = 0
    this.offersByHash.clear()
  }

  sumOfPairs(identity: number, { keys, keyAmounts, keyCount }: Signals): number {
    const { pairs } = this
    let sum = 0
    for (let at = 0; at < keyCount; at++) sum += pairs[pairOf(identity, keys[at]!)]! * keyAmounts[at]!
    return sum
  }

  private offerOf(option: Option): Offer {
    const known = this.offersByHash.get(option.features.high)
    return known?.key === option.key ? known : this.makeOffer(option)
  }

  private makeOffer({ key, identity, features }: Option): Offer {
    const { weights, parts } = this
    const offer = (this.offers[this.offerCount] ??= new Offer(2 * WIDTH * this.offerCount))
    const { signals, at } = offer
    this.offerCount++
    this.rows.read(features, false, signals)
    // As if among endless others, so that its first weights are 0.
    const ownRow = this.rows.rowOf(identity, Infinity)
    for (let unit = 0; unit < WIDTH; unit++) {
      parts[at + unit] = 0
      parts[at + WIDTH + unit] =
        weights[ROWS.score * WIDTH + unit]! + (ownRow < 0 ? 0 : weights[ownRow * WIDTH + unit]!)
    }
    this.addRows(signals, parts, at)
    offer.key = key
    offer.identity = identity
    offer.ownRow = ownRow
    offer.score = this.sumOfPairs(0, signals)
    offer.slope = 0
    this.offersByHash.set(features.high, offer)
    return offer
  }

  /** Four units at a time, whose sums then stay in registers. */
  private addRows({ rows, amounts, rowCount }: Signals, sums: Float64Array, start: number): void {
    const { weights } = this
    for (let unit = 0; unit < WIDTH; unit += 4) {
      const to = start + unit
      let first = sums[to]!
      let second = sums[to + 1]!
      let third = sums[to + 2]!
      let fourth = sums[to + 3]!
      for (let at = 0; at < rowCount; at++) {
        const from = rows[at]! * WIDTH + unit
        const amount = amounts[at]!
        first += amount * weights[from]!
        second += amount * weights[from + 1]!
        third += amount * weights[from + 2]!
        fourth += amount * weights[from + 3]!
      }
      sums[to] = first
      sums[to + 1] = second
      sums[to + 2] = third
      sums[to + 3] = fourth
    }
  }

  private drawWeights(row: number, key: number, loudness: number): void {
    const drawn = combine(this.seed ?? 0, key)
    for (let unit = 0; unit < WIDTH; unit++)
      this.weights[row * WIDTH + unit] = (2 * loudness * combine(drawn, unit)) / 0x8000_0000
  }
}

/** The input or else 0, without a branch that the processor could not foresee. */
function rectified(input: number): number {
  return (input + Math.abs(input)) * 0.5
}

/** The same array if it is long enough, and otherwise a longer copy. */
export function withRoomFor(length: number, array: Float64Array): Float64Array {
  if (length <= array.length) return array
  const longer = new Float64Array(2 * length)
  longer.set(array)
  return longer
}

export function pairOf(identity: number, key: number): number {
  return Math.imul(identity ^ key, 0x9e3779b1) >>> (32 - PAIR_BITS)
}
