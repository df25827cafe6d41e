/** By learning player: its goal in each play of an exam. */
export type Marks = number[][]

/** How far one set of marks lies above another, and the standard error of that. */
export interface Gain {
  mean: number
  error: number
}

export function meanOf(marks: readonly number[]): number {
  return marks.reduce((sum, mark) => sum + mark, 0) / marks.length
}

export function deviationOf(marks: readonly number[]): number {
  const mean = meanOf(marks)
  return Math.sqrt(marks.reduce((sum, mark) => sum + (mark - mean) * (mark - mean), 0) / (marks.length - 1))
}

/** Of several sittings of one exam, seed by seed, as far as they all got. */
export function meanMarksOf(sittings: readonly Marks[]): Marks {
  return sittings[0]!.map((_, player) => {
    const own = sittings.map((marks) => marks[player]!)
    const length = Math.min(...own.map((marks) => marks.length))
    return Array.from({ length }, (_, seed) => meanOf(own.map((marks) => marks[seed]!)))
  })
}

/** Of one player, seed by seed. */
export function gainOf(before: readonly number[], after: readonly number[]): Gain {
  const differences = before.slice(0, after.length).map((mark, at) => after[at]! - mark)
  return { mean: meanOf(differences), error: deviationOf(differences) / Math.sqrt(differences.length) }
}

/** Of all players together, each counted in the spread of its own marks. */
export function jointGainOf(before: Marks, after: Marks): Gain {
  const gains = before.map((marks, at) => {
    const { mean, error } = gainOf(marks, after[at]!)
    const spread = deviationOf([...marks, ...after[at]!]) || 1
    return { mean: mean / spread, error: error / spread }
  })
  return pooledGain(gains)
}

/** The mean of gains that were measured apart. */
export function pooledGain(gains: readonly Gain[]): Gain {
  return {
    mean: meanOf(gains.map(({ mean }) => mean)),
    error: Math.sqrt(meanOf(gains.map(({ error }) => error * error)) / gains.length),
  }
}

export function exceeds({ mean, error }: Gain, errors: number): boolean {
  return mean > errors * error
}
