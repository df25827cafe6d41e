import type { Learning, PlayerReport, StrategyRow } from '#shared/model/game/players'
import type { ScanResult } from '#shared/model/game/result'
import { atValue, tellingIndex } from '#shared/model/game/swept'
import { formatInteger } from '#shared/model/words'
import type { LineChart } from '../charts/chart'
import { estimateLine, quantityAxis } from '../charts/quantities'
import { integerCell, numeric, tabulate, textual, type DataTable } from '../data-table'
import { formatShare } from '../kinds/balance/output-charts'
import type { Presentation } from '../presentation'

const VERDICTS = { never: 'Never worth taking', always: 'Taken whenever offered' }
/** With no more rows, a strategy is short enough for the terminal. */
const MOST_ROWS_PRINTED = 30

export function learningChart(
  name: string,
  { goal }: PlayerReport,
  learning: Learning,
  where = '',
): LineChart {
  const { curve, unit, random, adaptedFrom, isSelfPlay } = learning
  const goals = curve.map((step) => step.goal)
  const against = isSelfPlay ? ' Measured against random opponents.' : ''
  const hint =
    adaptedFrom > 0
      ? "It learns on the file's values, and then adapts to these."
      : 'If the curve still rises at its end, it had more to learn.'
  return {
    kind: 'line',
    name: `learning-${name}`,
    title: `How ${name} learnt${where}`,
    subtitle: `${hint}${against}`,
    description: `The goal of ${name} against the number of plays that it has trained for.`,
    x: { label: 'plays of training', format: formatInteger, min: 0 },
    y: quantityAxis(goal, unit, [...goals, random]),
    series: [{ label: goal, tone: 0, x: curve.map(({ plays }) => plays), ...estimateLine(goals, unit) }],
    rules: [{ axis: 'y', at: random.value!, label: 'at random', tone: 'muted' }],
    regions:
      adaptedFrom > 0 ? [{ from: 0, to: adaptedFrom, label: "on the file's values", tone: 'muted' }] : [],
  }
}

/** Undefined where there were too many to list, as is the next. */
export function optionsTable(name: string, { options }: PlayerReport, where = ''): DataTable | undefined {
  if (!options?.length) return undefined
  return tabulate(`options-${name}`, `Options of ${name}${where}`, options, [
    [textual('option', 'Option'), (option) => option.name],
    [
      numeric('offered', 'Offered', 'The decisions in which it was one of several options.'),
      ({ offered }) => integerCell(offered),
    ],
    [numeric('taken', 'Taken'), ({ taken }) => integerCell(taken)],
    [
      numeric('taken_share', 'When offered'),
      ({ taken, offered }) => ({ value: taken / offered, text: formatShare(taken, offered) }),
    ],
    options.some(({ verdict }) => verdict) && [
      textual('verdict', 'Verdict'),
      ({ verdict }) => (verdict ? { value: verdict, text: VERDICTS[verdict] } : ''),
    ],
  ])
}

export function strategyTable(name: string, { strategy }: PlayerReport, where = ''): DataTable | undefined {
  if (!strategy?.length) return undefined
  const offerOf = ({ options }: StrategyRow): string => options.toSorted(naturally).join(', ')
  const rows = strategy.toSorted((a, b) => naturally(a.seen, b.seen) || naturally(offerOf(a), offerOf(b)))
  return tabulate(`strategy-${name}`, `Strategy of ${name}${where}`, rows, [
    [textual('seen', 'Sees'), ({ seen }) => seen || 'nothing'],
    [textual('options', 'Is offered'), offerOf],
    [
      textual(
        'takes',
        'Takes',
        'Several options mean that it mixes them, or that its separate trainings disagree.',
      ),
      choiceText,
    ],
    [numeric('decisions', 'Times met'), (row) => integerCell(timesMet(row))],
  ])
}

const naturally = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true })

function timesMet({ taken }: StrategyRow): number {
  return taken.reduce((sum, times) => sum + times)
}

/** "hold", or "rock 25%, paper 50%, scissors 25%" */
function choiceText(row: StrategyRow): string {
  const taken = row.options
    .map((name, at) => ({ name, times: row.taken[at]! }))
    .filter(({ times }) => times > 0)
  if (taken.length === 1) return taken[0]!.name
  return taken
    .sort((a, b) => b.times - a.times)
    .map(({ name, times }) => `${name} ${formatShare(times, timesMet(row))}`)
    .join(', ')
}

/** At the value that tells the most. */
export function presentPlayers(
  result: ScanResult,
): Required<Pick<Presentation, 'charts' | 'tables' | 'appendix'>> {
  const index = tellingIndex(result)
  const players = Object.entries(result.players ?? {}).map(([name, along]) => {
    const report = along[index]!
    return { name, report, where: name === result.param ? ` (${report.skill})` : atValue(result, index) }
  })
  const tables = players
    .flatMap(({ name, report, where }) => [
      optionsTable(name, report, where),
      strategyTable(name, report, where),
    ])
    .filter((table) => table !== undefined)
  return {
    charts: players.flatMap(({ name, report, where }) =>
      report.learning ? learningChart(name, report, report.learning, where) : [],
    ),
    tables: tables.filter(({ rows }) => rows.length <= MOST_ROWS_PRINTED),
    appendix: tables.filter(({ rows }) => rows.length > MOST_ROWS_PRINTED),
  }
}
