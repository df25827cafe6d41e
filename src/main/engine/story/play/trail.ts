import type { StoryValue } from '#shared/model/kinds/story/outline'
import type { TrailStep, Witness } from '#shared/model/kinds/story/result'
import { cheapestRoutes, type Routes } from '../graph/cheapest'
import { stepsFrom } from '../graph/state-graph'
import type { Replay } from '../graph/walker'
import { choiceKeysOf } from '../shape/links'
import type { SearchedStory } from './searched'

/** Costs more than any number of choices, so that a way without guesses always wins. */
const GUESS_COST = 2 ** 32

/** The shortest way to each state, with as few guesses as can be. */
export function shortestRoutes({ graph, openGuesses }: SearchedStory): Routes {
  return cheapestRoutes(graph, [graph.start], (state) =>
    stepsFrom(graph, state) === 1 ? 1 : openGuesses.has(state) ? GUESS_COST : 0,
  )
}

export function isSurelyReached(routes: Routes, state: number): boolean {
  return routes.cost[state]! < GUESS_COST
}

/** Spells out routes as steps, and stores each shared beginning once. */
export class Trail<Position> {
  readonly steps: TrailStep[] = []
  private readonly passed = new Map<number, { position: Position; step: number }>()
  private readonly choiceKeys: string[]

  constructor(
    private readonly searched: SearchedStory,
    private readonly routes: Routes,
    private readonly replay: Replay<Position>,
  ) {
    this.choiceKeys = choiceKeysOf(searched.outline)
  }

  witness(kind: Witness['kind'], target: string, state: number): Witness {
    const { graph } = this.searched
    if (this.passed.size === 0) this.begin()
    const ahead: number[] = []
    for (let at = state; !this.passed.has(at); at = this.routes.from[at]!) ahead.push(at)
    for (const at of ahead.reverse()) {
      const from = this.routes.from[at]!
      const edge = this.routes.via[at]!
      const label = graph.label[edge]!
      const before = this.passed.get(from)!
      const position = this.replay.follow(before.position, { move: edge - graph.firstEdge[from]!, label })
      const step: TrailStep = {
        previous: before.step,
        ...(stepsFrom(graph, from) === 1 && { choice: this.choiceKeys[label] }),
        ...this.arrival(at, this.replay.valuesOf(before.position), position),
      }
      const shows = step.choice !== undefined || step.changes || graph.node[at] !== graph.node[from]
      this.passed.set(at, { position, step: shows ? this.steps.push(step) - 1 : before.step })
    }
    return {
      kind,
      target,
      length: this.routes.cost[state]! % GUESS_COST,
      last: this.passed.get(state)!.step,
      ...(!isSurelyReached(this.routes, state) && { guessed: true }),
    }
  }

  private begin(): void {
    const { graph, outline } = this.searched
    const initial = outline.variables.map((variable) => variable.initial)
    this.steps.push(this.arrival(graph.start, initial, this.replay.start))
    this.passed.set(graph.start, { position: this.replay.start, step: 0 })
  }

  private arrival(state: number, before: readonly StoryValue[], position: Position): TrailStep {
    const { graph, outline } = this.searched
    const changes: [number, StoryValue][] = []
    this.replay.valuesOf(position).forEach((value, variable) => {
      if (value !== before[variable]) changes.push([variable, value])
    })
    return { node: outline.nodes[graph.node[state]!]!.id, ...(changes.length > 0 && { changes }) }
  }
}
