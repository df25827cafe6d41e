import type { Comparison, DescribedDifference, Difference } from '#shared/model/compare/comparison'
import { earlierName, laterName, type Rename } from '#shared/model/compare/story-difference'
import type { Run, RunKind } from '#shared/model/run'
import type { TableColumn } from '../data-table'
import { runNames } from './names'

/** A run as a comparison shows it. */
export interface Side<Kind extends RunKind = RunKind> {
  run: Run<Kind>
  name: string
  /** Its place in the comparison, which gives it its colour. The baseline's is 0. */
  tone: number
  /** Absent for the baseline. */
  difference?: DescribedDifference
}

export function sidesOf({ runs, differences }: Comparison): Side[] {
  const names = runNames(runs)
  return runs.map((run, tone) => ({ run, name: names[tone]!, tone, difference: differences[tone - 1] }))
}

/** What the last of the runs calls a thing that the run `at` calls `name`, so that it keeps one row when it is renamed. */
export function newestName(
  sides: readonly Side[],
  at: number,
  name: string,
  renamesOf: (difference: Difference) => Rename[] | undefined,
): string {
  if (at === sides.length - 1) return name
  const [own = [], newest = []] = [sides[at]!, sides.at(-1)!].map(
    ({ difference }) => difference && renamesOf(difference),
  )
  const inBaseline = earlierName(own, name)
  return (
    (inBaseline === undefined ? undefined : laterName(newest, inBaseline)) ?? `${name} (${sides[at]!.name})`
  )
}

export function runColumns(sides: readonly Pick<Side, 'name'>[], numeric = true): TableColumn[] {
  return sides.map(({ name }) => ({ key: name, label: name, numeric }))
}

/** The baseline is dashed, which sets it apart without colour. */
export function lookOf(tone: number): 'dashed' | undefined {
  return tone === 0 ? 'dashed' : undefined
}
