import type { Decision } from '../decision'
import { hashText } from '../hashing'
import { drawByShares, GoalScale, type Credit, type Dice, type Learner } from './learner'
import { Appraisal, Model, pairOf, ROWS, WIDTH, withRoomFor, type ModelData, type Offer } from './model'
import type { Signals } from './signals'
import { Weights } from './weights'

const EFFORT = { decision: 60, signal: 10 }
const DECISIONS_A_STEP = 48
const RATES = { weights: 0.15, pairs: 0.3 }
/** The pull towards taking all options alike, which keeps each being tried. It fades as the steps go by. */
const CAUTION = { first: 0.1, steps: 50, least: 0.01 }
/** An inherited model moves more slowly, and is only as cautious as after some steps, or it would forget what it knows. */
const INHERITED = { pace: 0.4, steps: 500 }
/** How much the outlook's errors shape the hidden layer, beside the choices. */
const OUTLOOK_WEIGHT = 0.5
/** The outlook is this share of what its weights add up to, so that it moves more gently than the scores. */
const OUTLOOK_SCALE = 0.3
/** Stands where an option's identity does in the pairs of the outlook. */
const OUTLOOK = hashText('(outlook)')
/** The rest of a longer play is made at random, which bounds the memory that it takes. */
const MOST_OPTIONS_A_PLAY = 200_000

/** One decision of the play under way. */
class Step {
  readonly appraisal = new Appraisal()
  taken = 0
  /** The goal that it expected, in spreads from the mean. */
  outlook = NaN
}

/** Trains a model by policy gradient: what was taken in a play that went better than its outlook becomes likelier. */
export class ModelLearner implements Learner {
  effort = 0
  private readonly model: Model
  private readonly weights: Weights
  private readonly pairs: Weights
  readonly scale = new GoalScale()
  private readonly surprises = new GoalScale()
  /** The first `decisions` are of this play, and the rest wait to be written over. */
  private readonly path: Step[] = []
  private decisions = 0
  private hiddenUsed = 0
  private sinceStep = 0
  private steps: number
  /** The slopes of the model's `parts`, and of what all the options of a decision share. */
  private ofParts: Float64Array = new Float64Array()
  private readonly ofShared = new Float64Array(WIDTH)

  constructor(
    private readonly dice: Dice,
    private readonly credit: Credit,
    inherited?: ModelData,
  ) {
    this.model = new Model(inherited, Math.floor(dice.fraction() * 0x8000_0000))
    const pace = inherited ? INHERITED.pace : 1
    this.weights = new Weights(this.model.weights, WIDTH, pace * RATES.weights)
    this.pairs = new Weights(this.model.pairs, 1, pace * RATES.pairs)
    this.steps = inherited ? INHERITED.steps : 0
  }

  choose(decision: Decision, isLapse: boolean): number {
    const { length } = decision.options
    if (isLapse || this.hiddenUsed > MOST_OPTIONS_A_PLAY * WIDTH)
      return Math.floor(length * this.dice.fraction())
    const step = (this.path[this.decisions++] ??= new Step())
    const { appraisal } = step
    appraisal.hiddenAt = this.hiddenUsed
    this.hiddenUsed += length * WIDTH
    this.model.appraise(decision, appraisal)
    step.taken = drawByShares(appraisal.lean(), length, this.dice)
    step.outlook = this.outlookOf(appraisal)
    const { rowCount } = appraisal.seen
    this.effort += EFFORT.decision + EFFORT.signal * (rowCount + length * (2 + rowCount / 4))
    return step.taken
  }

  endPlay(goal: number): void {
    this.scale.add(goal)
    const { mean, spread } = this.scale
    this.sinceStep += this.decisions
    if (spread === 0) this.decisions = 0
    this.ofParts = withRoomFor(this.model.parts.length, this.ofParts)
    const caution = Math.max(CAUTION.least, CAUTION.first / Math.sqrt(1 + this.steps / CAUTION.steps))
    const { trust, worthOfADecision } = this.credit
    let outcome = (goal - worthOfADecision * (this.decisions - 1) - mean) / spread
    while (this.decisions > 0) {
      const step = this.path[--this.decisions]!
      const surprise = outcome - step.outlook
      this.surprises.add(surprise)
      this.learn(step, surprise / (this.surprises.spread || 1), surprise, caution)
      outcome += trust * (step.outlook - outcome) + worthOfADecision / spread
    }
    this.hiddenUsed = 0
    if (this.sinceStep < DECISIONS_A_STEP) return
    this.sinceStep = 0
    if (spread > 0) this.steps++
    for (let at = 0; at < this.model.offerCount; at++) this.passOn(this.model.offers[at]!)
    this.model.forgetOffers()
    this.weights.step()
    this.pairs.step()
  }

  toData(): ModelData {
    return this.model.toData(this.weights.averaged(), this.pairs.averaged())
  }

  private outlookOf({ seen, size, leanings: shares, hiddenAt }: Appraisal): number {
    const { hidden, weights } = this.model
    let outlook = this.model.sumOfPairs(OUTLOOK, seen)
    for (let option = 0, at = hiddenAt; option < size; option++, at += WIDTH) {
      let sum = 0
      for (let unit = 0; unit < WIDTH; unit++)
        sum += hidden[at + unit]! * weights[ROWS.outlook * WIDTH + unit]!
      outlook += shares[option]! * sum
    }
    return OUTLOOK_SCALE * outlook
  }

  private learn({ appraisal, taken }: Step, advantage: number, surprise: number, caution: number): void {
    const { seen, size, offers, leanings: shares, hiddenAt } = appraisal
    const { hidden, weights, parts } = this.model
    const { ofParts, ofShared } = this
    const { slopes } = this.weights
    const outlook = this.weights.touch(ROWS.outlook)
    for (let unit = 0; unit < WIDTH; unit++) ofShared[unit] = 0
    for (let option = 0, at = hiddenAt; option < size; option++, at += WIDTH) {
      const offer = offers[option]!
      const part = offer.at
      const share = shares[option]!
      const forScore = advantage * (Number(option === taken) - share) + caution * (1 / size - share)
      const forOutlook = OUTLOOK_WEIGHT * surprise * share
      for (let unit = 0; unit < WIDTH; unit++) {
        const active = hidden[at + unit]!
        // Nothing passes through a unit that was silent. Skipping it would be a branch that is hard to foresee.
        const forInput =
          +(active > 0) * (forScore * parts[part + WIDTH + unit]! + forOutlook * weights[outlook + unit]!)
        ofParts[part + unit]! += forInput
        ofShared[unit]! += forInput
        ofParts[part + WIDTH + unit]! += forScore * active
        slopes[outlook + unit]! += forOutlook * active
      }
      offer.slope += forScore
      this.addToPairs(offer.identity, seen, forScore)
    }
    this.addToRow(ROWS.bias, 1, ofShared, 0)
    this.addToRows(seen, ofShared, 0)
    this.addToPairs(OUTLOOK, seen, surprise)
  }

  /** From an offer's parts to the weights that they were made of. */
  private passOn({ signals, ownRow, at, slope }: Offer): void {
    const { ofParts } = this
    this.effort += EFFORT.signal * (2 + signals.rowCount)
    this.addToRows(signals, ofParts, at)
    this.addToPairs(0, signals, slope)
    this.addToRow(ROWS.score, 1, ofParts, at + WIDTH)
    if (ownRow >= 0) this.addToRow(ownRow, 1, ofParts, at + WIDTH)
    for (let unit = 0; unit < 2 * WIDTH; unit++) ofParts[at + unit] = 0
  }

  private addToRows({ rows, amounts, rowCount }: Signals, ofUnits: Float64Array, start: number): void {
    for (let at = 0; at < rowCount; at++) this.addToRow(rows[at]!, amounts[at]!, ofUnits, start)
  }

  private addToRow(row: number, amount: number, ofUnits: Float64Array, start: number): void {
    const { slopes } = this.weights
    const at = this.weights.touch(row)
    for (let unit = 0; unit < WIDTH; unit++) slopes[at + unit]! += amount * ofUnits[start + unit]!
  }

  private addToPairs(identity: number, { keys, keyAmounts, keyCount }: Signals, slope: number): void {
    const { pairs } = this
    for (let at = 0; at < keyCount; at++)
      pairs.slopes[pairs.touch(pairOf(identity, keys[at]!))]! += slope * keyAmounts[at]!
  }
}
