import type { BoxBounds } from './layout'

/** The box that an arrow key leads to: along the row, or to the nearest in the next row. */
export function boxAfterKey(frames: readonly BoxBounds[], from: number, key: string): number | undefined {
  const here = frames[from]!
  const direction = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key]
  if (!direction) return undefined
  const [across, down] = direction as [number, number]
  const apart = (box: number, axis: 'x' | 'y'): number => Math.abs(frames[box]![axis] - here[axis])
  const [nearest] = [...frames.keys()]
    .filter((box) => {
      const { x, y } = frames[box]!
      return Math.sign(y - here.y) === down && (across === 0 || Math.sign(x - here.x) === across)
    })
    .sort((a, b) => apart(a, 'y') - apart(b, 'y') || apart(a, 'x') - apart(b, 'x'))
  return nearest ?? from
}
