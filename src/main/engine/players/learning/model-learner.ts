import type { Decision } from '../decision'
import { hashText } from '../hashing'
import { drawByShares, GoalScale, type Dice, type Learner } from './learner'
import { Model, pairOf, ROWS, WIDTH, type Appraisal, type Signals, type ModelData } from './model'
import { Weights } from './weights'

const EFFORT = { decision: 60, signal: 10 }
const DECISIONS_A_STEP = 48
const RATES = { weights: 0.15, pairs: 0.3 }
/** The pull towards taking all options alike, which keeps each being tried. It fades as the steps go by. */
const CAUTION = { first: 0.1, steps: 50, least: 0.01 }
/** How much the outlook's errors shape the hidden layer, beside the choices. */
const OUTLOOK_WEIGHT = 0.5
/** The outlook is this share of what its weights add up to, so that it moves more gently than the scores. */
const OUTLOOK_SCALE = 0.3
/** Stands where an option's identity does in the pairs of the outlook. */
const OUTLOOK = hashText('(outlook)')
/** The rest of a longer play teaches nothing, which bounds the memory that it takes. */
const MOST_OPTIONS_A_PLAY = 200_000

interface Step {
  appraisal: Appraisal
  taken: number
  /** The goal that it expected, in spreads from the mean. */
  outlook: number
}

/**
 * Trains a model by policy gradient: what was taken in a play that went better than its outlook becomes likelier.
 * `trust` is how far a decision is judged by the outlook at the next one, and not by how the play ended.
 */
export class ModelLearner implements Learner {
  effort = 0
  private readonly model: Model
  private readonly weights: Weights
  private readonly pairs: Weights
  readonly scale = new GoalScale()
  private readonly surprises = new GoalScale()
  private readonly path: Step[] = []
  private hiddenUsed = 0
  private sinceStep = 0
  private steps = 0
  private readonly ofOption = new Float64Array(WIDTH)
  private readonly ofAll = new Float64Array(WIDTH)

  constructor(
    private readonly dice: Dice,
    private readonly trust: number,
    inherited?: ModelData,
  ) {
    this.model = new Model(inherited, Math.floor(dice.fraction() * 0x8000_0000))
    this.weights = new Weights(this.model.weights, WIDTH, RATES.weights, inherited !== undefined)
    this.pairs = new Weights(this.model.pairs, 1, RATES.pairs, inherited !== undefined)
  }

  choose(decision: Decision): number {
    const appraisal = this.model.appraise(decision, this.hiddenUsed)
    const { seen, options, shares } = appraisal
    const taken = drawByShares(shares, shares.length, this.dice)
    this.effort +=
      EFFORT.decision +
      EFFORT.signal *
        (seen.rows.length + options.length * (2 + options[0]!.signals.rows.length + seen.rows.length / 4))
    if (this.hiddenUsed > MOST_OPTIONS_A_PLAY * WIDTH) return taken
    this.hiddenUsed += options.length * WIDTH
    this.path.push({ appraisal, taken, outlook: this.outlookOf(appraisal) })
    return taken
  }

  endPlay(goal: number): void {
    this.scale.add(goal)
    const { mean, spread } = this.scale
    if (spread === 0) this.path.length = 0
    const caution = Math.max(CAUTION.least, CAUTION.first / Math.sqrt(1 + this.steps / CAUTION.steps))
    let outcome = (goal - mean) / spread
    this.sinceStep += this.path.length
    for (let step = this.path.pop(); step; step = this.path.pop()) {
      const surprise = outcome - step.outlook
      this.surprises.add(surprise)
      this.learn(step, surprise / (this.surprises.spread || 1), surprise, caution)
      outcome += this.trust * (step.outlook - outcome)
    }
    this.hiddenUsed = 0
    if (this.sinceStep < DECISIONS_A_STEP) return
    this.sinceStep = 0
    this.steps++
    this.weights.step()
    this.pairs.step()
  }

  toData(): ModelData {
    return this.model.toData(this.weights.averaged(), this.pairs.averaged())
  }

  private outlookOf({ seen, shares, hiddenAt }: Appraisal): number {
    const { hidden, weights } = this.model
    let outlook = this.model.sumOfPairs(OUTLOOK, seen)
    for (let option = 0, at = hiddenAt; option < shares.length; option++, at += WIDTH) {
      let sum = 0
      for (let unit = 0; unit < WIDTH; unit++)
        sum += hidden[at + unit]! * weights[ROWS.outlook * WIDTH + unit]!
      outlook += shares[option]! * sum
    }
    return OUTLOOK_SCALE * outlook
  }

  private learn({ appraisal, taken }: Step, advantage: number, surprise: number, caution: number): void {
    const { seen, options, shares, hiddenAt } = appraisal
    const { hidden, weights } = this.model
    const { ofOption, ofAll } = this
    const { slopes } = this.weights
    const score = this.weights.touch(ROWS.score)
    const outlook = this.weights.touch(ROWS.outlook)
    for (let unit = 0; unit < WIDTH; unit++) ofAll[unit] = 0
    for (let option = 0, at = hiddenAt; option < options.length; option++, at += WIDTH) {
      const { signals, identity, ownRow } = options[option]!
      const share = shares[option]!
      const forScore = advantage * (Number(option === taken) - share) + caution * (1 / options.length - share)
      const forOutlook = OUTLOOK_WEIGHT * surprise * share
      const own = ownRow < 0 ? -1 : this.weights.touch(ownRow)
      for (let unit = 0; unit < WIDTH; unit++) {
        const active = hidden[at + unit]!
        slopes[score + unit]! += forScore * active
        slopes[outlook + unit]! += forOutlook * active
        if (own >= 0) slopes[own + unit]! += forScore * active
        const say = weights[score + unit]! + (own < 0 ? 0 : weights[own + unit]!)
        ofAll[unit]! += ofOption[unit] =
          Number(active > 0) * (forScore * say + forOutlook * weights[outlook + unit]!)
      }
      this.addToRows(signals, ofOption)
      this.addToPairs(identity, seen, forScore)
      this.addToPairs(0, signals, forScore)
    }
    const bias = this.weights.touch(ROWS.bias)
    for (let unit = 0; unit < WIDTH; unit++) slopes[bias + unit]! += ofAll[unit]!
    this.addToRows(seen, ofAll)
    this.addToPairs(OUTLOOK, seen, surprise)
  }

  private addToRows({ rows, amounts }: Signals, ofUnits: Float64Array): void {
    const { slopes } = this.weights
    for (let at = 0; at < rows.length; at++) {
      const row = this.weights.touch(rows[at]!)
      const amount = amounts[at]!
      for (let unit = 0; unit < WIDTH; unit++) slopes[row + unit]! += amount * ofUnits[unit]!
    }
  }

  private addToPairs(identity: number, { keys, keyAmounts }: Signals, slope: number): void {
    const { pairs } = this
    for (let at = 0; at < keys.length; at++)
      pairs.slopes[pairs.touch(pairOf(identity, keys[at]!))]! += slope * keyAmounts[at]!
  }
}
