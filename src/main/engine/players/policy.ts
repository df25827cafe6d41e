import type { Decision } from './decision'
import { Model, type ModelData } from './learning/model'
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

/** Plays by a policy. */
export class Strategy {
  private readonly model: Model | undefined

  constructor(readonly policy: Policy) {
    this.model = policy.model && new Model(policy.model)
  }

  /** `earlier` is how many decisions it has made in this play. */
  opinionOf(decision: Decision, earlier: number): Opinion {
    const { table, isMixed } = this.policy
    const { length } = decision.options
    const start = table ? findSituation(table, decision) : -1
    if (start >= 0) return opinionInTable(table!, start, length, earlier)
    const leanings = this.model?.appraise(decision).shares ?? decision.options.map(() => 1 / length)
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
