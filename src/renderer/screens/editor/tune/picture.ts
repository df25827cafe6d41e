import type { Component } from 'svelte'
import type { Scalar } from '#shared/model/game/inputs'
import type { Run, RunKinds, SweepKind } from '#shared/model/run'

export interface PictureProps<Kind extends SweepKind> {
  run: Run<Kind>
  /** The run's own, until a dial is turned. */
  result: RunKinds[Kind]['result']
  /** It rests on only some of the run's seeds or values. */
  isRough: boolean
  /** Where the swept parameter's dial stands. */
  at: Scalar
}

/** Draws a run as it would be with other values. */
export type Picture<Kind extends SweepKind = SweepKind> = Component<PictureProps<Kind>>
