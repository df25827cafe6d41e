import type { Problem, Setting } from './problem'

export type Severity = 'error' | 'warning' | 'info'

/** Something that a finished run has to say about the design. An `error` makes the command exit with 1. */
export interface Finding {
  /** Stable and kebab-case: programs may depend on it. */
  code: string
  severity: Severity
  message: string
  /** Those that the message advises changing. */
  settings?: Setting[]
  file?: string
  line?: number
  /** The id of the story node that the finding is about. */
  node?: string
  /** What it is about, such as a missing passage's name. Findings with one code and cause are told as one. */
  cause?: string
  /** For an error in a story: the keys of the choices that lead to it from the start. */
  route?: string[]
}

/** A problem that does not stop the run. */
export function noteOf(
  { code, message, hint, file, line }: Problem,
  severity: Severity = 'warning',
): Finding {
  return { code, severity, message: hint ? `${message} ${hint}` : message, file, line }
}
