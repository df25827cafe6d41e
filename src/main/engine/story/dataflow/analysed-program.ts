import { entryOf } from '#shared/model/collections'
import type { Library } from '../language/library'
import type { LoweredStory } from '../language/lowered-story'
import type { StoryProgram } from '../language/program'
import { ControlFlow } from './control-flow'
import { ExpressionFacts } from './expression-facts'
import { Liveness } from './liveness'
import { ProgramNodes } from './program-nodes'
import { findBounds, type Bounds } from './saturation'
import { slicerOf, type Slice } from './slice'

/** A program with all that can be known of it without running it, for one slice. */
export class AnalysedProgram {
  private ownLiveness: Liveness | undefined
  private ownBounds: readonly Bounds[] | undefined

  constructor(
    readonly program: StoryProgram,
    readonly library: Library,
    readonly control: ControlFlow,
    readonly facts: ExpressionFacts,
    readonly nodes: ProgramNodes,
    readonly slice: Slice,
    readonly withProse: () => AnalysedProgram,
  ) {}

  /** These two are worked out on first use, since playing at random seldom needs them. */
  get liveness(): Liveness {
    return (this.ownLiveness ??= new Liveness(this.program, this.control, this.facts, this.slice))
  }

  get bounds(): readonly Bounds[] {
    return (this.ownBounds ??= findBounds(this.program, this.facts, this.slice))
  }
}

/** Gives the program's analysis with or without what only changes its words. */
export function analyserOf({
  program,
  library,
}: Pick<LoweredStory, 'program' | 'library'>): (hasProse: boolean) => AnalysedProgram {
  const control = new ControlFlow(program)
  const facts = new ExpressionFacts(program, library)
  const sliceOf = slicerOf(program, control, facts)
  const nodes = new ProgramNodes(program)
  const analysed = new Map<boolean, AnalysedProgram>()
  const analyse = (hasProse: boolean): AnalysedProgram =>
    entryOf(
      analysed,
      hasProse,
      () =>
        new AnalysedProgram(program, library, control, facts, nodes, sliceOf(hasProse), () => analyse(true)),
    )
  return analyse
}
