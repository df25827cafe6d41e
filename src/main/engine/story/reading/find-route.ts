import type { Route } from '#shared/model/kinds/story/lines'
import type { StoryValue } from '#shared/model/kinds/story/outline'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { GameHooks } from '../language/game-hooks'
import { Machine } from '../machine/machine'
import { RoutePlayer } from '../machine/route-player'
import { movesFrom, type MachineSnapshot } from '../machine/state'
import { listedValues } from './read-route'

/** Moves beyond one for each choice. */
const MOST_RETRIES = 50_000

/** What is known of a playthrough whose dice were not kept. */
export interface KeptRoute {
  choices: KeptChoice[]
  /** Asked wherever play halts after the last choice. */
  isGoal: (machine: Machine) => boolean
}

export interface KeptChoice {
  key: string
  text?: string
  /** Where the player was asked, and the variables then. */
  node?: string
  values?: readonly StoryValue[]
}

interface Move {
  from: MachineSnapshot
  way: number
  /** How many choices have been made once it is. */
  made: number
  previous?: Move
}

export function hasValues(machine: Machine, values: readonly StoryValue[]): boolean {
  return listedValues(machine).every((value, variable) => value === values[variable])
}

/** Finds how the dice must fall for these choices to lead to the goal. */
export function findRoute(
  analysed: AnalysedProgram,
  textOf: GameHooks['textOf'],
  { choices, isGoal }: KeptRoute,
): Route | undefined {
  const machine = new Machine(analysed, { isSliced: false })
  const moves: Move[] = [{ from: machine.start, way: 0, made: 0 }]
  const seen = new Set<string>()
  for (let left = choices.length + MOST_RETRIES; left > 0 && moves.length > 0; left--) {
    const move = moves.pop()!
    machine.restore(move.from)
    machine.move(move.way)
    const next = choices[move.made]
    if (!next && isGoal(machine)) return withAllDice(analysed, move)
    const isChoice = machine.halt.kind === 'choice'
    const ways = isChoice ? waysFor(machine, textOf, next) : [...Array(movesFrom(machine.halt)).keys()]
    if (ways.length > 1) {
      const key = JSON.stringify([move.made, machine.codec.keyOf(), next?.values && listedValues(machine)])
      if (seen.has(key)) continue
      seen.add(key)
    }
    const [from, made] = [machine.save(), move.made + Number(isChoice)]
    for (const way of ways.reverse()) moves.push({ from, way, made, previous: move })
  }
  return undefined
}

/** Not every format's offers carry their keys, so the text may have to do. */
function waysFor(machine: Machine, textOf: GameHooks['textOf'], kept: KeptChoice | undefined): number[] {
  const { halt, offers, nodes, node } = machine
  if (!kept || halt.kind !== 'choice') return []
  if (kept.node !== undefined && kept.node !== nodes[node]) return []
  if (kept.values && !hasValues(machine, kept.values)) return []
  const offered = halt.options.map((option) => offers[option]!.choice)
  const byKey = [...offered.keys()].filter((way) => offered[way] === kept.key)
  return byKey.length > 0 ? byKey : [...offered.keys()].filter((way) => textOf(offered[way]) === kept.text)
}

/** The search halted only at the dice that can matter. */
function withAllDice(analysed: AnalysedProgram, last: Move): Route {
  const ways: number[] = []
  for (let move = last; move.previous; move = move.previous) ways.push(move.way)
  const player = new RoutePlayer(analysed)
  player.play(ways.reverse(), undefined, (address) => analysed.slice.instructions[address] === 1)
  return player.trace.ways
}
