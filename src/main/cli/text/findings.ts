import { groupsOf } from '#shared/model/collections'
import { MOST_APART, type Finding, type Severity } from '#shared/model/finding'
import { formatPlace } from '#shared/model/problem'
import { count, listOf } from '#shared/model/words'
import {
  nameOfPlace,
  SEVERITY_NOUNS,
  type ShownCause,
  type ShownFinding,
} from '#shared/presentation/findings'
import type { Abridgement } from './abridgement'
import { withFlags } from './flags'
import type { RouteWriter } from './routes'

const MOST_CAUSES: Record<Severity, number> = { error: 10, warning: 6, info: 2 }
const MOST_PLACES = 3

/** The lines of findings that come gravest first. */
export function formatFindings(
  findings: readonly ShownFinding[],
  abridgement: Abridgement,
  routes: RouteWriter,
): string[] {
  const chosen = new Set(
    groupsOf(findings, ({ severity }) => severity).flatMap((alike) => chooseCauses(alike, abridgement)),
  )

  const detailsOf = ({ places, route }: ShownCause, indent: string): string[] => {
    const others = places.slice(1).map(nameOfPlace)
    const listed = abridgement.first(others, MOST_PLACES, 'place')
    return [
      ...(route.length > 0 ? [`${indent}${routes.write(route)}`] : []),
      ...(others.length > 0 ? [`${indent}Also at ${listOf(others, listed.length)}`] : []),
    ]
  }

  return findings.flatMap(({ severity, message, settings, causes, unlistedPlaces }) => {
    const shown = causes.filter((cause) => chosen.has(cause))
    if (shown.length === 0) return []
    const advice = withFlags(message, settings)
    const hidden = causes.reduce(
      (sum, cause) => sum + (chosen.has(cause) ? 0 : cause.places.length),
      unlistedPlaces,
    )
    const lines =
      causes.length === 1
        ? [joinFields(fileAndLine(causes[0].places[0]), severity, advice), ...detailsOf(causes[0], '  ')]
        : [
            joinFields(severity, advice),
            ...shown.flatMap((cause) => [
              `  ${joinFields(fileAndLine(cause.places[0]), cause.places[0].message)}`,
              ...detailsOf(cause, '    '),
            ]),
          ]
    return hidden > 0 ? [...lines, `  … and ${count(hidden, 'more place')}`] : lines
  })
}

/** Of findings with one severity. Each code has a turn before any has a second, so that many of one hide no other. */
function chooseCauses(findings: [ShownFinding, ...ShownFinding[]], abridgement: Abridgement): ShownCause[] {
  const [{ severity }] = findings
  const byCode = groupsOf(findings, ({ code }) => code).map((alike) => alike.flatMap(({ causes }) => causes))
  const inTurns = byCode
    .flatMap((causes) => causes.map((cause, turn) => ({ cause, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ cause }) => cause)
  // Errors are all printed while they are few enough to mend one by one, and every kind of error always is.
  const mostErrors =
    inTurns.length <= MOST_APART.error ? Infinity : Math.max(MOST_CAUSES.error, byCode.length)
  return abridgement.first(
    inTurns,
    severity === 'error' ? mostErrors : MOST_CAUSES[severity],
    SEVERITY_NOUNS[severity],
  )
}

function fileAndLine({ file, line }: Finding): string {
  return formatPlace({ file, line })
}

function joinFields(...fields: (string | undefined)[]): string {
  return fields.filter(Boolean).join(': ')
}
