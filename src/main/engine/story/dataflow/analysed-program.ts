import type { Library } from '../language/library'
import type { LoweredStory } from '../language/lowered-story'
import type { StoryProgram } from '../language/program'
import { ControlFlow } from './control-flow'
import { ExpressionFacts } from './expression-facts'
import { Liveness } from './liveness'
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
    readonly slice: Slice,
  ) {}

  withProse(): AnalysedProgram {
    const { program, library, control, facts, slice } = this
    if (slice.hasProse) return this
    return new AnalysedProgram(program, library, control, facts, slicerOf(program, control, facts)(true))
  }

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
  return (hasProse) => new AnalysedProgram(program, library, control, facts, sliceOf(hasProse))
}
