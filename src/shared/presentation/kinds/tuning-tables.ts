import { notationIn } from '#shared/model/game/knobs'
import type { Influence, Nudge, SensitivityResult } from '#shared/model/kinds/sensitivity/types'
import type { TipResult } from '#shared/model/kinds/tip/types'
import { formatQuantity, hasInterval } from '#shared/model/quantity'
import type { Measured } from '#shared/model/run'
import { formatInteger } from '#shared/model/words'
import { quantityCell, textOf, type Cell, type DataTable } from '../data-table'
import { changeLabel, formatCrossings } from '../game/change-format'
import { knobCell, sweptCell, sweptText } from '../game/swept'
import { describeEffect } from './sensitivity/tornado'
import { SIDE_WORDS } from './tip/chart'
import { mappedReading } from './tuning-sentences'

export const VERDICT_WORDS: Record<Influence['verdict'], string> = {
  real: 'real',
  noise: 'within noise',
  none: 'no effect',
  unplayable: 'cannot be played',
}

const SEARCH_INTERVAL =
  'Wider than a usual 95% interval, since the search looks many times and must be right at each.'

export function probesTable(result: TipResult): DataTable {
  const {
    param,
    readingInfo: { name, unit },
    probes,
  } = result
  return {
    name: 'tipping-point',
    title: 'Values played',
    columns: [
      { key: param, label: param, numeric: true },
      { key: name, label: name, numeric: true },
      { key: 'interval', label: 'Surely within', numeric: true, help: SEARCH_INTERVAL },
      { key: 'seeds', label: 'Seeds', numeric: true },
      { key: 'side', label: 'Side' },
    ],
    rows: probes.map(({ value, estimate, seedCount, side }) => [
      sweptCell(result, value),
      quantityCell({ ...estimate, unit }),
      hasInterval(estimate) ? formatQuantity({ ...estimate, unit }, { show: 'interval' }) : null,
      { value: seedCount, text: formatInteger(seedCount) },
      { value: side, text: SIDE_WORDS[side] },
    ]),
  }
}

/** One line for each row of the map. */
export function boundaryTable({ settings, result }: Measured<'phase-map'>): DataTable {
  const { param, by, reading, threshold } = settings
  const { unit } = mappedReading(result, reading)
  const [first, last] = [sweptText(result, result.values[0]!), sweptText(result, result.values.at(-1)!)]
  return {
    name: 'boundary',
    title: 'Boundary',
    columns: [
      { key: by.param, label: by.param, numeric: !('options' in by) },
      {
        key: 'crossings',
        label: `Passes ${formatQuantity({ value: threshold, unit })} at ${param}`,
        numeric: true,
      },
      { key: 'first', label: `${reading} at ${first}`, numeric: true },
      { key: 'last', label: `${reading} at ${last}`, numeric: true },
    ],
    rows: result.rows.map(({ value, crossings, estimates }) => [
      knobCell(value, notationIn(result, by.param)),
      { value: crossings[0]?.to ?? null, text: formatCrossings(crossings, notationIn(result, param)) },
      quantityCell({ ...estimates[reading]![0]!, unit }),
      quantityCell({ ...estimates[reading]!.at(-1)!, unit }),
    ]),
  }
}

/** One line for each parameter or cell, in the order of their rank. */
export function rankingTable(result: SensitivityResult): DataTable {
  const { influences, readingInfo } = result
  const { unit } = readingInfo
  const written = (name: string, value: Nudge['value']): Cell => knobCell(value, notationIn(result, name))
  const help = `The value tried, then the ${changeLabel(readingInfo.name, unit, 'change')}, with its interval.`
  const nudgeCell = (name: string, nudges: Nudge[]): Cell => {
    if (nudges.length === 0) return null
    const text = nudges
      .map(({ value, effect }) => `to ${textOf(written(name, value))}: ${describeEffect(effect, unit)}`)
      .join('; ')
    return { value: nudges[0]!.effect?.estimate.value ?? null, text }
  }
  return {
    name: 'sensitivity',
    title: 'Ranking',
    columns: [
      { key: 'name', label: 'Name' },
      { key: 'value', label: 'Now', numeric: true },
      { key: 'down', label: 'Down', help },
      { key: 'up', label: 'Up or other', help },
      { key: 'verdict', label: 'Effect', help: 'Within noise does not mean none: more seeds may tell.' },
    ],
    rows: influences.map(({ name, value, nudges, verdict }) => [
      name,
      written(name, value),
      nudgeCell(
        name,
        nudges.filter(({ direction }) => direction === 'down'),
      ),
      nudgeCell(
        name,
        nudges.filter(({ direction }) => direction !== 'down'),
      ),
      { value: verdict, text: VERDICT_WORDS[verdict] },
    ]),
  }
}
