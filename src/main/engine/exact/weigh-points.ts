import type { Inputs } from '#shared/model/game/inputs'
import { turnKnobs } from '#shared/model/game/knobs'
import type { WantedSummary } from '../estimates/summary'
import type { PlayMaker } from '../game/batch'
import type { Point } from '../game/play-points'
import { describePoint, Sample } from '../game/sample'
import { inOrder } from '../in-order'

/** Yields the points in their order, however many lanes work on them. */
export function weighPoints(
  maker: PlayMaker,
  base: Inputs,
  points: readonly Point[],
  summaries: WantedSummary[],
): AsyncGenerator<Sample> {
  return inOrder(points, maker.lanes + 1, async (point) => {
    const order = { inputs: turnKnobs(base, point), where: describePoint(base, point), summaries }
    return Sample.weighed(base, point, await maker.weigh!(order))
  })
}
