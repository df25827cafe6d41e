import { groupsOf } from '#shared/model/collections'
import {
  gravestFirst,
  groupByCause,
  MOST_APART,
  unfoldFinding,
  type Finding,
  type Severity,
} from '#shared/model/finding'
import { formatPlace } from '#shared/model/problem'
import { count } from '#shared/model/words'

/** A finding as the window, the terminal and the report lay it out. */
export interface ShownFinding extends Pick<Finding, 'code' | 'severity' | 'message' | 'settings'> {
  /** With only one, `message` is that of its first place. */
  causes: [ShownCause, ...ShownCause[]]
  unlistedPlaces: number
}

export interface ShownCause {
  places: [Finding, ...Finding[]]
  /** What to choose in order to come to the first place. */
  route: string[]
}

export const SEVERITY_NOUNS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note' }

const ROUTE_ENDS = { first: 2, last: 4 }

/** The gravest first. */
export function showFindings(findings: readonly Finding[], nameStep = (key: string) => key): ShownFinding[] {
  const causesOf = (finding: Finding): ShownCause[] =>
    groupByCause(unfoldFinding(finding)).map((places) => ({
      places,
      route: (places[0].route ?? []).map(nameStep),
    }))
  const show = (whole: Finding, causes: ShownCause[]): ShownFinding => {
    const { code, severity, message, settings, unlistedPlaces = 0 } = whole
    return { code, severity, message, settings, causes: causes as ShownFinding['causes'], unlistedPlaces }
  }
  return groupsOf(gravestFirst(findings), ({ code, severity }) => `${code} ${severity}`).flatMap((alike) => {
    const [{ code, severity }] = alike
    if (severity === 'error' || alike.length <= MOST_APART.error)
      return alike.map((each) => show(each, causesOf(each)))
    // Earlier releases stored a finding for each place, which can make thousands.
    const message = `${count(alike.length, SEVERITY_NOUNS[severity])} of one kind (${code}).`
    return [show({ ...alike[0], message }, alike.flatMap(causesOf))]
  })
}

/** A long route with a count in place of its middle, since its last steps say the most. */
export function shortRoute(route: readonly string[]): (string | number)[] {
  const { first, last } = ROUTE_ENDS
  const skipped = route.length - first - last
  return skipped < 3 ? [...route] : [...route.slice(0, first), skipped, ...route.slice(-last)]
}

/** `quay.ink:12`, or else its node, for a story that has no lines. */
export function nameOfPlace({ file, line, node }: Pick<Finding, 'file' | 'line' | 'node'>): string {
  return line === undefined && node !== undefined ? node : formatPlace({ file, line })
}
