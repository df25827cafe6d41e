import type { Dice } from '../script/builtins/dice'
import type { DrawSource } from '../script/builtins/draw-source'
import { Fault } from '../script/faults'
import { diceOdds } from './dice-odds'
import { evenOdds, listedOdds, type DrawOdds } from './draw-odds'
import { shuffleFaceDown } from './face-down'
import { OutcomeTree } from './outcome-tree'

const STEPS_A_CARD = 20
const STEPS_A_RANKED_ITEM = 4

/** Draws that come out as the tree says. Each call of a built-in is one draw, with its true distribution. */
export class WeighedDraws implements DrawSource {
  tree = new OutcomeTree()
  /** By notation. */
  private readonly rolls = new Map<string, DrawOdds>()

  /** The rolls go too, so that the steps taken do not depend on what was weighed before. */
  restart(): void {
    this.tree = new OutcomeTree()
    this.rolls.clear()
  }

  below(bound: number): number {
    return this.tree.retrace() ?? this.tree.branch(evenOdds(bound))
  }

  fraction(): never {
    throw new Fault({
      code: 'not-countable',
      message: 'Exact odds cannot weigh random() or normal(), whose decimals have no end of outcomes.',
      hint: 'For random() < p write chance(p), and for Math.floor(random() * n) write rand(n). Or else play seeds, as in seeds: 10000.',
    })
  }

  isBelow(share: number, whole: number): boolean {
    if (share <= 0 || whole === Infinity) return false
    if (share >= whole) return true
    const { tree } = this
    return (tree.retrace() ?? tree.branch(listedOdds([(whole - share) / whole, share / whole]))) === 1
  }

  isAmong(share: number, whole: number): boolean {
    return this.isBelow(share, whole)
  }

  total(count: number, sides: number): number {
    if (count === 1) return 1 + this.below(sides)
    return (
      this.tree.retrace() ??
      this.branchOn({
        notation: `${count}d${sides}`,
        pools: [{ sign: 1, count, sides, explodes: false }],
        bonus: 0,
      })
    )
  }

  roll(dice: Dice): number {
    return this.tree.retrace() ?? this.branchOn(dice)
  }

  pick(list: unknown[]): unknown {
    // Reading an item can itself be a draw, if it lies face down, so all are read before this one.
    const items = Array.from(list)
    return items[this.indexIn(items)]
  }

  weighted(weights: readonly unknown[], total: number): number {
    this.tree.spend(weights.length)
    return this.tree.retrace() ?? this.branchBy(Array.from(weights, (weight) => Number(weight) / total))
  }

  shuffle(list: unknown[]): void {
    if (list.length < 2) return
    shuffleFaceDown(
      list,
      (unseen) => this.indexIn(unseen),
      (cards) => this.tree.spend(STEPS_A_CARD * cards),
    )
  }

  /** Copies of one item are a single outcome, which goes by the index of the first. */
  private indexIn(items: readonly unknown[]): number {
    this.tree.spend(items.length)
    const retraced = this.tree.retrace()
    if (retraced !== undefined) return retraced
    const firsts = new Map<unknown, number>()
    const copies = items.map(() => 0)
    items.forEach((item, at) => {
      if (!firsts.has(item)) firsts.set(item, at)
      copies[firsts.get(item)!]!++
    })
    return this.branchBy(copies.map((count) => count / items.length))
  }

  private branchBy(chances: number[]): number {
    this.tree.spend(STEPS_A_RANKED_ITEM * chances.length)
    return this.tree.branch(listedOdds(chances))
  }

  private branchOn(dice: Omit<Dice, 'count'>): number {
    let odds = this.rolls.get(dice.notation)
    if (!odds) this.rolls.set(dice.notation, (odds = diceOdds(dice, (steps) => this.tree.spend(steps))))
    return this.tree.branch(odds)
  }
}
