import type { Figure } from '../figure'
import { laterName, type Rename } from './story-difference'

/** An earlier run's figures, under the keys and labels that they have among the `later` ones. */
export function followFigures(
  figures: readonly Figure[],
  renames: readonly Rename[],
  later: readonly Figure[],
): Figure[] {
  return figures.map((figure) => {
    const key = laterName(renames, figure.key)
    if (key === undefined)
      return { ...figure, key: `${figure.key}/earlier`, label: `${figure.label} (earlier)` }
    return { ...figure, key, label: later.find((each) => each.key === key)?.label ?? figure.label }
  })
}
