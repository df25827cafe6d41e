import { ProblemError, throwIfAny, type Problem } from '#shared/model/problem'
import { LIMITS } from '../limits'

/** Gathers errors, so that the user sees them all at once. */
export class ProblemList {
  private readonly problems: Problem[] = []

  add(found: Problem | readonly Problem[]): void {
    this.problems.push(...[found].flat().slice(0, LIMITS.problems - this.problems.length))
  }

  /** The result of `work`, or undefined if it met bad input. */
  from<Value>(work: () => Value): Value | undefined {
    try {
      return work()
    } catch (error) {
      this.absorb(error)
      return undefined
    }
  }

  async fromAsync<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await work()
    } catch (error) {
      this.absorb(error)
      return undefined
    }
  }

  /** File by file, from the top down. */
  throwIfAny(): void {
    const files = this.problems.map(({ file }) => file)
    const order = (a: Problem, b: Problem): number =>
      files.indexOf(a.file) - files.indexOf(b.file) ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0)
    throwIfAny([...this.problems].sort(order))
  }

  private absorb(error: unknown): void {
    if (!(error instanceof ProblemError)) throw error
    this.add(error.problems)
  }
}
