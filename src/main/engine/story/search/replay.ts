import type { OutlineVariable, StoryValue } from '#shared/model/kinds/story/outline'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { Replay } from '../graph/walker'
import type { Value } from '../language/values'
import { Machine } from '../machine/machine'
import { movesFrom, type MachineSnapshot } from '../machine/state'

interface ReplayPosition {
  snapshot: MachineSnapshot
  /** The nodes still to be passed before the halt. */
  passing: number
}

/** Plays the graph's moves again with nothing forgotten, to show the writer's variables along a route. */
export class MachineReplay implements Replay<ReplayPosition> {
  readonly start: ReplayPosition
  private readonly machine: Machine
  private readonly named: { name: string; variable: number }[]

  constructor(analysed: AnalysedProgram) {
    this.machine = new Machine(analysed, { isSliced: false })
    this.start = { snapshot: this.machine.start, passing: 0 }
    this.named = analysed.program.variables.flatMap(({ name }, variable) =>
      name === undefined ? [] : [{ name, variable }],
    )
  }

  get variables(): OutlineVariable[] {
    const { initial } = this.machine
    return this.named.map(({ name, variable }) => ({
      name,
      kind: 'var',
      initial: this.list(initial[variable]),
    }))
  }

  follow({ snapshot, passing }: ReplayPosition, { move }: { move: number }): ReplayPosition {
    if (passing > 0) return { snapshot, passing: passing - 1 }
    // Code that the search skipped may have passed one of our limits.
    if (move >= movesFrom(snapshot.position.halt)) return { snapshot, passing }
    const { machine } = this
    machine.restore(snapshot)
    machine.move(move)
    return {
      snapshot: machine.save(),
      passing: machine.entered.filter((node) => node !== machine.node).length,
    }
  }

  valuesOf({ snapshot }: ReplayPosition): StoryValue[] {
    return this.named.map(({ variable }) => this.list(snapshot.variables[variable]))
  }

  private list(value: Value): StoryValue {
    return this.machine.analysed.library.list(value)
  }
}
