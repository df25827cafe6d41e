import type { DrawSource, DrawSources } from '../script/builtins/draw-source'
import { DecisionReader, optionsFrom, type Decision } from './decision'
import type { Learner } from './learning/learner'
import type { Opinion, Strategy } from './policy'

/** A call of `choose`, as the script made it and as it came out. */
export interface MadeDecision {
  list: unknown[]
  sight: unknown
  decision: Decision
  /** Index into `list`. */
  chosen: number
  opinion?: Opinion
}

/** How a seat decides. Without a strategy or a learner it picks at random. */
export interface Conduct {
  strategy?: Strategy
  /** The chance that it picks at random all the same. */
  mistakes?: number
  learner?: Pick<Learner, 'choose'>
  /** After this many decisions in one play it may be going round in circles, and picks at random more and more. */
  patience?: number
  onDecision?: (made: MadeDecision) => void
}

const EFFORT = { decision: 25, feature: 5, option: 4 }

/** One player's place at the game: what its `choose` does. */
export class Seat {
  /** In the play under way. */
  decisions = 0
  /** Since it was last cleared, it has been offered different things, even if they looked alike. */
  hasChosen = false
  /** Its work so far, in units of about one turn of a script's loop. */
  effort = 0
  private readonly reader = new DecisionReader()
  /** No script has a reason to spell it. */
  private readonly stream: string
  // Its conduct, field by field. Reading objects of many shapes would make V8 compile `choose` again and again.
  private strategy: Conduct['strategy']
  private learner: Conduct['learner']
  private onDecision: Conduct['onDecision']
  private mistakes = 0
  private patience = Infinity

  constructor(
    readonly name: string,
    private readonly sources: DrawSources,
  ) {
    this.stream = `\0${name}`
  }

  follow({ strategy, learner, onDecision, mistakes = 0, patience }: Conduct): void {
    this.strategy = strategy
    this.learner = learner
    this.onDecision = onDecision
    this.mistakes = mistakes
    this.patience = patience ?? strategy?.patience ?? Infinity
  }

  readonly choose = (options: unknown, sight: unknown): unknown => {
    const list = optionsFrom(options)
    const decision = this.reader.read(list, sight)
    const { seen } = decision
    this.effort +=
      EFFORT.decision +
      EFFORT.option * list.length +
      EFFORT.feature * (seen.numbers.length + seen.facts.length)
    this.hasChosen ||= list.some((option) => option !== list[0])
    if (decision.options.length === 1) return list[this.copyOf(list, decision, 0)]

    this.decisions++
    const { strategy, onDecision } = this
    // In an exam nobody asks what it thinks.
    const opinion = onDecision && strategy?.opinionOf(decision, this.decisions - 1)
    const chosen = this.decide(list, decision, opinion)
    onDecision?.({ list, sight, decision, chosen, opinion })
    return list[chosen]
  }

  private get source(): DrawSource {
    return this.sources.named(this.stream)
  }

  private decide(list: unknown[], decision: Decision, opinion: Opinion | undefined): number {
    const { strategy, learner, mistakes, patience } = this
    const lapses = Math.min(1, Math.max(mistakes, this.decisions / patience - 1))
    const isLapse = lapses > 0 && this.source.isBelow(lapses, 1)
    if (learner) return this.copyOf(list, decision, learner.choose(decision, isLapse))
    if (!strategy || isLapse) return this.source.below(list.length)
    const favourite = opinion ? -1 : strategy.favouriteIn(decision)
    const taken =
      favourite >= 0 ? favourite : this.drawBy(opinion ?? strategy.opinionOf(decision, this.decisions - 1))
    return this.copyOf(list, decision, taken)
  }

  private drawBy({ shares }: Opinion): number {
    const certain = shares.indexOf(1)
    if (certain >= 0) return certain
    const total = shares.reduce((sum, share) => sum + share)
    return this.source.weighted(shares, total, false)
  }

  /** Options that look alike may be different things to the script, so the first of them must not be favoured. */
  private copyOf(list: unknown[], { options, offered }: Decision, taken: number): number {
    const { key } = options[taken]!
    if (options.length === offered.length) return offered.indexOf(options[taken]!)
    const copies: number[] = []
    for (let at = 0; at < offered.length; at++) if (offered[at]!.key === key) copies.push(at)
    const areOne = copies.every((at) => list[at] === list[copies[0]!])
    return copies[areOne ? 0 : this.source.below(copies.length)]!
  }
}
