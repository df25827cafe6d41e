import { knobText, notationIn } from '#shared/model/game/knobs'
import { crossingsOf } from '#shared/model/game/sweep'
import { sweptText } from '#shared/model/game/swept'
import { formatQuantity } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import type { Measured } from '#shared/model/run'
import { count, formatInteger, listOf } from '#shared/model/words'
import type { Chart } from '../../charts/chart'
import { fileTable, type DataTable } from '../../data-table'
import { changeLabel, changeTicks, describeSize, formatCrossings } from '../../game/change-format'
import { knobCell } from '../../game/swept'
import { subjectOf } from '../../game/wording'
import type { Exhibits } from '../../presentation'
import type { Comparer, NamedRun, Words } from '../comparer'
import { heatMap } from './heat-map'
import { mappedReading } from './sentences'
import { changeOf, largestChange, sharedCells, type SharedCell } from './shared-cells'

type PhaseMap = Measured<'phase-map'>
type NamedMap = NamedRun<'phase-map'>

export const maps: Comparer<'phase-map'> = { obstacle, tell, overlay }

function obstacle(baseline: PhaseMap, other: PhaseMap): string | undefined {
  const { param, by, reading } = other.settings
  if (baseline.settings.param !== param || baseline.settings.by.param !== by.param) {
    return 'they map different parameters'
  }
  const { unit } = mappedReading(other.result, reading)
  if (!baseline.result.readingInfo.some((info) => info.name === reading && info.unit === unit)) {
    return `they do not share the reading ${reading}`
  }
  return sharedCells(baseline, other).length === 0 ? 'they have no point in common' : undefined
}

function tell(baseline: PhaseMap, other: PhaseMap): Words {
  const { param, by, reading } = other.settings
  const { noun, verb } = subjectOf(reading)
  const all = sharedCells(baseline, other).flat()
  const changed = all.filter(({ change }) => Boolean(change))
  if (changed.length === 0) {
    return { effect: `${noun} ${verb('are')} the same at all ${count(all.length, 'point')}`, details: [] }
  }
  const told = changed.filter(({ clear }) => clear !== false)
  if (told.length === 0) {
    return {
      effect: `${noun} ${verb('show')} no clear difference on the map`,
      details: [
        `${count(changed.length, 'place differs', 'places differ')}, by no more than chance could explain.`,
      ],
    }
  }
  const clauses = (['higher', 'lower'] as const).flatMap((way) => {
    const amount = told.filter(({ change }) => change! > 0 === (way === 'higher')).length
    return amount > 0 ? [`${way} at ${formatInteger(amount)}`] : []
  })
  const most = largestChange(told)
  const size = describeSize(changeOf(most), mappedReading(other.result, reading).unit)
  const doubtful = changed.length - told.length
  return {
    effect: `${noun} ${verb('are')} ${listOf(clauses)} of ${count(all.length, 'place')} on the map, by up to ${size} at ${param} ${sweptText(other.result, most.swept)} with ${by.param} ${knobText(most.held, notationIn(other.result, by.param))}`,
    details: [
      most.clear === undefined && 'This reading has no intervals, so small differences may be noise.',
      doubtful > 0 && `${count(doubtful, 'more place differs', 'more places differ')}, perhaps by chance.`,
    ].filter((detail) => detail !== false),
  }
}

function overlay(baseline: NamedMap, others: NamedMap[]): Exhibits {
  const pairs = others.map((other) => ({
    baseline,
    other,
    cells: sharedCells(baseline.run, other.run),
    name: others.length > 1 ? `map-difference-${other.tone}` : 'map-difference',
  }))
  return {
    charts: pairs
      .filter(({ cells }) => cells.flat().some(({ change }) => Boolean(change)))
      .map(differenceMap),
    tables: [boundariesTable([baseline, ...others])],
    fullTables: pairs.map(differencesTable),
  }
}

interface Pair {
  baseline: NamedMap
  other: NamedMap
  cells: SharedCell[][]
  /** Of its files. */
  name: string
}

function differenceMap({ baseline, other, cells, name }: Pair): Chart {
  const { param, by, reading } = other.run.settings
  const { unit } = mappedReading(other.run.result, reading)
  const { result } = other.run
  const largest = largestChange(cells.flat())
  const reach = Math.abs(largest.change!)
  const texts = cells.map((row) =>
    row.map((cell) => formatQuantity({ ...changeOf(cell), unit }, { change: 'signed', bare: true })),
  )
  return heatMap({
    name,
    title: changeLabel(reading, unit),
    subtitle: `From ${baseline.name} to ${other.name}. Blue is higher, orange lower, and grey the same.`,
    description: `A heat map of how ${reading} changed, by up to ${describeSize(changeOf(largest), unit)}.`,
    x: { label: param, categories: cells[0]!.map(({ swept }) => sweptText(result, swept)) },
    y: {
      label: by.param,
      categories: cells.map((row) => knobText(row[0]!.held, notationIn(result, by.param))),
    },
    cells: cells.map((row) => row.map(({ change }) => change)),
    middle: 0,
    range: [-reach, reach],
    texts,
    format: changeTicks(unit),
    readout(row, column) {
      const { before, after, change, clear } = cells[row]![column]!
      return {
        rows: [
          { label: baseline.name, text: formatQuantity({ ...before, unit }) },
          { label: other.name, text: formatQuantity({ ...after, unit }) },
          { label: 'Change', text: texts[row]![column]! },
        ],
        notes: clear === false && change ? ['This may be chance.'] : [],
      }
    },
  })
}

/** In the last map's reading and threshold, so that the columns can be read across. */
function boundariesTable(sides: NamedMap[]): DataTable {
  const { settings, result } = sides.at(-1)!.run
  const { param, by, reading, threshold } = settings
  const boundaries = sides.map(
    ({
      run: {
        result: { rows, values },
      },
    }) =>
      new Map(
        rows.map(({ value, estimates }) => {
          const curve = own(estimates, reading)
          return [
            value,
            curve && formatCrossings(crossingsOf(values, curve, threshold), notationIn(result, param)),
          ]
        }),
      ),
  )
  return {
    name: 'boundaries',
    title: `Where ${reading} passes ${formatQuantity({ value: threshold, unit: mappedReading(result, reading).unit })}, in ${param}`,
    columns: [
      { key: by.param, label: by.param },
      ...sides.map(({ name }) => ({ key: name, label: name, numeric: true })),
    ],
    rows: result.rows.map(({ value }) => [
      knobCell(value, notationIn(result, by.param)),
      ...boundaries.map((boundary) => boundary.get(value) ?? null),
    ]),
  }
}

function differencesTable({ other, cells, name }: Pair): DataTable {
  const { param, by } = other.run.settings
  const rows = cells
    .flat()
    .map(({ held, swept, integers: [before, after] }) => [
      knobCell(held),
      swept,
      before,
      after,
      before === null || after === null ? null : after - before,
    ])
  return fileTable(name, [by.param, param, 'before', 'after', 'change'], rows)
}
