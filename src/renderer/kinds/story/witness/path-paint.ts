import type { PlayedStory } from '#shared/presentation/kinds/story/outcomes'
import type { Paint } from '../map/paint'
import { marksOf } from '../map/story-paints'

/** Lights a path of nodes, and more strongly the part up to `step`. It is for maps that are not folded. */
export function pathPaint(story: PlayedStory, path: readonly number[]): (step: number) => Paint {
  const marks = marksOf(story)
  const firstSteps = new Map<number | string, number>()
  path.forEach((node, step) => {
    for (const key of [node, `${path[step - 1]!} ${node}`])
      if (!firstSteps.has(key)) firstSteps.set(key, step)
  })
  return (step) => ({
    legend: [],
    box: (nodes) => {
      const first = firstSteps.get(nodes[0]!)
      if (first === undefined) return { faded: true, ...marks(nodes) }
      return { tone: 0, strength: first <= step ? 0.7 : 0, meaning: 'on the way', ...marks(nodes) }
    },
    link: ([from], [to]) => {
      const first = firstSteps.get(`${from!} ${to!}`)
      return first === undefined ? { faded: true } : { tone: 0, bold: true, dashed: first > step }
    },
  })
}
