import { groupsOf } from '#shared/model/collections'
import type { StoryOutline } from '#shared/model/kinds/story/outline'
import { componentsOf, membersOf } from '../graph/components'
import { digraphOf, reversed, successorsOf, type Digraph } from '../graph/digraph'
import { linksOf } from '../shape/links'

/** An unreachable node that is not so because another one is. */
export interface LostEntrance {
  id: string
  /** The nodes that can be reached and have a link to it, which is never taken. */
  linkedFrom: string[]
  /** The other unreachable nodes that it leads to. Each is listed under one entrance only. */
  behind: string[]
}

export function lostEntrancesOf(outline: StoryOutline, unreachable: ReadonlySet<string>): LostEntrance[] {
  const idOf = (node: number): string => outline.nodes[node]!.id
  const links = linksOf(outline)
  const backwards = reversed(links)
  const within = linksAmong(links, (node) => unreachable.has(idOf(node)))
  const components = componentsOf(within)
  const lost = [...outline.nodes.keys()].filter((node) => unreachable.has(idOf(node)))
  const openSources = (node: number): string[] =>
    Array.from(successorsOf(backwards, node), idOf).filter((id) => !unreachable.has(id))

  const entrances = new Set(lost.filter((node) => openSources(node).length > 0))
  // A loop that nothing leads into has no first node, so the one written first stands for it.
  const entered = new Set(Array.from(entrances, (node) => components.of[node]))
  for (const node of lost) {
    for (const next of successorsOf(within, node)) {
      if (components.of[next] !== components.of[node]) entered.add(components.of[next])
    }
  }
  for (const node of lost) {
    if (!entered.has(components.of[node])) entrances.add(node)
    entered.add(components.of[node])
  }

  // Spreading from all entrances at once gives each node to the nearest.
  const entranceOf = new Map(lost.filter((node) => entrances.has(node)).map((node) => [node, node]))
  for (const [node, entrance] of entranceOf) {
    for (const next of successorsOf(within, node)) if (!entranceOf.has(next)) entranceOf.set(next, entrance)
  }
  return groupsOf(entranceOf.keys(), (node) => entranceOf.get(node)).map(([entrance, ...behind]) => ({
    id: idOf(entrance),
    linkedFrom: openSources(entrance),
    behind: behind.map(idOf),
  }))
}

/** By doomed node, where its players end up: in a loop with no way out if there is one, or else stuck. */
export function fatesOf(
  outline: StoryOutline,
  doomed: ReadonlySet<string>,
  stuck: ReadonlySet<string>,
): Map<string, string> {
  const idOf = (node: number): string => outline.nodes[node]!.id
  const within = linksAmong(linksOf(outline), (node) => doomed.has(idOf(node)) || stuck.has(idOf(node)))
  const components = componentsOf(within)
  const fates: string[] = []
  // No link leads to a later component.
  for (let component = 0; component < components.count; component++) {
    const members = [...membersOf(components, component)].sort((a, b) => a - b)
    const onward = members.flatMap((node) =>
      [...successorsOf(within, node)].flatMap((next) => fates[components.of[next]!] ?? []),
    )
    const ids = members.map(idOf)
    fates.push(onward.find((id) => !stuck.has(id)) ?? ids.find((id) => stuck.has(id)) ?? onward[0] ?? ids[0]!)
  }
  return new Map(outline.nodes.map(({ id }, node) => [id, fates[components.of[node]!]!]))
}

function linksAmong(links: Digraph, isMember: (node: number) => boolean): Digraph {
  return digraphOf(
    Array.from({ length: links.size }, (_, node) =>
      isMember(node) ? successorsOf(links, node).filter(isMember) : [],
    ),
  )
}
