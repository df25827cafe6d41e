import { notationIn } from '#shared/model/game/knobs'
import type { Influence, Nudge, SensitivityResult } from '#shared/model/kinds/sensitivity/types'
import { ESTIMATE_KEYS, estimateRows } from '../../curves/tables'
import { fileTable, numeric, tabulate, textOf, textual, type Cell, type DataTable } from '../../data-table'
import { changeLabel } from '../../game/change-format'
import { knobCell } from '../../game/swept'
import { GLOSSARY } from '../../glossary'
import { describeEffect } from './tornado'

export const VERDICT_WORDS: Record<Influence['verdict'], string> = {
  real: 'real',
  noise: 'within noise',
  none: 'no effect',
  unplayable: 'cannot be played',
}

/** One line for each parameter or cell, in the order of their rank. */
export function rankingTable(result: SensitivityResult): DataTable {
  const { influences, readingInfo } = result
  const { unit } = readingInfo
  const written = (name: string, value: Nudge['value']): Cell => knobCell(value, notationIn(result, name))
  const help = `The value tried, then the ${changeLabel(readingInfo.name, unit, 'change')}, with its interval.`
  const nudgeCell = ({ name, nudges: all }: Influence, ...directions: Nudge['direction'][]): Cell => {
    const nudges = all.filter(({ direction }) => directions.includes(direction))
    if (nudges.length === 0) return null
    const text = nudges
      .map(({ value, effect }) => `to ${textOf(written(name, value))}: ${describeEffect(effect, unit)}`)
      .join('; ')
    return { value: nudges[0]!.effect?.estimate.value ?? null, text }
  }
  return tabulate('sensitivity', 'Ranking', influences, [
    [textual('name', 'Name'), ({ name }) => name],
    [numeric('value', 'Now'), ({ name, value }) => written(name, value)],
    [textual('down', 'Down', help), (influence) => nudgeCell(influence, 'down')],
    [textual('up', 'Up or other', help), (influence) => nudgeCell(influence, 'up', 'other')],
    [
      textual('verdict', 'Effect', GLOSSARY.withinNoise),
      ({ verdict }) => ({ value: verdict, text: VERDICT_WORDS[verdict] }),
    ],
  ])
}

/** One line for each nudge. */
export function sensitivityFiles({ influences, readingInfo }: SensitivityResult): DataTable[] {
  const keys = ['rank', 'name', 'value', 'nudged_to']
  const nudges = influences.flatMap(({ name, value, nudges }, at) =>
    nudges.map(({ value: to, effect }) => ({ effect, place: [at + 1, name, knobCell(value), knobCell(to)] })),
  )
  return [
    fileTable(
      'sensitivity',
      [...keys, 'change', 'low', 'high', 'verdict'],
      nudges.map(({ effect, place }) =>
        effect
          ? [...place, effect.change, effect.low, effect.high, effect.verdict]
          : [...place, null, null, null, 'unplayable'],
      ),
    ),
    fileTable(
      'estimates',
      [...keys, ...ESTIMATE_KEYS],
      nudges.flatMap(({ effect, place }) =>
        (effect ? estimateRows(readingInfo, effect.estimate) : []).map((row) => [...place, ...row]),
      ),
    ),
  ]
}
