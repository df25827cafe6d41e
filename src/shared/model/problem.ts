/** A place in a user's file. `file` is relative to the spec's folder; lines and columns count from 1. */
export interface Place {
  file?: string
  line?: number
  column?: number
}

/** Something that a user can set. Sentences name none by its flag: each host says where it is set. */
export type Setting =
  | 'param'
  | 'from'
  | 'to'
  | 'by'
  | 'byOptions'
  | 'table'
  | 'vary'
  | 'maxStates'
  | 'maxSteps'
  | 'plan'
  | 'store'
  | 'allowCommand'
  | 'allowFolder'

/** Why something could not be done. Plain data, so that it crosses threads, IPC and HTTP unchanged. */
export interface Problem extends Place {
  /** Stable and kebab-case: programs may depend on it. */
  code: string
  /** What is wrong, as a sentence. */
  message: string
  /** What to do about it, as a sentence. */
  hint?: string
  /** Those that the hint is about. */
  settings?: Setting[]
  /** The text of the offending line. */
  excerpt?: string
  /** With `command-needs-consent`: the command for the user to see. */
  command?: string[]
  /** With `missing-file`: the file, where `file` is the one that names it. */
  wanted?: string
  /** With `outside-folder`: a folder that the user can allow, if they may allow one. */
  root?: string
}

export type Problems = [Problem, ...Problem[]]

/** An expected failure, such as bad input. Any other thrown value is a bug. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError'
  readonly problems: Problems

  constructor(problems: Problem | Problems) {
    const all: Problems = Array.isArray(problems) ? problems : [problems]
    super(all[0].message)
    this.problems = all
  }
}

export function throwIfAny(problems: readonly Problem[]): void {
  const [first, ...rest] = problems
  if (first) throw new ProblemError([first, ...rest])
}

export function problemsOf(error: unknown): Problems {
  if (error instanceof ProblemError) return error.problems
  const reason = error instanceof Error ? error.message : String(error)
  return [{ code: 'internal', message: `Playgauge hit an error of its own: ${reason}` }]
}

/** What `work` gives, or undefined if it meets bad input. A bug is still thrown. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof ProblemError) return undefined
    throw error
  }
}

/** As `map`, but every item is tried, and the problems of all are thrown at once. */
export function mapAll<Item, T>(items: readonly Item[], work: (item: Item) => T): T[] {
  const problems: Problem[] = []
  const values = items.flatMap((item) => {
    try {
      return [work(item)]
    } catch (error) {
      problems.push(...problemsOf(error))
      return []
    }
  })
  throwIfAny(problems)
  return values
}

/** A value or a failure as data: thrown errors lose their fields when they cross a thread or process. */
export type Outcome<T> = { ok: true; value: T } | { ok: false; problems: Problems }

export async function attempt<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    return { ok: false, problems: problemsOf(error) }
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if (outcome.ok) return outcome.value
  throw new ProblemError(outcome.problems)
}

/** `deck.yaml:12:5`, or as much of it as is known. */
export function formatPlace({ file, line, column }: Place): string {
  return [file, line, column].filter((part) => part !== undefined).join(':')
}
