import { notationIn } from '#shared/model/game/knobs'
import type { SolvedCheck, SolveResult, Standing } from '#shared/model/kinds/solve/types'
import type { Measured } from '#shared/model/run'
import { fileTable, numeric, tabulate, textual, type Cell, type DataTable } from '../../data-table'
import { knobCell } from '../../game/swept'
import { placedFigureText, valueText } from './sentences'

export function numbersTable({ settings, result }: Measured<'solve'>): DataTable {
  return tabulate('solve-numbers', 'Numbers', result.numbers, [
    [textual('number', 'Number'), ({ name }) => name],
    [numeric('before', 'Before'), ({ name, before }) => knobCell(before, notationIn(result, name))],
    [
      numeric('after', result.found ? 'After' : 'Closest'),
      ({ name, before, after }) =>
        before === after ? { value: after, text: 'unchanged' } : knobCell(after, notationIn(result, name)),
    ],
    [
      numeric('range', 'Range searched'),
      ({ name }, at) => {
        const { from, to } = settings.vary[at]!
        return `${valueText(result, name, from)} to ${valueText(result, name, to)}`
      },
    ],
  ])
}

export function checksTable({ checks, found }: SolveResult): DataTable {
  return tabulate('solve-checks', 'Checks', checks, [
    [textual('check', 'Check'), ({ text }) => text],
    [numeric('before', 'Before'), (check) => standingCell(check, check.before)],
    [numeric('after', found ? 'After' : 'Closest'), (check) => standingCell(check, check.after)],
    checks.some(({ fresh }) => fresh) && [
      numeric(
        'fresh',
        'On fresh seeds',
        'Seeds that the search had not seen, so that luck cannot have chosen the answer.',
      ),
      (check) => check.fresh && standingCell(check, check.fresh),
    ],
  ])
}

function standingCell(check: SolvedCheck, standing: Standing): Cell {
  return {
    value: standing.estimate.value,
    text: `${placedFigureText(check, standing)}, ${statusOf(standing)}`,
  }
}

export function statusOf({ passes }: Standing): 'pass' | 'fail' {
  return passes ? 'pass' : 'fail'
}

export function solveFiles({ checks, numbers, region }: SolveResult): DataTable[] {
  const standings = fileTable(
    'solve-checks',
    ['check', 'stage', 'status', 'where', 'value', 'low', 'high', 'plays'],
    checks.flatMap((check) =>
      (['before', 'after', 'fresh'] as const).flatMap((stage) => {
        const standing = check[stage]
        if (!standing) return []
        const { value, low, high, plays } = standing.estimate
        return [[check.text, stage, statusOf(standing), standing.where, value, low, high, plays]]
      }),
    ),
  )
  if (!region) return [standings]
  const cells = region.y.flatMap((y, row) =>
    region.x.map((x, column) => [
      x,
      y,
      region.misses[row]![column]?.length ?? null,
      region.played[row]![column] ? 'played' : 'fitted',
    ]),
  )
  return [
    standings,
    fileTable('solve-region', [...numbers.map(({ name }) => name), 'missed', 'source'], cells),
  ]
}
