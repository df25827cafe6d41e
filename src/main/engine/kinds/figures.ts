import type { Figure } from '#shared/model/figure'
import type { Measured } from '#shared/model/run'
import { curveFigures } from '../curves/figures'
import { storyFigures } from './story/figures'

/** The numbers of a run that can be followed from version to version. */
export function figuresOf(run: Measured): Figure[] {
  switch (run.kind) {
    case 'balance':
    case 'readings':
      return curveFigures(run.result)
    case 'story':
      return storyFigures(run.result)
    default:
      return []
  }
}
