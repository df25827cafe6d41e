import { notationIn } from '#shared/model/game/knobs'
import type { Crossing } from '#shared/model/game/sweep'
import { formatQuantity } from '#shared/model/quantity'
import { sameJson } from '#shared/model/records'
import type { Measured } from '#shared/model/run'
import { listOf } from '#shared/model/words'
import type { LineChart } from '../../charts/chart'
import { quantityAxis } from '../../charts/quantities'
import type { ComparisonPresenter } from '../../compare/comparer'
import { lookOf, type Side } from '../../compare/sides'
import { integerCell, numeric, tabulate, textual } from '../../data-table'
import { formatCrossings } from '../../game/change-format'
import { unusualThreshold } from '../../game/wording'
import type { Exhibits } from '../../presentation'
import { probeSeries, tipChart } from './chart'

type Tip = Measured<'tip'>

export const tipComparer: ComparisonPresenter<'tip'> = {
  obstacle({ result: before }, { result: after }) {
    if (before.param !== after.param) return `one sweeps ${before.param} and the other ${after.param}`
    return sameJson(before.readingInfo, after.readingInfo) ? undefined : 'they follow different readings'
  },
  describe(before, after) {
    const [was, now] = [thresholdOf(before), thresholdOf(after)]
    const details = was === now ? [] : [`The thresholds differ: ${was} and ${now}.`]
    return { effects: [movement(before, after)], details }
  },
  overlay,
}

function thresholdOf({ settings, result }: Tip): string {
  return formatQuantity({ value: settings.threshold, unit: result.readingInfo.unit })
}

function overlay(sides: Side<'tip'>[]): Exhibits {
  const baseline = sides[0]!
  const { readingInfo } = baseline.run.result
  const rules = sides.flatMap(({ run }) => tipChart(run).rules ?? [])
  const estimates = sides.flatMap(({ run }) => run.result.probes.map(({ estimate }) => estimate))
  const chart: LineChart = {
    ...tipChart(baseline.run),
    name: 'tipping-points',
    subtitle: 'Shaded: where each run crosses its threshold.',
    description: `The tipping points of ${listOf(sides.map(({ name }) => name))}.`,
    notesAt: undefined,
    y: quantityAxis(readingInfo.name, readingInfo.unit, estimates),
    series: sides.map(({ run, name, tone }) => ({
      ...probeSeries(run.result, name, tone),
      look: lookOf(tone),
    })),
    rules: [...new Map(rules.map((rule) => [rule.at, rule])).values()],
    regions: sides.flatMap(({ run, tone }) =>
      run.result.crossings.map((crossing) => ({ ...crossing, tone })),
    ),
  }
  const spans = ({ result }: Tip, crossings: readonly Crossing[]): string =>
    formatCrossings(crossings, notationIn(result, result.param))
  const table = tabulate('tipping-points', 'Tipping points', sides, [
    [textual('run', 'Run'), ({ name }) => name],
    [numeric('threshold', 'Threshold'), ({ run }) => thresholdOf(run)],
    [
      numeric('crossings', `Crosses at ${baseline.run.result.param}`),
      ({ run }) => spans(run, run.result.crossings),
    ],
    [
      numeric('steepest', 'Steepest step'),
      ({ run }) => spans(run, run.result.steepest ? [run.result.steepest] : []),
    ],
    [numeric('plays', 'Plays'), ({ run }) => integerCell(run.result.plays)],
  ])
  return { charts: [chart], tables: [table], mainTable: table, fullTables: [] }
}

function movement(baseline: Tip, { settings, result }: Tip): string {
  const [before, after] = [baseline.result.crossings, result.crossings]
  const { param, readingInfo } = result
  const notation = notationIn(result, param)
  const [was, now] = [formatCrossings(before, notation), formatCrossings(after, notation)]
  const line =
    baseline.settings.threshold === settings.threshold &&
    unusualThreshold(settings.threshold, readingInfo.unit)
  const point = line ? `tipping point (${readingInfo.name} at ${line})` : 'tipping point'
  if (before.length === 0)
    return after.length === 0 ? `Neither has a ${point}` : `A ${point} has appeared at ${param} ${now}`
  if (after.length === 0) return `The ${point} at ${param} ${was} is gone`
  if (was === now) return `The ${point} stays at ${param} ${now}`
  const overlap =
    before.length === after.length &&
    before.every(({ from, to }, at) => from < after[at]!.to && after[at]!.from < to)
  return overlap
    ? `The ${point} was at ${param} ${was} and is at ${now}: those overlap, so it may not have moved`
    : `The ${point} moved from ${param} ${was} to ${now}`
}
