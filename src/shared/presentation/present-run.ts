import type { Measured } from '#shared/model/run'
import { presentScan } from './curves/present'
import { presentTuning } from './kinds/present-tuning'
import { presentStory } from './kinds/story/present'
import type { Presentation } from './presentation'

export function presentRun(run: Measured): Presentation {
  switch (run.kind) {
    case 'balance':
    case 'readings':
      return presentScan(run)
    case 'story':
      return presentStory(run)
    default:
      return presentTuning(run)
  }
}
