import { ProblemError, type Problem } from '#shared/model/problem'

const PROBLEMS = {
  damaged: (file) => ({
    code: 'store-damaged',
    message: `The store ${file} is damaged, or is not a Playgauge store.`,
    hint: 'It has been left as it is. Put a backup in its place, or move it aside and Playgauge starts a new one, into which you can import your bundles.',
  }),
  unwritable: (file) => ({
    code: 'store-unwritable',
    message: `The store ${file} cannot be opened for writing.`,
    hint: 'Check that it is a file that you may write to, in a folder that you may write to, or use another store.',
    settings: ['store'],
  }),
  unreadable: (file) => ({
    code: 'store-unreadable',
    message: `The store ${file} cannot be read.`,
    hint: 'Check that you may read it, or use another store.',
    settings: ['store'],
  }),
  noRoom: (file) => ({
    code: 'disk-full',
    message: `The store ${file} could not be written to: the disk is full or failing.`,
    hint: 'Every earlier run is safe. Free some space and try again.',
  }),
  noRoomForCopy: (file) => ({
    code: 'disk-full',
    message: `The store ${file} is read-only, and the temporary folder has no room for the copy that is read in its place.`,
    hint: 'Free some space, or make the store and its folder writable.',
  }),
  busy: (file) => ({
    code: 'store-busy',
    message: `Another program is keeping the store ${file} locked.`,
    hint: 'Close that program and try again.',
  }),
} satisfies Record<string, (file: string) => Problem>

const PROBLEM_OF_CODE: Record<string, keyof typeof PROBLEMS> = {
  SQLITE_NOTADB: 'damaged',
  SQLITE_CORRUPT: 'damaged',
  SQLITE_CANTOPEN: 'unwritable',
  SQLITE_READONLY: 'unwritable',
  SQLITE_FULL: 'noRoom',
  SQLITE_IOERR: 'noRoom',
  SQLITE_BUSY: 'busy',
}

/** Something came out of the store other than it went in. `what` names it, as in "the plays of run 3f2a". */
export class StoreDamage extends Error {
  constructor(readonly what: string) {
    super(`The store has damage in ${what}`)
  }
}

/** SQLite's code without its refinement: `SQLITE_IOERR_WRITE` is `SQLITE_IOERR`. */
export function sqliteCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error
    ? /^SQLITE_[A-Z]+/.exec(String(error.code))?.[0]
    : undefined
}

/** Turns a failure that the user can do something about into a problem, and leaves any other as it is. */
export function explainStoreError(error: unknown, file: string): unknown {
  if (error instanceof StoreDamage) {
    const message = `The store ${file} is damaged, in ${error.what}.`
    return new ProblemError({ ...PROBLEMS.damaged(file), message })
  }
  const name = PROBLEM_OF_CODE[sqliteCodeOf(error) ?? '']
  return name ? storeProblem(name, file) : error
}

export function storeProblem(name: keyof typeof PROBLEMS, file: string): ProblemError {
  return new ProblemError(PROBLEMS[name](file))
}
