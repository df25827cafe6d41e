import { unique } from '#shared/model/collections'
import type { Estimate } from '#shared/model/estimate'
import { strongestNudge, type Influence, type SensitivityResult } from '#shared/model/kinds/sensitivity/types'
import { formatQuantity, hasInterval } from '#shared/model/quantity'
import { sameJson } from '#shared/model/records'
import type { BarChart } from '../../charts/chart'
import { rangeOf } from '../../charts/quantities'
import type { ComparisonPresenter } from '../../compare/comparer'
import { runColumns, type Side } from '../../compare/sides'
import { textOf, type Cell, type DataTable } from '../../data-table'
import { changeLabel, describeSize } from '../../game/change-format'
import type { Exhibits } from '../../presentation'
import { VERDICT_WORDS } from './tables'

const MOST_RANKS_DRAWN = 12

export const sensitivityComparer: ComparisonPresenter<'sensitivity'> = {
  obstacle: ({ result: before }, { result: after }) =>
    sameJson(before.readingInfo, after.readingInfo) ? undefined : 'they follow different readings',
  describe({ result: before }, { result: after }) {
    const { name, unit } = after.readingInfo
    const [was, now] = [before, after].map(({ estimate }) => formatQuantity({ ...estimate, unit }))
    const details = was === now ? [] : [`Before any nudge, ${name} went from ${was!} to ${now!}.`]
    return { effects: [changeOfLead(before, after)], details }
  },
  overlay,
}

function overlay(runs: Side<'sensitivity'>[]): Exhibits {
  const { readingInfo } = runs[0]!.run.result
  const { unit } = readingInfo
  const sides = runs.map(({ name, tone, run }) => ({
    name,
    tone,
    byName: new Map(run.result.influences.map((influence) => [influence.name, influence])),
  }))
  // In the order of the last run's ranking.
  const levers = unique(sides.toReversed().flatMap(({ byName }) => [...byName.keys()]))
  const drawn = levers
    .filter((lever) => sides.some(({ byName }) => byName.get(lever)?.verdict === 'real'))
    .slice(0, MOST_RANKS_DRAWN)
  const sizeCell = (influence: Influence | undefined): Cell => {
    if (!influence) return null
    const size = sizeOf(influence)
    const text = influence.verdict === 'real' ? describeSize(size, unit) : VERDICT_WORDS[influence.verdict]
    return { value: size.value, text }
  }
  const chart: BarChart = {
    kind: 'bar',
    name: 'sensitivities',
    title: `How far each value moves ${readingInfo.name}`,
    subtitle:
      'The larger of its nudges, with its interval. An effect that cannot be told from noise has no bar.',
    description: `How far each value moves ${readingInfo.name} in each run.`,
    height: 56 + (14 + 9 * sides.length) * drawn.length,
    horizontal: true,
    x: { label: '', categories: drawn },
    y: {
      label: changeLabel(readingInfo.name, unit),
      format: (size) => formatQuantity({ value: size, unit }, { change: 'size', bare: true }),
      fractional: true,
    },
    series: sides.map(({ name, tone, byName }) => {
      const found = drawn.map((lever) => byName.get(lever))
      const sizes = found.map((influence) => (influence?.verdict === 'real' ? sizeOf(influence) : undefined))
      return {
        label: name,
        tone,
        values: sizes.map((size) => size?.value ?? null),
        whiskers: rangeOf(sizes),
        texts: found.map((influence) => textOf(sizeCell(influence))),
      }
    }),
  }
  const table: DataTable = {
    name: 'sensitivities',
    title: 'Largest effects',
    columns: [{ key: 'name', label: 'Name' }, ...runColumns(sides)],
    rows: levers.map((lever) => [lever, ...sides.map(({ byName }) => sizeCell(byName.get(lever)))]),
  }
  const rows = levers.map((lever) => [lever, ...sides.map(({ byName }) => byName.get(lever)?.size ?? null)])
  return {
    charts: drawn.length > 0 ? [chart] : [],
    tables: [table],
    mainTable: table,
    fullTables: [{ ...table, rows }],
  }
}

/** How far its strongest nudge moves the reading, whichever way. */
function sizeOf(influence: Influence): Estimate {
  const estimate = strongestNudge(influence)?.effect.estimate ?? { value: 0, low: null, high: null, plays: 0 }
  const { value, low, high } = estimate
  return value! >= 0 ? estimate : { ...estimate, value: -value!, low: high && -high, high: low && -low }
}

function doubt(one: Influence | undefined, other: Influence): string {
  const [a, b] = [one && sizeOf(one), sizeOf(other)]
  return a && hasInterval(a) && hasInterval(b) && a.low < b.high && b.low < a.high
    ? ', perhaps by chance'
    : ''
}

function changeOfLead(before: SensitivityResult, after: SensitivityResult): string {
  if (sameJson(before.influences, after.influences)) return 'Every nudge has the same effect in both'
  const [was, now] = [before, after].map(({ influences }) =>
    influences.find(({ verdict }) => verdict === 'real'),
  )
  if (!now)
    return was
      ? `${was.name} mattered most; now nothing stands out from noise`
      : 'Nothing stands out from noise in either'
  if (!was) return `${now.name} now matters most; before, nothing stood out from noise`
  const rival = after.influences.find(({ name }) => name === was.name)
  if (was.name !== now.name)
    return `${now.name} now matters most, in place of ${was.name}${doubt(rival, now)}`
  const [then, since] = [was, now].map((influence) => describeSize(sizeOf(influence), after.readingInfo.unit))
  const effect = then === since ? `is ${since!} in both` : `went from ${then!} to ${since!}${doubt(was, now)}`
  return `${now.name} still matters most: its effect ${effect}`
}
