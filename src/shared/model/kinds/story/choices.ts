/** What a choice can change, the most first. */
export const CHOICE_CHANGES = ['route', 'variables', 'words', 'nothing'] as const
export type ChoiceChange = (typeof CHOICE_CHANGES)[number]

/** What taking a choice does, against the other choice on offer that is most like it. */
export interface ChoiceEffect {
  /** The most that it was seen to change. */
  changes: ChoiceChange
  /** Whether it is known to change no more than that anywhere. If not, that held in the states where it was tried. */
  isProved: boolean
  /** With `variables`: those of them that have names. */
  variables?: string[]
  /** For the ending whose odds it moves most. Absent if it moves none, or was too seldom met to tell. */
  odds?: ChoiceShift
}

export interface ChoiceShift {
  ending: string
  /** Negative if the choice makes that ending less likely. */
  ppm: number
  /**
   * Without it, `ppm` is exact, and the largest gap in any state as in `Shift`. With it, `ppm` is the mean gap over the
   * sample's players, where the choice is first offered, and this is its 95% interval.
   */
  interval?: [lowPpm: number, highPpm: number]
}
