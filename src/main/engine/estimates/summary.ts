import type { Value } from '#shared/model/game/inputs'
import { aggregatesIn, plainOutputOf, type Formula, type Measure } from '../formulas/formula'
import type { Shelf } from '../shelf'
import { addTally, tallyOf } from '../statistics/tally'
import { MOST_IN_MEMORY, type Page } from '../statistics/tally-pages'

/** Seeds are resampled in this many groups, so that an interval costs the same for any number. A prime, so round seeds spread. */
export const SEED_GROUPS = 127

/** All that is remembered of one measure over some plays. Plain data, which adds up batch by batch. */
export interface Summary {
  /** How many plays had a value. */
  plays: number
  /** Of their numbers, in parts that `joinTallies` makes one. */
  tallies: Page[][]
  /** Some play gave a list, whose numbers are not independent of each other. */
  isPooled?: true
  /** How many numbers each group of seeds gave, and their sum. Only where resampling is needed. */
  groups?: { counts: Float64Array; sums: Float64Array }
  /** Every number with its group, where a percentile or a spread is resampled. */
  samples: GroupedNumbers[]
  by?: Map<string, Summary>
}

interface GroupedNumbers {
  numbers: Float64Array
  groups: Uint8Array
}

export interface WantedSummary {
  measure: Measure
  /** A pooled list is resampled whatever this says. */
  isResampled: boolean
  keepsNumbers: boolean
}

export function groupOf(seed: number): number {
  return ((seed % SEED_GROUPS) + SEED_GROUPS) % SEED_GROUPS
}

export function emptySummary(): Summary {
  return { plays: 0, tallies: [], samples: [] }
}

/** One for each measure in the formulas. Formulas of several aggregates are resampled, as are all if `resampleAll`. */
export function summariesFor(formulas: readonly Formula[], resampleAll = false): WantedSummary[] {
  const wanted = new Map<string, WantedSummary>()
  for (const formula of formulas) {
    const aggregates = aggregatesIn(formula)
    for (const aggregate of aggregates) {
      const { measure, statistic } = aggregate
      const isResampled = resampleAll || aggregates.length > 1
      // Every output is summarised anyway.
      if (!isResampled && plainOutputOf(aggregate) !== undefined) continue
      const entry = wanted.get(measure.key) ?? { measure, isResampled, keepsNumbers: false }
      entry.isResampled ||= isResampled
      entry.keepsNumbers ||= statistic === 'percentile' || statistic === 'stdev'
      wanted.set(measure.key, entry)
    }
  }
  return [...wanted.values()]
}

/** A total that has been given a shelf is no longer plain data, and must not be added to another. */
export function addSummary(total: Summary, more: Summary, shelf?: Shelf): void {
  total.plays += more.plays
  for (const tally of more.tallies) addTally(total.tallies, tally, shelf)
  for (const sample of more.samples) {
    const isLarge = total.samples.length * sample.numbers.length > MOST_IN_MEMORY
    total.samples.push(shelf && isLarge ? shelved(sample, shelf) : sample)
  }
  if (more.isPooled) total.isPooled = true
  if (more.groups) {
    const { counts, sums } = (total.groups ??= emptyGroups())
    more.groups.counts.forEach((count, group) => (counts[group]! += count))
    more.groups.sums.forEach((sum, group) => (sums[group]! += sum))
  }
  if (more.by) addSummaries((total.by ??= new Map<string, Summary>()), more.by, shelf)
}

export function addSummaries(
  totals: Map<string, Summary>,
  more: ReadonlyMap<string, Summary>,
  shelf?: Shelf,
): void {
  for (const [key, summary] of more) {
    if (!totals.has(key)) totals.set(key, emptySummary())
    addSummary(totals.get(key)!, summary, shelf)
  }
}

function shelved(sample: GroupedNumbers, shelf: Shelf): GroupedNumbers {
  const [numbers, groups] = [shelf.put(sample.numbers), shelf.put(sample.groups)]
  return {
    get numbers() {
      return numbers.read()
    },
    get groups() {
      return groups.read()
    },
  }
}

/** Makes a summary from one play after another. */
export class SummaryBuilder {
  private plays = 0
  private isPooled = false
  private readonly numbers: number[] = []
  private readonly groups: number[] = []
  private readonly by = new Map<string, SummaryBuilder>()

  constructor(private readonly wanted: Omit<WantedSummary, 'measure'>) {}

  /** The play also counts under each of `names`. One whose value is null, or an empty list, counts for nothing. */
  add(value: Value, group: number, names?: readonly string[]): void {
    const before = this.numbers.length
    if (typeof value === 'number' || typeof value === 'boolean') this.addNumber(Number(value), group)
    else if (typeof value === 'object' && value !== null) {
      this.isPooled = true
      for (const item of Object.values(value)) if (typeof item === 'number') this.addNumber(item, group)
    }
    if (this.numbers.length === before) return
    this.plays++
    for (const name of names ?? []) {
      if (!this.by.has(name)) this.by.set(name, new SummaryBuilder(this.wanted))
      this.by.get(name)!.add(value, group)
    }
  }

  build(): Summary {
    const numbers = Float64Array.from(this.numbers)
    const summary: Summary = { plays: this.plays, tallies: [tallyOf(numbers)], samples: [] }
    if (this.by.size > 0) summary.by = new Map(Array.from(this.by, ([name, each]) => [name, each.build()]))
    if (this.isPooled) summary.isPooled = true
    if (!this.isPooled && !this.wanted.isResampled) return summary
    const { counts, sums } = (summary.groups = emptyGroups())
    this.groups.forEach((group, at) => {
      counts[group]!++
      sums[group]! += numbers[at]!
    })
    if (this.wanted.keepsNumbers) summary.samples.push({ numbers, groups: Uint8Array.from(this.groups) })
    return summary
  }

  private addNumber(number: number, group: number): void {
    this.numbers.push(number)
    this.groups.push(group)
  }
}

function emptyGroups(): NonNullable<Summary['groups']> {
  return { counts: new Float64Array(SEED_GROUPS), sums: new Float64Array(SEED_GROUPS) }
}
