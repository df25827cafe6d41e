import type { Difference } from '#shared/model/compare/comparison'
import type { Scalar } from '#shared/model/game/inputs'
import { knobText, notationIn } from '#shared/model/game/knobs'
import { rangeValuesOf } from '#shared/model/game/result'
import { crossingsOf } from '#shared/model/game/sweep'
import { sweptText } from '#shared/model/game/swept'
import { mappedReading } from '#shared/model/kinds/phase-map/types'
import { formatQuantity } from '#shared/model/quantity'
import { own } from '#shared/model/records'
import type { Measured } from '#shared/model/run'
import { count, formatInteger, listOf } from '#shared/model/words'
import type { Chart } from '../../charts/chart'
import type { ComparisonPresenter, Description } from '../../compare/comparer'
import { runColumns, type Side } from '../../compare/sides'
import { fileTable, type Cell, type DataTable } from '../../data-table'
import { changeLabel, changeReadout, describeSize, formatCrossings } from '../../game/change-format'
import { knobCell } from '../../game/swept'
import { subjectOf } from '../../game/wording'
import type { Exhibits } from '../../presentation'
import { pickMoves, standingChanges } from './compare-matchups'
import { drawMap } from './matrix'
import { largestChange, sharedCells, type SharedCell } from './shared-cells'

type PhaseMap = Measured<'phase-map'>
type MapSide = Side<'phase-map'>

export const mapComparer: ComparisonPresenter<'phase-map'> = {
  obstacle,
  describe,
  overlay,
  keepsOwnCharts: true,
  pairsPlays: true,
}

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

/** Matchups lead with the pick that moved most, if one clearly did. */
function describe(baseline: PhaseMap, other: PhaseMap, difference: Difference): Description {
  const [before, after] = [baseline.result.matchups, other.result.matchups]
  const cells = describeCells(baseline, other, difference)
  if (!before || !after) return cells
  const move = pickMoves(before, after)
  const details = [...standingChanges(before, after), ...(move ? [`${cells.effects[0]!}.`] : [])]
  return { effects: move ? [move] : cells.effects, details: [...details, ...(cells.details ?? [])] }
}

function describeCells(baseline: PhaseMap, other: PhaseMap, difference: Difference): Description {
  const { param, by, reading } = other.settings
  const { noun, verb } = subjectOf(reading)
  const all = sharedCells(baseline, other, difference).flat()
  const changed = all.filter(({ change }) => change.value)
  const told = changed.filter(({ verdict }) => verdict !== 'undecided')
  const doubtful = changed.length - told.length
  if (changed.length === 0)
    return { effects: [`${noun} ${verb('are')} the same at all ${count(all.length, 'point')}`] }
  if (told.length === 0) {
    const detail = `${count(doubtful, 'place differs', 'places differ')}, by no more than chance could explain.`
    return { effects: [`${noun} ${verb('show')} no clear difference on the map`], details: [detail] }
  }
  const clauses = (['higher', 'lower'] as const).flatMap((way) => {
    const amount = told.filter(({ change }) => change.value! > 0 === (way === 'higher')).length
    return amount > 0 ? [`${way} at ${formatInteger(amount)}`] : []
  })
  const most = largestChange(told)
  const size = describeSize(most.change, mappedReading(other.result, reading).unit)
  const where = `${param} ${sweptText(other.result, most.swept)} with ${by.param} ${knobText(most.held, notationIn(other.result, by.param))}`
  return {
    effects: [
      `${noun} ${verb(most.verdict ? 'are' : 'read')} ${listOf(clauses)} of ${count(all.length, 'place')} on the map, by up to ${size} at ${where}`,
    ],
    details: [
      !most.verdict && 'No cell was tested, so any of these differences may be chance.',
      doubtful > 0 && `${count(doubtful, 'more place differs', 'more places differ')}, perhaps by chance.`,
    ].filter((detail) => detail !== false),
  }
}

function overlay(sides: MapSide[]): Exhibits {
  const [baseline, ...others] = sides as [MapSide, ...MapSide[]]
  const pairs = others.map((other) => ({
    baseline,
    other,
    // A difference is from the comparison's baseline, which need not be the first of these maps.
    cells: sharedCells(baseline.run, other.run, baseline.difference ? undefined : other.difference),
    name: others.length > 1 ? `map-difference-${other.tone}` : 'map-difference',
  }))
  const tables = sides.some(({ run }) => run.result.isChoice) ? [] : [boundariesTable(sides)]
  return {
    charts: pairs.filter(({ cells }) => cells.flat().some(({ change }) => change.value)).map(differenceMap),
    tables,
    mainTable: tables[0],
    fullTables: pairs.map(differencesTable),
  }
}

interface Pair {
  baseline: MapSide
  other: MapSide
  cells: SharedCell[][]
  /** Of its files. */
  name: string
}

function differenceMap({ baseline, other, cells, name }: Pair): Chart {
  const { param, by, reading } = other.run.settings
  const { result } = other.run
  const { unit } = mappedReading(result, reading)
  const largest = largestChange(cells.flat()).change
  const reach = Math.abs(largest.value!)
  return drawMap(result, {
    name,
    title: changeLabel(reading, unit),
    subtitle: `From ${baseline.name} to ${other.name}. Blue is higher, orange lower, and grey the same.`,
    description: `A heat map of how ${reading} changed, by up to ${describeSize(largest, unit)}.`,
    x: { label: param, categories: cells[0]!.map(({ swept }) => sweptText(result, swept)) },
    y: {
      label: by.param,
      categories: cells.map((row) => knobText(row[0]!.held, notationIn(result, by.param))),
    },
    cells: cells.map((row) => row.map(({ change }) => change.value)),
    middle: 0,
    range: [-reach, reach],
    texts: cells.map((row) =>
      row.map(({ change }) => formatQuantity({ ...change, unit }, { change: 'signed', bare: true })),
    ),
    format: (value) => formatQuantity({ ...largest, value, unit }, { change: 'signed', bare: true }),
    outline: {
      label: 'More than chance',
      cells: cells.map((row) => row.map(({ verdict }) => verdict === 'higher' || verdict === 'lower')),
    },
    readout(row, column) {
      const { before, after, change, verdict } = cells[row]![column]!
      const rows = [
        { label: baseline.name, text: formatQuantity({ ...before, unit }) },
        { label: other.name, text: formatQuantity({ ...after, unit }) },
        { label: 'Change', text: changeReadout(change, unit, verdict) },
      ]
      return { rows }
    },
  })
}

/** In the last map's reading and threshold, so that the columns can be read across. */
function boundariesTable(sides: MapSide[]): DataTable {
  const { settings, result } = sides.at(-1)!.run
  const { param, by, reading, threshold } = settings
  const boundaryOf = ({ run }: MapSide, held: Scalar): Cell => {
    const curve = own(run.result.rows.find(({ value }) => value === held)?.estimates ?? {}, reading)
    return curve
      ? formatCrossings(crossingsOf(rangeValuesOf(run.result)!, curve, threshold), notationIn(result, param))
      : null
  }
  return {
    name: 'boundaries',
    title: `Where ${reading} passes ${formatQuantity({ value: threshold, unit: mappedReading(result, reading).unit })}, in ${param}`,
    columns: [{ key: by.param, label: by.param }, ...runColumns(sides)],
    rows: result.rows.map(({ value }) => [
      knobCell(value, notationIn(result, by.param)),
      ...sides.map((side) => boundaryOf(side, value)),
    ]),
  }
}

function differencesTable({ other, cells, name }: Pair): DataTable {
  const { param, by } = other.run.settings
  const rows = cells.flat().map(({ held, swept, integers: [before, after] }) => {
    const change = before === null || after === null ? null : after - before
    return [knobCell(held), knobCell(swept), before, after, change]
  })
  return fileTable(name, [by.param, param, 'before', 'after', 'change'], rows)
}
