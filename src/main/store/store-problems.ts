import { ProblemError, type Problem } from '#shared/model/problem'

type Explanation = (file: string) => Problem

const damaged: Explanation = (file) => ({
  code: 'store-damaged',
  message: `The store ${file} is damaged, or is not a Playgauge store.`,
  hint: 'It has been left as it is. Put a backup in its place, or move it aside and Playgauge starts a new one, into which you can import your bundles.',
})

const unwritable: Explanation = (file) => ({
  code: 'store-unwritable',
  message: `The store ${file} cannot be opened for writing.`,
  hint: 'Check that it is a file in a folder that you may write to, or use another store.',
  settings: ['store'],
})

const noRoom: Explanation = (file) => ({
  code: 'disk-full',
  message: `The store ${file} could not be written to: the disk is full or failing.`,
  hint: 'Every earlier run is safe. Free some space and try again.',
})

const busy: Explanation = (file) => ({
  code: 'store-busy',
  message: `Another program is keeping the store ${file} locked.`,
  hint: 'Close that program and try again.',
})

const EXPLANATIONS: Record<string, Explanation> = {
  SQLITE_NOTADB: damaged,
  SQLITE_CORRUPT: damaged,
  SQLITE_CANTOPEN: unwritable,
  SQLITE_READONLY: unwritable,
  SQLITE_FULL: noRoom,
  SQLITE_IOERR: noRoom,
  SQLITE_BUSY: busy,
}

/** SQLite's code without its refinement: `SQLITE_IOERR_WRITE` is `SQLITE_IOERR`. */
export function sqliteCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error
    ? /^SQLITE_[A-Z]+/.exec(String(error.code))?.[0]
    : undefined
}

/** Turns a failure that the user can do something about into a problem, and leaves any other as it is. */
export function explainStoreError(error: unknown, file: string): unknown {
  const explain = EXPLANATIONS[sqliteCodeOf(error) ?? '']
  return explain ? new ProblemError(explain(file)) : error
}

export function unwritableStore(file: string): ProblemError {
  return new ProblemError(unwritable(file))
}
