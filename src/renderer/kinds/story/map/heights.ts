export type BoxLink = [from: number, to: number]

/**
 * For each box, how many rows lie below it if it stands above all that it leads on to. Loops are broken where
 * they come back round, going from box 0: those links, and no others, lead upward.
 */
export function heightsOf(boxes: number, links: readonly BoxLink[]): number[] {
  const heights = new Map<number, number>()
  const heightOf = (box: number): number => {
    if (!heights.has(box)) {
      // Until this is settled, a link that comes back to the box adds nothing.
      heights.set(box, -1)
      const below = links.filter(([from]) => from === box).map(([, to]) => heightOf(to))
      heights.set(box, Math.max(-1, ...below) + 1)
    }
    return heights.get(box)!
  }
  return Array.from({ length: boxes }, (_, box) => heightOf(box))
}
