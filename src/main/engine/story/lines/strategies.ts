import { entryOf } from '#shared/model/collections'
import type { SampleDice } from '../sample/dice'
import type { PickWay, Way } from '../machine/route-player'

/** One way of playing on for a while. */
export interface Strategy {
  /** Given the addresses of the offers, gives an index among them. */
  choose: (offers: readonly number[]) => number
  atFork: PickWay
  /** How many choices to make, unless they keep leading to something new. */
  patience: number
}

/** How far ahead a route is searched for a step that is on offer. */
const LOOKAHEAD = 12
/** How much likelier a choice is for having been made once before. */
const HABIT = 4

export class Strategies {
  constructor(
    private readonly dice: SampleDice,
    /** By address of an offer, how often the search has taken it. */
    private readonly taken: Uint32Array,
  ) {}

  /** Prefers what has seldom been taken. */
  curious(patience: number): Strategy {
    const { dice, taken } = this
    const choose = (offers: readonly number[]): number => {
      const [a, b] = [dice.below(offers.length), dice.below(offers.length)]
      return taken[offers[a]!]! <= taken[offers[b]!]! ? a : b
    }
    return { choose, atFork: this.luck(), patience }
  }

  /** Keeps to the same likes and dislikes, and so does one thing again and again, or stays clear of another. */
  stubborn(patience: number): Strategy {
    const { dice } = this
    const salt = dice.below(2 ** 30)
    const weightOf = (address: number): number => {
      const mixed = Math.imul(address ^ salt, 0x9e3779b1)
      return 8 ** (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 30)
    }
    return {
      choose: (offers) => dice.weighted(offers.map(weightOf)),
      atFork: this.luck(),
      patience,
    }
  }

  /** Follows the rest of a way as far as it can, but for a step or a few taken at random somewhere along it. */
  varying({ trace, length }: Way, from: number): Strategy {
    const { dice } = this
    let [next, strays] = [from, 1 + (dice.below(3) === 0 ? dice.below(6) : 0)]
    const strayFrom = from + (dice.below(3) === 0 ? 0 : dice.below(Math.max(1, length - from)))
    const find = (isThere: (address: number) => boolean): number | undefined => {
      if (next >= strayFrom && strays-- > 0) return undefined
      for (let step = next; step < Math.min(length, next + LOOKAHEAD); step++) {
        if (isThere(trace.addresses[step]!)) return (next = step + 1) - 1
      }
      return undefined
    }
    const choose = (offers: readonly number[]): number => {
      const step = find((address) => offers.includes(address))
      return step === undefined ? dice.below(offers.length) : offers.indexOf(trace.addresses[step]!)
    }
    const atFork: PickWay = (ways, address) => {
      const step = find((each) => each === address)
      return step === undefined || dice.below(2 * length) === 0 ? dice.below(ways) : trace.ways[step]! % ways
    }
    return { choose, atFork, patience: length - from + 10 }
  }

  /** Does more of what led along a way, with the same luck, as a player does who has found out how to gain a level. */
  habitual({ trace, length }: Way, patience: number): Strategy {
    const { dice } = this
    const habits = new Map<number, number[]>()
    for (let step = 0; step < length; step++)
      entryOf(habits, trace.addresses[step]!, () => []).push(trace.ways[step]!)
    const weightOf = (address: number): number => 1 + HABIT * Math.sqrt(habits.get(address)?.length ?? 0)
    const atFork: PickWay = (ways, address) => {
      const before = habits.get(address)
      return !before || dice.below(4) === 0 ? dice.below(ways) : before[dice.below(before.length)]! % ways
    }
    return { choose: (offers) => dice.weighted(offers.map(weightOf)), atFork, patience }
  }

  /** Makes for the end of another way, by the choices that came latest in it. */
  headingFor({ trace, length }: Way, patience: number): Strategy {
    const { dice } = this
    const steps = new Map(trace.addresses.slice(0, length).map((address, step) => [address, step]))
    const choose = (offers: readonly number[]): number => {
      const latest = offers.map((address) => steps.get(address) ?? -1)
      const best = Math.max(...latest)
      return best < 0 || dice.below(8) === 0 ? dice.below(offers.length) : latest.indexOf(best)
    }
    const atFork: PickWay = (ways, address) => {
      const step = steps.get(address)
      return step === undefined || dice.below(3) === 0 ? dice.below(ways) : trace.ways[step]! % ways
    }
    return { choose, atFork, patience: 2 * patience }
  }

  /** Any fall of the dice makes a route, so some playthroughs are very lucky or very unlucky. */
  private luck(): PickWay {
    const { dice } = this
    const leaning = dice.below(4)
    return (ways) => (leaning > 1 || dice.below(4) === 0 ? dice.below(ways) : leaning * (ways - 1))
  }
}
