import type { Route } from '#shared/model/kinds/story/lines'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { RoutePlayer } from '../machine/route-player'
import { SampleDice } from '../sample/dice'

/** In instructions, for each of the two parts of a tour. */
const WORK = { routes: 6_000_000, random: 2_000_000, aChoice: 100 } as const
const RANDOM = { playthroughs: 200, choices: 300 } as const

/** The ways by which a story is gone through. */
interface Tour {
  analysed: AnalysedProgram
  /** Between them, these pass every piece of prose that was seen. */
  routes: readonly Route[]
  seed: number
}

/** Something that is found out along a tour. */
export interface TourWatcher<Found> {
  /** A new playthrough has a new `trace`. Absent if there is nothing to look for. */
  atQuestion?: (player: RoutePlayer) => void
  found(): Found
}

/** Plays at random and then along the routes. */
export function takeTour({ analysed, routes, seed }: Tour, watchers: readonly TourWatcher<unknown>[]): void {
  if (!watchers.some(({ atQuestion }) => atQuestion)) return
  const player = new RoutePlayer(analysed)
  const { machine } = player
  const dice = new SampleDice(1)
  const afterMove = (): void => {
    machine.work += WORK.aChoice
    if (machine.halt.kind === 'choice') for (const { atQuestion } of watchers) atQuestion?.(player)
  }
  player.pickAtFork = (_ways, _address, outcomes) => dice.roll(outcomes)
  for (let index = 0; index < RANDOM.playthroughs && machine.work < WORK.random; index++) {
    dice.startPlaythrough(seed, index)
    player.restart()
    for (let steps = 0, way = 0; steps < RANDOM.choices && machine.work < WORK.random; steps++) {
      player.move(way)
      afterMove()
      if (machine.halt.kind !== 'choice') break
      way = dice.below(machine.halt.options.length)
    }
  }
  const budget = machine.work + WORK.routes
  for (const route of routes) if (machine.work < budget) player.play(route, afterMove)
}
