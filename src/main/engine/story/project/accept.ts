import type { Finding } from '#shared/model/finding'
import type { AcceptedFinding } from '#shared/model/kinds/story/project'
import type { StoryNames } from '../language/game-hooks'
import type { ProjectPlan } from './plan'
import { matchesPattern } from './wildcard'

/** As an `at`: wherever the game has played the node before. */
const PLAYED_AGAIN = '(played again)'

export interface Acceptance {
  findings: Finding[]
  /** The indexes of those that matched something. */
  matched: Set<number>
}

/** Turns the findings that are meant into notes. */
export function acceptFindings(
  all: readonly Finding[],
  accepted: readonly AcceptedFinding[],
  names: StoryNames,
  afterRestart: ReadonlySet<Finding> = new Set(),
): Acceptance {
  const wholes = new Map(names.nodes.map(({ id, within }) => [id, within]))
  const withWholes = (id: string | undefined): string[] =>
    id === undefined ? [] : [id, ...(wholes.get(id) ?? [])]

  function matches(finding: Finding, { code: wanted, at = '*' }: AcceptedFinding): boolean {
    const { code, node, cause, file, line } = finding
    // To accept a dead end is to accept the way into it.
    const isWayIn = code === 'doomed' && wanted === 'stuck'
    if (at === PLAYED_AGAIN) return afterRestart.has(finding) && (code === wanted || isWayIn)
    if (isWayIn) return withWholes(cause).some((name) => matchesPattern(name, at))
    const places = [...withWholes(node), ...withWholes(cause), file ?? '', `${file}:${line}`]
    return code === wanted && places.some((name) => matchesPattern(name, at))
  }

  const matched = new Set<number>()
  const findings = all.map((finding): Finding => {
    const hits = accepted.filter((each, index) => matches(finding, each) && matched.add(index))
    if (hits.length === 0) return finding
    const { because } = hits[0]!
    const message = `${finding.message} ${because ? `This is meant: ${because}` : 'This is meant.'}`
    return { ...finding, severity: 'info', message, isAccepted: true }
  })
  return { findings, matched }
}

export function unmatchedFindings(plan: ProjectPlan, matched: ReadonlySet<number>): Finding[] {
  return (plan.says.accept ?? []).flatMap(({ code, at }, index): Finding[] => {
    if (matched.has(index) || plan.acceptedAlready.has(index)) return []
    const where = at === undefined ? '' : ` at "${at}"`
    const message = `The project accepts "${code}"${where}, but there is no such finding. If it has been mended, take it out of "accept".`
    return [
      {
        code: 'accept-unused',
        severity: 'warning',
        message,
        file: plan.file,
        line: plan.lineOf(['accept', index]),
      },
    ]
  })
}
