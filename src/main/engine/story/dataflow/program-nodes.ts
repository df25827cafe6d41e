import { Numbering } from '#shared/model/collections'
import { arrivalsIn } from '../language/arrivals'
import type { StoryProgram } from '../language/program'

/** The nodes that a program names, by number. */
export class ProgramNodes {
  /** The first stands for wherever the story starts. */
  readonly ids: readonly string[]
  /** By address of an `enter` or an offer, its node, or 0. */
  readonly at: Uint32Array
  readonly arrivals: ReadonlyMap<number, string>

  constructor(program: StoryProgram) {
    const numbers = new Numbering([''])
    this.at = Uint32Array.from(program.code, (each) => ('node' in each ? numbers.of(each.node ?? '') : 0))
    this.ids = [...numbers]
    this.arrivals = arrivalsIn(program)
  }
}
