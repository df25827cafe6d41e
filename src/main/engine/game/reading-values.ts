import { finiteOrNull } from '#shared/model/records'
import type { ReadingValue } from './readings'

const NUMBERS_A_READING = 7

/** The readings at one point, by name. */
export type ReadingValues = Pick<ReadonlyMap<string, ReadingValue>, 'get'>

/** Gives the same readings from a sixth of the memory, for a scan that has to remember thousands of points. */
export function packReadings(
  values: readonly ReadingValue[],
  indexes: ReadonlyMap<string, number>,
): ReadingValues {
  const numbers = new Float64Array(NUMBERS_A_READING * values.length)
  const others: ReadingValue[] = []
  for (const [at, reading] of values.entries()) {
    const { estimate, integer, interval } = reading
    const isPlain = !reading.resamples && Object.keys(estimate).join() === 'value,low,high,plays'
    const row = [
      estimate.value,
      estimate.low,
      estimate.high,
      estimate.plays,
      integer,
      interval?.low,
      interval?.high,
    ]
    if (isPlain)
      numbers.set(
        row.map((each) => each ?? NaN),
        NUMBERS_A_READING * at,
      )
    else others[at] = reading
  }
  return new PackedReadings(indexes, numbers, others)
}

class PackedReadings implements ReadingValues {
  constructor(
    private readonly indexes: ReadonlyMap<string, number>,
    private readonly numbers: Float64Array,
    private readonly others: readonly (ReadingValue | undefined)[],
  ) {}

  get(name: string): ReadingValue | undefined {
    const at = this.indexes.get(name)
    if (at === undefined) return undefined
    const read = (column: number): number | null =>
      finiteOrNull(this.numbers[NUMBERS_A_READING * at + column])
    const [low, high] = [read(5), read(6)]
    return (
      this.others[at] ?? {
        estimate: { value: read(0), low: read(1), high: read(2), plays: read(3)! },
        integer: read(4),
        interval: low === null ? undefined : { low, high: high! },
      }
    )
  }
}
