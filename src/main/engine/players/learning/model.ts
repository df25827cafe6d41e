import { exp } from '../../numbers/portable-math'
import type { Decision, Option } from '../decision'
import type { Features } from '../features'
import { combine, hashText } from '../hashing'

/** Hidden units. */
export const WIDTH = 16
const MOST_ROWS = 1024
const PAIR_BITS = 14
const PAIRS = 1 << PAIR_BITS
/** The rows that no feature owns: the hidden units' bias, and their say in an option's score and in the outlook. */
export const ROWS = { bias: 0, score: 1, outlook: 2 }
const FIXED_KEYS = Object.keys(ROWS).map(hashText)
const SLOTS = 4 * MOST_ROWS
const MOST_OFFERS_KEPT = 1000

/** A number's mean and spread are taken from this many of its first values, and then stay as they are. */
const VALUES_TO_SCALE_BY = 2000
/** In spreads. Numbers that are further out are drawn in, so that none swamps the others. */
const FARTHEST = 5
const BANDS_A_SPREAD = 3
/** A band speaks more quietly than its number, since it has fewer plays to go on. */
const BAND_AMOUNT = 0.5
const FIRST_WEIGHT = 0.5

/**
 * Scores an option by what is seen, for situations that were never met. A score is the sum of two parts:
 * a weight for each pair of the option and a feature seen, and one hidden layer over the features of both.
 */
export interface ModelData {
  /** The feature that each row belongs to. */
  keys: Int32Array
  /** `WIDTH` a row. */
  weights: Float32Array
  /** For each row of a number: how many values it has had, their mean, and the sum of their squared distances. */
  scales: Float64Array
  /** The pairs that have a weight, by their hashes. Two may share one. */
  pairKeys: Uint32Array
  pairWeights: Float32Array
}

/** Features as the model takes them. */
export interface Signals {
  rows: number[]
  amounts: number[]
  /** For the pairs, which also tell bands of a number apart. */
  keys: number[]
  keyAmounts: number[]
}

/** What an option adds to its score whatever is seen. It holds until the weights move. */
export interface Offer extends Pick<Option, 'key' | 'identity'> {
  signals: Signals
  /** That of its identity, which gives the hidden units a say of their own in its score. -1 for none. */
  ownRow: number
  score: number
  /** Where it starts in `Model.parts`: `WIDTH` inputs to the hidden units, then `WIDTH` says of theirs. */
  at: number
  /** Of its score, summed by a learner. */
  slope: number
}

/** All that was worked out for one decision, which learning goes back over. */
export interface Appraisal {
  seen: Signals
  offers: Offer[]
  /** Where its hidden units start in `Model.hidden`, `WIDTH` an option. */
  hiddenAt: number
  shares: number[]
}

export class Model {
  readonly weights = new Float32Array(MOST_ROWS * WIDTH)
  readonly pairs = new Float32Array(PAIRS)
  hidden: Float64Array = new Float64Array()
  parts: Float64Array = new Float64Array()
  /** Since they were last forgotten. */
  offers: Offer[] = []
  private readonly offersByHash = new Map<number, Offer>()
  private rowCount = 0
  private readonly keys = new Int32Array(MOST_ROWS)
  private readonly scales = new Float64Array(3 * MOST_ROWS)
  /** Finds a key's row, plus one, by open addressing. */
  private readonly slots = new Uint16Array(SLOTS)
  private readonly shared = new Float64Array(WIDTH)

  /** Only a model with a `seed` takes on new features, whose first weights are drawn from it. */
  constructor(
    data: ModelData | undefined,
    private readonly seed?: number,
  ) {
    for (const key of data?.keys ?? FIXED_KEYS) this.addRow(key)
    // A new model has no preference, and expects nothing.
    this.weights.fill(0, ROWS.score * WIDTH)
    if (!data) return
    this.weights.set(data.weights)
    this.scales.set(data.scales)
    data.pairKeys.forEach((pair, at) => (this.pairs[pair] = data.pairWeights[at]!))
  }

  toData(weights: Float32Array, pairs: Float32Array): ModelData {
    const { rowCount } = this
    const used: number[] = []
    for (let pair = 0; pair < PAIRS; pair++) if (pairs[pair] !== 0) used.push(pair)
    return {
      keys: this.keys.slice(0, rowCount),
      weights: weights.slice(0, rowCount * WIDTH),
      scales: this.scales.slice(0, 3 * rowCount),
      pairKeys: Uint32Array.from(used),
      pairWeights: Float32Array.from(used, (pair) => pairs[pair]!),
    }
  }

  appraise(decision: Decision, hiddenAt = 0): Appraisal {
    const { weights, shared } = this
    const { options } = decision
    if (this.seed === undefined && this.offers.length > MOST_OFFERS_KEPT) this.forgetOffers()
    const hidden = (this.hidden = withRoomFor(hiddenAt + options.length * WIDTH, this.hidden))
    const parts = (this.parts = withRoomFor(2 * WIDTH * (this.offers.length + options.length), this.parts))
    const seen = this.signalsOf(decision.seen, true)
    for (let unit = 0; unit < WIDTH; unit++) shared[unit] = weights[ROWS.bias * WIDTH + unit]!
    this.addRows(seen, shared, 0)
    const offers: Offer[] = []
    const scores: number[] = []
    for (let option = 0, at = hiddenAt; option < options.length; option++, at += WIDTH) {
      const offer = this.offerOf(options[option]!)
      const part = offer.at
      let score = offer.score + this.sumOfPairs(offer.identity, seen)
      for (let unit = 0; unit < WIDTH; unit++) {
        const input = shared[unit]! + parts[part + unit]!
        // The input or else 0, without a branch that the processor could not foresee.
        score += (hidden[at + unit] = (input + Math.abs(input)) / 2) * parts[part + WIDTH + unit]!
      }
      offers.push(offer)
      scores.push(score)
    }
    return { seen, offers, hiddenAt, shares: softmax(scores) }
  }

  forgetOffers(): void {
    this.offers = []
    this.offersByHash.clear()
  }

  sumOfPairs(identity: number, { keys, keyAmounts }: Signals): number {
    let sum = 0
    for (let at = 0; at < keys.length; at++) sum += this.pairs[pairOf(identity, keys[at]!)]! * keyAmounts[at]!
    return sum
  }

  private offerOf({ key, identity, features }: Option): Offer {
    const known = this.offersByHash.get(features.high)
    if (known?.key === key) return known
    const { weights, parts } = this
    const signals = this.signalsOf(features, false)
    const ownRow = this.rowOf(identity, 0)
    const at = 2 * WIDTH * this.offers.length
    for (let unit = 0; unit < WIDTH; unit++) {
      parts[at + unit] = 0
      parts[at + WIDTH + unit] =
        weights[ROWS.score * WIDTH + unit]! + (ownRow < 0 ? 0 : weights[ownRow * WIDTH + unit]!)
    }
    this.addRows(signals, parts, at)
    const offer = { key, identity, signals, ownRow, score: this.sumOfPairs(0, signals), at, slope: 0 }
    this.offers.push(offer)
    this.offersByHash.set(features.high, offer)
    return offer
  }

  private addRows({ rows, amounts }: Signals, sums: Float64Array, start: number): void {
    const { weights } = this
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]! * WIDTH
      const amount = amounts[at]!
      for (let unit = 0; unit < WIDTH; unit++) sums[start + unit]! += amount * weights[row + unit]!
    }
  }

  private signalsOf({ numberKeys, numbers, facts }: Features, withConstant: boolean): Signals {
    const signals: Signals = { rows: [], amounts: [], keys: [], keyAmounts: [] }
    const { rows, amounts, keys, keyAmounts } = signals
    // Many features together start no louder than a few.
    const firstWeight = FIRST_WEIGHT / Math.sqrt(1 + (numbers.length + facts.length) / 4)
    if (withConstant) {
      keys.push(1)
      keyAmounts.push(1)
    }
    for (let at = 0; at < numbers.length; at++) {
      const key = numberKeys[at]!
      const row = this.rowOf(key, firstWeight)
      if (row < 0) continue
      const value = numbers[at]!
      const spread = this.spreadOf(row, value)
      const distance = (value - this.scales[3 * row + 1]!) / spread
      const amount = distance / Math.sqrt(1 + (distance * distance) / (FARTHEST * FARTHEST)) || 0
      const band =
        Number.isInteger(value) && spread < 4 * BANDS_A_SPREAD
          ? 2 * value
          : 2 * Math.floor(BANDS_A_SPREAD * amount) + 1
      rows.push(row)
      amounts.push(amount)
      keys.push(key, combine(key, band))
      keyAmounts.push(amount, BAND_AMOUNT)
    }
    for (const fact of facts) {
      keys.push(fact)
      keyAmounts.push(1)
      const row = this.rowOf(fact, firstWeight)
      if (row < 0) continue
      rows.push(row)
      amounts.push(1)
    }
    return signals
  }

  /** While learning, it first counts the value in. */
  private spreadOf(row: number, value: number): number {
    const { scales } = this
    const at = 3 * row
    // A number that has been constant so far has shown no scale yet.
    if (
      this.seed !== undefined &&
      (scales[at]! < VALUES_TO_SCALE_BY || (scales[at + 2] === 0 && value !== scales[at + 1]))
    ) {
      if (scales[at]! >= VALUES_TO_SCALE_BY) scales[at] = 1
      const distance = value - scales[at + 1]!
      scales[at + 1]! += distance / ++scales[at]!
      scales[at + 2]! += distance * (value - scales[at + 1]!)
    }
    return Math.sqrt(scales[at + 2]! / scales[at]!) || 1
  }

  /** -1 for a feature that it does not know and cannot take on. */
  private rowOf(key: number, firstWeight: number): number {
    const row = this.slots[this.slotOf(key)]! - 1
    if (row >= 0 || this.seed === undefined || this.rowCount === MOST_ROWS) return row
    return this.addRow(key, firstWeight)
  }

  private addRow(key: number, firstWeight = FIRST_WEIGHT): number {
    const row = this.rowCount++
    this.keys[row] = key
    this.slots[this.slotOf(key)] = row + 1
    const drawn = combine(this.seed ?? 0, key)
    for (let unit = 0; unit < WIDTH; unit++)
      this.weights[row * WIDTH + unit] = (2 * firstWeight * combine(drawn, unit)) / 0x8000_0000
    return row
  }

  private slotOf(key: number): number {
    let slot = key & (SLOTS - 1)
    while (this.slots[slot] !== 0 && this.keys[this.slots[slot]! - 1] !== key) slot = (slot + 1) & (SLOTS - 1)
    return slot
  }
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

/** In place. */
function softmax(scores: number[]): number[] {
  let highest = -Infinity
  let total = 0
  for (let at = 0; at < scores.length; at++) highest = Math.max(highest, scores[at]!)
  for (let at = 0; at < scores.length; at++)
    total += scores[at] = scores[at] === highest ? 1 : exp(scores[at]! - highest)
  for (let at = 0; at < scores.length; at++) scores[at]! /= total
  return scores
}
