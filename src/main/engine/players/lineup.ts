import type { Inputs } from '#shared/model/game/inputs'
import type { Skill, TracedDecision } from '#shared/model/game/players'
import { recordOf } from '#shared/model/records'
import { groupOf } from '../estimates/summary'
import { trainingOf } from '../estimates/training-luck'
import type { DrawSources } from '../script/builtins/draw-source'
import { countDecision, describeSight, emptyTally, namesOf, takenIn, type ChoiceTally } from './choice-tally'
import { Strategy, type Policies } from './policy'
import { Seat, type Conduct, type MadeDecision } from './seat'

/** What a script's machine must know of a player. */
export interface SeatPlan {
  name: string
  /** How often it picks at random when it is casual. */
  mistakes: number
}

export function skillOf({ params }: Inputs, player: string): Skill {
  return params.find(({ name }) => name === player)!.value as Skill
}

/** The seats of one machine, and who takes each from play to play. */
export class Lineup {
  readonly seats: Seat[]
  /** What the script finds under each player's name. */
  readonly handles: Record<string, Pick<Seat, 'choose'>>
  /** Hears of each decision. */
  listener: ((seat: Seat, made: MadeDecision) => void) | undefined
  /** By seat: how it decides in each training's plays, or in all alike. Empty while they are being trained. */
  private conducts: Conduct[][] = []

  constructor(
    private readonly plans: readonly SeatPlan[],
    sources: DrawSources,
  ) {
    this.seats = plans.map(({ name }) => new Seat(name, sources))
    this.handles = recordOf(this.seats, ({ name, choose }) => [name, { choose }])
  }

  /** A player without a policy picks at random, whatever its skill. */
  take(inputs: Inputs, policies: Policies | undefined): void {
    this.listener = undefined
    this.conducts = this.plans.map(({ name, mistakes }, at) => {
      const onDecision = (made: MadeDecision): void => this.listener?.(this.seats[at]!, made)
      const rate = skillOf(inputs, name) === 'casual' ? mistakes : 0
      const own = policies?.get(name)
      if (!own) return [{ onDecision }]
      return own.map((policy) => ({ strategy: new Strategy(policy), mistakes: rate, onDecision }))
    })
  }

  /** Leaves each seat's conduct to a training. */
  release(): void {
    this.conducts = []
  }

  beginPlay(seed: number): void {
    const { seats, conducts } = this
    if (seats.length === 0) return
    const training = trainingOf(groupOf(seed))
    seats.forEach((seat, at) => {
      seat.decisions = 0
      const own = conducts[at]
      if (own) seat.follow(own[training] ?? own[0]!)
    })
  }

  /** By player. They fill up as the plays are made. */
  startTallies(): Map<string, ChoiceTally> {
    const tallies = new Map(this.seats.map(({ name }) => [name, emptyTally()]))
    this.listener = ({ name }, made) => countDecision(tallies.get(name)!, made)
    return tallies
  }
}

export function traceOf({ name: player }: Seat, made: MadeDecision): TracedDecision {
  const { opinion, sight } = made
  const taken = takenIn(made)
  const options = namesOf(made).map((name, at) => {
    const worth = opinion?.worths?.[at] ?? NaN
    return {
      name,
      ...(opinion && { leaning: opinion.leanings[at]! }),
      ...(!Number.isNaN(worth) && { worth }),
    }
  })
  const listed = inOfferedOrder(made)
  return {
    player,
    seen: describeSight(sight),
    options: listed.map((at) => options[at]!),
    taken: listed.indexOf(taken),
    ...(opinion?.shares[taken] === 0 && { isMistake: true }),
  }
}

function inOfferedOrder({ decision: { options, offered } }: MadeDecision): number[] {
  return [...new Set(offered.map(({ key }) => options.findIndex((option) => option.key === key)))]
}
