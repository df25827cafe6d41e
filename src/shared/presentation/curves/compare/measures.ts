import type { Difference, PairedEstimates, PairedSeries, Pairing } from '#shared/model/compare/comparison'
import type { ReadingInfo } from '#shared/model/game/result'
import type { Swept } from '#shared/model/game/swept'
import type { Unit } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import type { Side } from '../../compare/sides'

/** Something that was tested seed by seed: an output, the share of one name that it gives, or a reading's formula. */
export interface ComparedMeasure {
  output?: string
  share?: string
  reading?: string
  label: string
}

/** A measure's differences. Only an output has seeds that gained or lost. */
export interface Tested extends PairedEstimates, Partial<Pick<PairedSeries, 'gained' | 'lost'>> {
  unit: Unit
}

export type PairedScan = Side<'balance'> & { difference: Difference }

export function pairedSides(sides: readonly Side[]): PairedScan[] {
  return sides.filter((side): side is PairedScan => (side.difference?.values.length ?? 0) > 0)
}

/** The swept values that both runs have, to be shown as the later one writes them. */
export function sharedSweep(
  { param, isChoice, percentages }: Swept,
  { values }: Pick<Pairing, 'values'>,
): Swept {
  return { param, isChoice, percentages, values }
}

/** The headline's comes first. A reading that is just a rate or a mean is left to its output. */
export function measuresOf(sides: readonly PairedScan[]): ComparedMeasure[] {
  const all = sides.flatMap(({ run, difference }) => {
    const { readingInfo } = run.result
    const outputs = Object.entries(difference.outputs).flatMap(([output, found]): ComparedMeasure[] =>
      found.type === 'name'
        ? Object.keys(found.shares).map((share) => ({ output, share, label: `${output} = ${share}` }))
        : [{ output, label: output }],
    )
    const readings = readingInfo.flatMap((info) => measureOfReading(info, difference) ?? [])
    return [...readings, ...outputs]
  })
  return [...new Map(all.map((measure) => [measure.label, measure])).values()]
}

/** Undefined if the reading was not compared. */
function measureOfReading(
  { name, formula, output }: ReadingInfo,
  { outputs, readings }: Pairing,
): ComparedMeasure | undefined {
  if (output !== undefined && own(outputs, output)) return { output, label: output }
  return own(readings, name) && { reading: name, label: own(outputs, name) ? formula! : name }
}

export function seriesOf(
  { run, difference }: PairedScan,
  { output, share, reading }: ComparedMeasure,
): Tested | undefined {
  if (output === undefined) {
    const found = own(difference.readings, reading!)
    return found && { ...found, unit: run.result.readingInfo.find(({ name }) => name === reading)!.unit }
  }
  const found = own(difference.outputs, output)
  if (found?.type !== 'name') return found && share === undefined ? testedOutput(found) : undefined
  const series = share === undefined ? undefined : own(found.shares, share)
  return series && testedOutput(series)
}

export function testedOutput({ estimates, verdicts, gained, lost, unit }: PairedSeries): Tested {
  return { estimates, verdicts, gained, lost, unit: unit === 'ppm' ? 'permille' : 'plain' }
}

export function isDecided(verdict: string): boolean {
  return verdict !== 'identical' && verdict !== 'undecided'
}
