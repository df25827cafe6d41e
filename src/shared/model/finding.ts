import { groupsOf } from './collections'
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
  /** A project file says that it is meant, and so it is only a note. */
  isAccepted?: true
  /** Present if it has several, with those of one cause together. The fields above are those of the first. */
  places?: FindingPlace[]
  /** How many more there are than `places` has room for. */
  unlistedPlaces?: number
}

export interface FindingPlace extends Pick<
  Finding,
  'severity' | 'file' | 'line' | 'node' | 'cause' | 'route'
> {
  /** What there is to say of this place, as a sentence. */
  detail: string
}

/** With more causes than this, the findings of one code are told as one. */
export const MOST_APART: Record<Severity, number> = { error: 25, warning: 5, info: 3 }

const RANK: Record<Severity, number> = { error: 0, warning: 1, info: 2 }

export function gravestFirst<Item extends { severity: Severity }>(items: readonly Item[]): Item[] {
  return [...items].sort((a, b) => RANK[a.severity] - RANK[b.severity])
}

/** Of findings with one code. One that names no cause is its own. */
export function groupByCause(findings: readonly Finding[]): [Finding, ...Finding[]][] {
  return groupsOf(findings, (finding) => finding.cause ?? finding)
}

/** A finding for each of its places. */
export function unfoldFinding(finding: Finding): Finding[] {
  const { code, places } = finding
  return places?.map(({ detail, ...place }) => ({ code, message: detail, ...place })) ?? [finding]
}

/** A problem that does not stop the run. */
export function noteOf(
  { code, message, hint, file, line }: Problem,
  severity: Severity = 'warning',
): Finding {
  return { code, severity, message: hint ? `${message} ${hint}` : message, file, line }
}
