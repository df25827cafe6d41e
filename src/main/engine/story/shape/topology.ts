import type { OutlineNode, StoryOutline } from '#shared/model/kinds/story/outline'
import type { Scene, SceneLink, Topology } from '#shared/model/kinds/story/result'
import { degreeOf, reversed } from '../graph/digraph'
import { meetingPoints, NOWHERE } from '../graph/meeting-points'
import { linksOf } from './links'

export function measureTopology(outline: StoryOutline): Topology {
  const { nodes } = outline
  const graph = linksOf(outline)
  const backwards = reversed(graph)
  const meetsAt = meetingPoints(graph)
  const idOf = (node: number): string => nodes[node]!.id
  const all = [...nodes.keys()]
  const forks = all.filter((node) => degreeOf(graph, node) > 1)
  return {
    forks: forks.map(idOf),
    merges: all.filter((node) => degreeOf(backwards, node) > 1).map(idOf),
    fanOuts: all.filter((node) => nodes[node]!.choices.length > 1 && degreeOf(graph, node) === 1).map(idOf),
    parallels: forks
      .filter((node) => meetsAt[node] !== NOWHERE)
      .map((node) => ({ fork: idOf(node), meetsAt: idOf(meetsAt[node]!), branches: degreeOf(graph, node) })),
    scenes: scenesOf(outline),
    sceneLinks: sceneLinksOf(nodes),
  }
}

function scenesOf({ nodes, beats }: StoryOutline): Scene[] {
  const scenes = new Map<string | undefined, Scene>()
  for (const { scene: name } of nodes) {
    if (name !== undefined) scenes.set(name, { name, nodes: (scenes.get(name)?.nodes ?? 0) + 1 })
  }
  for (const beat of beats) {
    const scene = scenes.get(beat.scene)
    if (scene) scene.tension = Math.max(scene.tension ?? 0, beat.tension)
  }
  return [...scenes.values()]
}

function sceneLinksOf(nodes: readonly OutlineNode[]): SceneLink[] {
  const sceneOf = new Map(nodes.map(({ id, scene }) => [id, scene]))
  const links = new Map<string, Omit<SceneLink, 'conditions'> & { conditions: Set<string> }>()

  function cross(from: string, targets: readonly string[], choices: number, condition?: string): void {
    for (const to of new Set(targets.map((id) => sceneOf.get(id)))) {
      if (to === undefined || to === from) continue
      const key = JSON.stringify([from, to])
      const link = links.get(key) ?? { from, to, choices: 0, open: false, conditions: new Set<string>() }
      links.set(key, link)
      link.choices += choices
      if (condition === undefined) link.open = true
      else link.conditions.add(condition)
    }
  }

  for (const { scene, choices, next = [] } of nodes) {
    if (scene === undefined) continue
    for (const { targets, condition } of choices) cross(scene, targets, 1, condition)
    cross(scene, next, 0)
  }
  return Array.from(links.values(), (link) => ({ ...link, conditions: [...link.conditions] }))
}
