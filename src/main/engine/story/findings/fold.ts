import { groupsOf } from '#shared/model/collections'
import {
  groupByCause,
  gravestFirst,
  MOST_APART,
  type Finding,
  type FindingPlace,
} from '#shared/model/finding'
import { givenOnly } from '#shared/model/records'
import { summaryOf } from './summaries'

/** What Playgauge leaves out is one fact about the run, however many things it is. */
const NOT_MODELLED = new Set(['not-modelled', 'ink-external', 'yarn-function'])

/** Lists of runs load every run's findings, so these must stay small. */
const MOST_PLACES = 5000

/**
 * From a finding for each place to one for each cause, the gravest first. If a code has too many causes to
 * read one by one, they become one finding.
 */
export function foldFindings(findings: readonly Finding[]): Finding[] {
  const [open, accepted] = [undefined, true].map((state) =>
    findings.filter(({ isAccepted }) => isAccepted === state),
  )
  return [...foldAlike(open!), ...foldAlike(accepted!)]
}

function foldAlike(findings: readonly Finding[]): Finding[] {
  const causes = groupsOf(gravestFirst(findings), ({ code }) => code).flatMap(groupByCause)
  const kinds = groupsOf(causes, ([{ code, severity }]) => `${code} ${severity === 'error'}`)
  const folded = kinds.flatMap(foldKind)
  // A point of no return often comes of another error, which is the one to mend.
  return gravestFirst(folded.sort((a, b) => Number(a.code === 'doomed') - Number(b.code === 'doomed')))
}

function foldKind(causes: [Finding, ...Finding[]][]): Finding[] {
  const [first] = causes[0]!
  const mostApart = NOT_MODELLED.has(first.code) ? 1 : MOST_APART[first.severity]
  if (causes.length <= mostApart) return causes.map((places) => withPlaces(places[0], places))
  const message = summaryOf(first, causes) + (first.isAccepted ? ' This is meant.' : '')
  const whole = { ...first, message, cause: undefined }
  return [withPlaces(whole, causes.flat())]
}

function withPlaces(whole: Finding, all: readonly Finding[]): Finding {
  if (all.length === 1) return whole
  const settings = [...new Set(all.flatMap((each) => each.settings ?? []))]
  return {
    ...whole,
    ...(settings.length > 0 && { settings }),
    places: all.slice(0, MOST_PLACES).map(asPlace),
    ...(all.length > MOST_PLACES && { unlistedPlaces: all.length - MOST_PLACES }),
  }
}

function asPlace({ severity, message, file, line, node, cause, route }: Finding): FindingPlace {
  return { ...givenOnly({ file, line, node, cause, route }), severity, detail: message }
}
