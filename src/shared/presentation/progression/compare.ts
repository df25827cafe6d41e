import { unique } from '#shared/model/collections'
import type { Progression } from '#shared/model/game/progression'
import type { CurvesResult } from '#shared/model/game/result'
import { atValue, tellingIndex } from '#shared/model/game/swept'
import { listOf } from '#shared/model/words'
import type { LineChart } from '../charts/chart'
import { lookOf, runColumns, type Side } from '../compare/sides'
import { stem } from '../curves/charts'
import { textual, type Cell, type DataTable } from '../data-table'
import { clearlyDiffer } from '../game/ranking'
import type { Exhibits } from '../presentation'
import {
  describeSpread,
  formatNever,
  neverArrives,
  spreadsAt,
  type Persona,
  type PersonaSpreads,
} from './personas'
import { seriesChart, seriesNames, type Course } from './series'

const MOST_CHARTS = 12
const MOST_MOVES_TOLD = 3

type Result = CurvesResult & Progression
type Compared = Pick<Side, 'name' | 'tone'> & { run: { result: Result } }

/** One series at one swept value, which at least two of the runs have followed. */
export interface SharedSeries {
  name: string
  /** " with persona casual", or nothing for a single point. */
  where: string
  chart: LineChart
}

export function progressionOverlay(sides: readonly Compared[]): Exhibits {
  const charts = sharedSeries(sides).map(({ chart }) => chart)
  const tables = spreadTables(sides)
  return { charts: charts.slice(0, MOST_CHARTS), tables, fullTables: [] }
}

export function sharedSeries(sides: readonly Compared[]): SharedSeries[] {
  const last = sides.at(-1)!.run.result
  const followed = sides.filter(({ run: { result } }) => result.tracked && result.param === last.param)
  return seriesNames(last).flatMap((name) =>
    last.tracked!.points.flatMap(({ value, group }) => {
      const courses = followed.flatMap(({ name: label, tone, run }): Course | [] => {
        const point = run.result.tracked!.points.find((each) => each.value === value && each.group === group)
        const series = point?.series.find((each) => each.name === name)
        return series ? { label, tone, look: lookOf(tone), series, seedCount: point!.seedCount } : []
      })
      if (courses.length < 2) return []
      const where =
        group === undefined
          ? atValue(last, last.values.indexOf(value))
          : ` with ${last.tracked!.by!} ${group}`
      return { name, where, chart: seriesChart(courses, where) }
    }),
  )
}

/** Each run's spreads, at the value that tells the most in the last. None for a run that lacks that value. */
function spreadsOf(results: readonly Result[]): PersonaSpreads[][] {
  const last = results.at(-1)!
  const value = last.values[tellingIndex(last)]!
  return results.map((result) => {
    const index = result.param === last.param ? result.values.indexOf(value) : -1
    return index < 0 ? [] : spreadsAt(result, index)
  })
}

function personaIn(
  spreads: PersonaSpreads[],
  { reading, by }: PersonaSpreads,
  name: string | null,
): Persona | undefined {
  const found = spreads.find((each) => each.reading === reading && each.by === by)
  return found?.personas.find((persona) => persona.name === name)
}

export function spreadTables(sides: readonly Compared[]): DataTable[] {
  const all = spreadsOf(sides.map(({ run }) => run.result))
  return all.at(-1)!.flatMap((spreads) => {
    const { reading, by, where } = spreads
    const known = all.flat().filter((each) => each.reading === reading && each.by === by)
    const isTelling = by !== null || known.some(({ personas }) => personas.some(neverArrives))
    if (known.length < 2 || !isTelling) return []
    const names = unique(known.flatMap(({ personas }) => personas.map(({ name }) => name)))
    const cellOf = (persona: Persona | undefined): Cell =>
      persona ? { value: persona.p50, text: describeSpread(persona) } : null
    return {
      name: stem('percentiles', reading),
      title: `${reading}${where}: the median (10th to 90th percentile)`,
      columns: [textual(by ?? 'plays', by ?? 'Plays'), ...runColumns(sides)],
      rows: names.map((name) => [
        name ?? 'all',
        ...all.map((each) => cellOf(personaIn(each, spreads, name))),
      ]),
    }
  })
}

/** A reading covers only the plays that arrive, so it can stay level while their share changes. */
export function neverMoves(before: Result, after: Result): string[] {
  const [earlier, later] = spreadsOf([before, after]) as [PersonaSpreads[], PersonaSpreads[]]
  return later.flatMap((spreads) => {
    const moves = spreads.personas.flatMap((now) => {
      const was = personaIn(earlier, spreads, now.name)
      if (!was || !clearlyDiffer([was.never, now.never])) return []
      return `from ${formatNever(was)} to ${formatNever(now)}${now.name === null ? '' : ` with ${now.name}`}`
    })
    return moves.length > 0
      ? `Plays that never get a value for ${spreads.reading}${spreads.where} went ${listOf(moves, MOST_MOVES_TOLD)}.`
      : []
  })
}
