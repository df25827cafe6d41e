/** Damps the steps of a weight that is seldom used. */
const FIRST_SQUARES = 10
/** The first steps are shortened, since the size of the slopes is not yet known and one play may mislead. */
const STEPS_TO_WARM_UP = 30
const STEPS_BETWEEN_LOOKS = 16
/** The average is over about the last quarter of the steps. */
const RECENCY = 4

/** Moves weights up their slopes by AdaGrad, a few rows at a time, and keeps a recent average, which is steadier. */
export class Weights {
  /** Summed since the last step. A row must be touched before it is added to. */
  readonly slopes: Float64Array
  private readonly squares: Float64Array
  private readonly average: Float32Array
  private readonly isTouched: Uint8Array
  private readonly touched: number[] = []
  /** How many looks each row's average is of. */
  private readonly looks: Uint32Array
  private readonly used: number[] = []
  private steps = 0

  constructor(
    private readonly values: Float32Array,
    private readonly width: number,
    private readonly rate: number,
  ) {
    this.slopes = new Float64Array(values.length)
    this.squares = new Float64Array(values.length).fill(FIRST_SQUARES)
    this.average = new Float32Array(values.length)
    this.isTouched = new Uint8Array(values.length / width)
    this.looks = new Uint32Array(values.length / width)
  }

  /** Gives where the row starts. */
  touch(row: number): number {
    if (this.isTouched[row] === 0) {
      this.isTouched[row] = 1
      this.touched.push(row)
    }
    return row * this.width
  }

  step(): void {
    const { values, slopes, squares, width } = this
    const rate = this.rate * Math.min(1, (this.steps + 1) / STEPS_TO_WARM_UP)
    for (const row of this.touched) {
      for (let at = row * width; at < (row + 1) * width; at++) {
        const slope = slopes[at]!
        values[at]! += (rate * slope) / Math.sqrt((squares[at]! += slope * slope))
        slopes[at] = 0
      }
      this.isTouched[row] = 0
      if (this.looks[row] !== 0) continue
      this.used.push(row)
      this.look(row)
    }
    this.touched.length = 0
    if (++this.steps % STEPS_BETWEEN_LOOKS === 0) for (const row of this.used) this.look(row)
  }

  averaged(): Float32Array {
    const { width } = this
    const averaged = this.values.slice()
    for (const row of this.used)
      for (let at = row * width; at < (row + 1) * width; at++) averaged[at] = this.average[at]!
    return averaged
  }

  private look(row: number): void {
    const { values, average, width } = this
    const step = RECENCY / (RECENCY + this.looks[row]!++)
    for (let at = row * width; at < (row + 1) * width; at++)
      average[at]! += step * (values[at]! - average[at]!)
  }
}
