import { groupsOf } from '#shared/model/collections'
import type { OutlineBeat } from '#shared/model/kinds/story/outline'
import type { PerNode, StoryResult } from '#shared/model/kinds/story/result'

/** The least and the most of the beats that rate a node. */
export interface Tension {
  least: number
  most: number
}

/**
 * A node is rated by its own beats. In Playgauge's format a beat may rate a whole scene instead, and a node
 * with none of its own then has those of its scene.
 */
export function tensionsOf({ outline: { nodes, beats }, format }: StoryResult): PerNode<Tension | undefined> {
  const byNode = beatsBy(beats, ({ node, id }) => node ?? id)
  const byScene = beatsBy(format === undefined ? beats : [], ({ scene }) => scene)
  return nodes.map(({ id, scene }) => {
    const own = byNode.get(id)?.filter((beat) => beat.scene === undefined || beat.scene === scene) ?? []
    const rating = own.length > 0 || scene === undefined ? own : (byScene.get(scene) ?? [])
    return spanOf(rating.map(({ tension }) => ({ least: tension, most: tension })))
  })
}

export function spanOf(tensions: readonly Tension[]): Tension | undefined {
  if (tensions.length === 0) return undefined
  return tensions.reduce((a, b) => ({ least: Math.min(a.least, b.least), most: Math.max(a.most, b.most) }))
}

/** "3" or "2–5". */
export function formatTension({ least, most }: Tension): string {
  return least === most ? String(most) : `${least}–${most}`
}

function beatsBy(
  beats: readonly OutlineBeat[],
  keyOf: (beat: OutlineBeat) => string | undefined,
): Map<string | undefined, OutlineBeat[]> {
  return new Map(groupsOf(beats, keyOf).map((group) => [keyOf(group[0]), group]))
}
