import type { Decision } from './decision'
import { Appraisal, Model, type ModelData } from './learning/model'
import { findSituation, type TableData } from './learning/situation-table'

/** All that one training taught one player, as plain data. The table speaks first, where it knows the situation. */
export interface Policy {
  table?: TableData
  model?: ModelData
  /** The model takes options as often as it leans to them, since an opponent would exploit it otherwise. */
  isMixed: boolean
  /** As in a seat's conduct. */
  patience: number
}

/** By player: one policy from each training. */
export type Policies = Map<string, Policy[]>

/** What a player thinks of a decision. Each list runs parallel to its `options`. */
export interface Opinion {
  /** How often it takes each. */
  shares: number[]
  /** How much it leans to each. */
  leanings: number[]
  /** Whether it thinks each about as good as the best. */
  isClose: boolean[]
  worths?: number[]
}

const CLOSE = { errors: 2, leaning: 0.4 }
/** Of the likeliest option's. A mixed model's smaller leanings are left over from exploring. */
const LEAST_LEANING = 0.12
/** Scores that are nearer to each other may round to equal leanings. */
const TIE = 1e-9

/** Plays by a policy. */
export class Strategy {
  readonly patience: number
  private readonly isMixed: boolean
  private readonly table: TableData | undefined
  private readonly model: Model | undefined
  private readonly appraisal = new Appraisal()

  constructor({ table, model, isMixed, patience }: Policy) {
    this.patience = patience
    this.isMixed = isMixed
    this.table = table && inOneShape(table)
    this.model = model && new Model(model)
  }

  /** The option to which its opinion would give the whole share, found far more quickly. -1 if it cannot tell so. */
  favouriteIn(decision: Decision): number {
    const { table, isMixed } = this
    const { length } = decision.options
    const start = table ? findSituation(table, decision) : -1
    if (start >= 0) {
      for (let at = 0; at < length; at++) if (table!.shares[start + at] === 1) return at
      return -1
    }
    if (isMixed || !this.model) return -1
    this.model.appraise(decision, this.appraisal)
    const { scores } = this.appraisal
    let best = 0
    for (let at = 1; at < length; at++) if (scores[at]! > scores[best]!) best = at
    for (let at = 0; at < length; at++) if (at !== best && !(scores[best]! - scores[at]! > TIE)) return -1
    return best
  }

  /** `earlier` is how many decisions it has made in this play. */
  opinionOf(decision: Decision, earlier: number): Opinion {
    const { table, isMixed } = this
    const { length } = decision.options
    const start = table ? findSituation(table, decision) : -1
    if (start >= 0) return opinionInTable(table!, start, length, earlier)
    this.model?.appraise(decision, this.appraisal)
    const modelled = this.model && this.appraisal.lean()
    const leanings = decision.options.map((_, at) => modelled?.[at] ?? 1 / length)
    let most = 0
    let total = 0
    for (const leaning of leanings) most = Math.max(most, leaning)
    const least = isMixed ? LEAST_LEANING * most : most
    for (const leaning of leanings) if (leaning >= least) total += leaning
    return {
      shares: leanings.map((leaning) => (leaning >= least ? leaning / total : 0)),
      leanings,
      isClose: leanings.map((leaning) => leaning >= CLOSE.leaning * most),
    }
  }
}

/** Each way of making or copying a table gives it a shape of its own, for which V8 would compile anew. */
function inOneShape({
  keys,
  starts,
  worths,
  errors,
  shares,
  origin,
  unit,
  worthOfADecision,
}: TableData): TableData {
  return { keys, starts, worths, errors, shares, origin, unit, worthOfADecision }
}

function opinionInTable(table: TableData, start: number, length: number, earlier: number): Opinion {
  const shares: number[] = []
  const isClose: boolean[] = []
  const worths: number[] = []
  let best = start
  for (let at = start; at < start + length; at++) if (table.shares[at]! > table.shares[best]!) best = at
  for (let at = start; at < start + length; at++) {
    const own = table.errors[at]!
    const other = table.errors[best]!
    const margin = CLOSE.errors * Math.sqrt(own * own + other * other)
    shares.push(table.shares[at]!)
    isClose.push(table.shares[at]! > 0 || !(table.worths[at]! < table.worths[best]! - margin))
    worths.push(table.origin + table.unit * table.worths[at]! + earlier * (table.worthOfADecision ?? 0))
  }
  return { shares, leanings: shares, isClose, worths }
}
