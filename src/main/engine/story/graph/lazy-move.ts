import type { StoryMove } from './explorer'

/** Runs the story only when asked where it leads, since a sampled playthrough takes one move of many. */
export class LazyMove<State> implements StoryMove<State> {
  readonly weight = 1
  private made: StoryMove<State> | undefined

  constructor(
    readonly choice: string,
    private readonly make: () => StoryMove<State>,
  ) {}

  get to(): State {
    return (this.made ??= this.make()).to
  }

  get words(): number | undefined {
    return (this.made ??= this.make()).words
  }
}
