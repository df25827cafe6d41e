import type { Scalar } from '#shared/model/game/inputs'

/** Where the list of flipped seeds opens. What is left out is chosen for having the most flips. */
export interface FlipFocus {
  /** Of the run to set beside the baseline. */
  tone?: number
  output?: string
  value?: Scalar
}
