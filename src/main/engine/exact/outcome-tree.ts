import FlatQueue from 'flatqueue'
import { Fault } from '../script/faults'
import { Sum } from '../statistics/chances'
import type { DrawOdds } from './draw-odds'
import { LEAST_CHANCE, MOST_BRANCHES, MOST_STEPS } from './limits'

/** A play is put aside once a waiting branch is this many times likelier. Each return to it costs a play. */
const PATIENCE = 64
const ROOT = 0
const FIRST_CAPACITY = 256

/** Ends a play that is not to be finished now. It is made once, since a stack trace costs more than a play. */
export const PUT_ASIDE = new Fault({ code: 'internal', message: 'The play was put aside.' })

/**
 * The ways in which a script's draws can come out. A script cannot be resumed, so each play starts again,
 * retraces the draws that lead to the likeliest waiting branch, and from there takes each draw's likeliest outcome.
 * Only the next outcome of a draw waits, so a draw with a billion outcomes costs no more than one with two.
 */
export class OutcomeTree {
  steps = 0
  /** False while a play's outputs are being taken, since half of them could not be taken back. */
  mayPutAside = true

  private size = 1
  private parents = new Int32Array(FIRST_CAPACITY)
  private ranks = new Int32Array(FIRST_CAPACITY)
  /** NaN until a play first takes the branch. */
  private outcomes = new Float64Array(FIRST_CAPACITY)
  /** Of a play's getting this far. */
  private chances = new Float64Array(FIRST_CAPACITY)
  /** The chance that a waiting branch stands for: its own, and that of the outcomes ranked after it. */
  private waiting = new Float64Array(FIRST_CAPACITY)
  private readonly queue = new FlatQueue()
  private readonly unlisted = new Sum()

  /** The branch that the play under way is heading for, or has reached. */
  private tip = ROOT
  /** The branches that it has yet to retrace, the next one last. */
  private readonly path: number[] = []

  constructor() {
    this.chances[ROOT] = 1
    this.wait(ROOT, 1)
  }

  /** Of the draws of the play under way. */
  get chance(): number {
    return this.chances[this.tip]!
  }

  /** No outcome that is still to come is likelier than this. */
  get likeliestLeft(): number {
    return -(this.queue.peekValue() ?? 0)
  }

  /** The most chance that the rest of the budget could weigh. */
  get withinReach(): number {
    return this.isSpent ? 0 : this.likeliestLeft * (this.queue.length + MOST_BRANCHES - this.size)
  }

  get isSpent(): boolean {
    return this.size >= MOST_BRANCHES || this.steps >= MOST_STEPS
  }

  /** The chance of all the outcomes that no play has come to. */
  unweighed(): number {
    const sum = new Sum().add(this.unlisted.value)
    for (let branch = 0; branch < this.size; branch++) sum.add(this.waiting[branch]!)
    // A chance can be too small to be written, and is still not none.
    return this.queue.length > 0 ? Math.max(sum.value, Number.MIN_VALUE) : sum.value
  }

  /** Heads for the likeliest waiting branch. False if there is none, or no budget. */
  beginPlay(): boolean {
    if (this.isSpent || this.likeliestLeft < LEAST_CHANCE) return false
    this.tip = this.queue.pop()!
    this.mayPutAside = true
    if (this.isTaken(this.tip)) this.waiting[this.tip] = 0
    this.rewind()
    return true
  }

  /** Lets the play under way be made again. */
  rewind(): void {
    const { path, parents } = this
    path.length = 0
    for (let branch = this.tip; branch !== ROOT; branch = parents[branch]!) path.push(branch)
  }

  /** The outcome of the next draw, if an earlier play has settled it. Otherwise the draw must `branch`. */
  retrace(): number | undefined {
    const { path } = this
    this.steps++
    if (path.length === 0 || !this.isTaken(path[path.length - 1]!)) return undefined
    return this.outcomes[path.pop()!]
  }

  branch(odds: DrawOdds): number {
    if (this.path.pop() === undefined) {
      if (this.mayPutAside && (this.isSpent || PATIENCE * this.chance < this.likeliestLeft)) this.putAside()
      this.unlisted.add(this.chance * odds.unlisted)
      this.tip = this.add(this.tip, 0, odds)
    }
    const [parent, rank] = [this.parents[this.tip]!, this.ranks[this.tip]!]
    this.waiting[this.tip] = 0
    if (rank + 1 < odds.size)
      this.wait(this.add(parent, rank + 1, odds), this.chances[parent]! * odds.chanceFrom(rank + 1))
    return (this.outcomes[this.tip] = odds.outcomeAt(rank))
  }

  /** Charges for work that is about to be done, and puts the play aside if that is more than is left. */
  spend(steps: number): void {
    this.steps += steps
    if (this.steps >= MOST_STEPS && this.mayPutAside) this.putAside()
  }

  private putAside(): never {
    this.wait(this.tip, this.isTaken(this.tip) ? this.chance : this.waiting[this.tip]!)
    throw PUT_ASIDE
  }

  private isTaken(branch: number): boolean {
    return !Number.isNaN(this.outcomes[branch])
  }

  private wait(branch: number, standsFor: number): void {
    this.waiting[branch] = standsFor
    this.queue.push(branch, -this.chances[branch]!)
  }

  private add(parent: number, rank: number, odds: DrawOdds): number {
    if (this.size === this.parents.length) this.grow()
    const branch = this.size++
    this.parents[branch] = parent
    this.ranks[branch] = rank
    this.outcomes[branch] = NaN
    this.chances[branch] = this.chances[parent]! * odds.chanceAt(rank)
    return branch
  }

  private grow(): void {
    const moved = <List extends Int32Array | Float64Array>(old: List, room: List): List => (
      room.set(old),
      room
    )
    const capacity = Math.ceil(1.5 * this.size)
    this.parents = moved(this.parents, new Int32Array(capacity))
    this.ranks = moved(this.ranks, new Int32Array(capacity))
    this.outcomes = moved(this.outcomes, new Float64Array(capacity))
    this.chances = moved(this.chances, new Float64Array(capacity))
    this.waiting = moved(this.waiting, new Float64Array(capacity))
  }
}
