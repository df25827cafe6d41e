import type { Estimate } from '#shared/model/estimate'
import { rankedPicks, type Matchups, type PickRecord } from '#shared/model/kinds/phase-map/matchups'
import type { Unit } from '#shared/model/quantity'
import { listOf } from '#shared/model/words'
import type { BarChart } from '../../charts/chart'
import { estimateBars, isUncertain, quantityAxis } from '../../charts/quantities'
import { barsHeight } from '../../curves/charts'
import { fileTable, numeric, tabulate, textual, type Cell, type DataTable } from '../../data-table'
import { GLOSSARY } from '../../glossary'
import { rateText, shareOf, shareText } from './matchup-sentences'

const MOST_NAMED = 3

export function ratesChart(matchups: Matchups): BarChart {
  return {
    name: 'picks',
    title: 'Wins of each pick',
    subtitle: `Over both seats, against all the others alike.${matchups.dominated.length > 0 ? ' Grey: dominated.' : ''}`,
    ...pickBars(matchups, 'Wins', 'permille', ({ rate }) => rate),
  }
}

export function mixChart(matchups: Matchups): BarChart {
  const estimateOf = (pick: PickRecord): Estimate => shareOf(matchups, pick)
  const isSure = !matchups.picks.map(estimateOf).some(isUncertain)
  return {
    name: 'best-mix',
    title: 'The best mix',
    subtitle: `Where players who want to win would settle.${isSure ? '' : ' Thin lines: how far a share could move.'}`,
    ...pickBars(matchups, 'Share', 'fraction', estimateOf),
  }
}

function pickBars(
  matchups: Matchups,
  label: string,
  unit: Unit,
  estimateOf: (pick: PickRecord) => Estimate,
): Omit<BarChart, 'name' | 'title'> {
  const picks = rankedPicks(matchups)
  const estimates = picks.map(estimateOf)
  const bars = estimateBars(estimates, unit)
  const told = picks.map(({ name }, at) => `${name} ${bars.labels[at]!}`)
  return {
    kind: 'bar',
    description: `${listOf(told, 8)}.`,
    height: barsHeight(picks.length, 1),
    horizontal: true,
    labelled: true,
    x: { label: '', categories: picks.map(({ name }) => name) },
    y: { ...quantityAxis(label, unit, estimates), max: undefined },
    series: [
      {
        label,
        tone: 0,
        tones: picks.map(({ dominatedBy }) => (dominatedBy.length > 0 ? 'muted' : 0)),
        ...bars,
      },
    ],
  }
}

/** Beside `mixChart`, which has the intervals of the shares, it can be `narrow`. */
export function picksTable(matchups: Matchups, { narrow = false } = {}): DataTable {
  const rateCell = (rate: Estimate): Cell => ({ value: rate.value, text: rateText(rate) })
  const names = (some: string[]): Cell => listOf(some, MOST_NAMED) || null
  const shareCell = (pick: PickRecord): Cell => {
    const share = shareOf(matchups, pick)
    return { value: share.value, text: shareText(share, narrow ? {} : { show: 'both' }) }
  }
  return tabulate('picks', 'Picks', rankedPicks(matchups), [
    [textual('pick', 'Pick'), ({ name }) => name],
    [numeric('rate', 'Wins', 'Over both seats, against all the others alike.'), ({ rate }) => rateCell(rate)],
    [numeric('asFirst', 'As first'), ({ asFirst }) => rateCell(asFirst)],
    [numeric('asSecond', 'As second'), ({ asSecond }) => rateCell(asSecond)],
    [numeric('share', 'Best mix', GLOSSARY.bestMix), shareCell],
    [textual('beats', 'Beats', 'Over both seats, by more than chance.'), ({ beats }) => names(beats)],
    [textual('dominatedBy', 'Dominated by', GLOSSARY.dominated), ({ dominatedBy }) => names(dominatedBy)],
  ])
}

export function picksFile(matchups: Matchups): DataTable {
  const keys = 'pick rate low high asFirst asSecond share shareLow shareHigh beats dominatedBy'.split(' ')
  const rows = rankedPicks(matchups).map((pick) => {
    const { name, rate, asFirst, asSecond, beats, dominatedBy } = pick
    const share = shareOf(matchups, pick)
    const rates = [rate.value, rate.low, rate.high, asFirst.value, asSecond.value]
    return [name, ...rates, share.value, share.low, share.high, beats.join('; '), dominatedBy.join('; ')]
  })
  return fileTable('picks', keys, rows)
}
