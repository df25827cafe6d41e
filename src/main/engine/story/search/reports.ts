import type { Finding } from '#shared/model/finding'
import type { Routes } from '../graph/cheapest'
import { Kind } from '../graph/state-graph'
import type { SearchedStory } from '../play/searched'
import { isSurelyReached } from '../play/trail'
import { choiceKeysOf } from '../shape/links'
import type { Exploration, SearchMove } from './exploration'

const UNPROVED = 'Whether play comes to that depends on a value that Playgauge cannot work out.'

export interface PlayFindings {
  findings: Finding[]
  /** The ids of the nodes where one of them says why play may stop. */
  explained: Set<string | undefined>
}

/** What was reported in play. An error stays one only with a route to it that rests on no guess. */
export function playFindings(
  exploration: Exploration,
  searched: SearchedStory,
  routes: Routes,
  hasHiddenRoutes: boolean,
): PlayFindings {
  const { graph, outline } = searched
  const keys = choiceKeysOf(outline)
  const ids = new Set(outline.nodes.map(({ id }) => id))

  /** Even a guess whose ways meet again decides what is run in between. */
  function isProved({ from }: SearchMove): boolean {
    let state = from
    while (graph.kind[state] === Kind.chance && state !== graph.start) state = routes.from[state]!
    return graph.kind[state] !== Kind.guess && isSurelyReached(routes, from)
  }

  function routeTo({ from, edge }: SearchMove): string[] {
    const route: string[] = []
    let via = graph.firstEdge[from]! + edge - exploration.firstEdge[from]!
    for (let state = from; state !== graph.start; [via, state] = [routes.via[state]!, routes.from[state]!]) {
      if (graph.kind[state] === Kind.choice) route.push(keys[graph.label[via]!]!)
    }
    return route.reverse()
  }

  const reports = [...exploration.reports.values()]
  const findings = reports.map(({ report, moves }): Finding => {
    const { node, ...placed } = report.finding
    const finding = node !== undefined && ids.has(node) ? { ...placed, node } : placed
    if (finding.severity !== 'error') return finding
    const proofs = hasHiddenRoutes && !report.isFixed ? [] : moves.filter(isProved)
    const [nearest] = proofs.sort((a, b) => routes.cost[a.from]! - routes.cost[b.from]!)
    if (nearest) return { ...finding, route: routeTo(nearest) }
    return { ...finding, severity: 'warning', message: `${finding.message} ${UNPROVED}` }
  })
  const explained = new Set(
    reports
      .filter(({ report }) => report.isFatal ?? report.finding.severity === 'error')
      .map(({ report }) => report.finding.node),
  )
  return { findings, explained }
}

/** What is plain from the source gives way to the same thing seen in play. */
export function mergeFindings(played: readonly Finding[], plain: readonly Finding[]): Finding[] {
  const keyOf = ({ code, file, line, cause }: Finding): string => JSON.stringify([code, file, line, cause])
  const seen = new Set(played.map(keyOf))
  return [...played, ...plain.filter((finding) => !seen.has(keyOf(finding)))]
}
