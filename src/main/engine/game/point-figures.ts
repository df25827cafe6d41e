import { entryOf } from '#shared/model/collections'
import type { ExactOdds, ValueOdds } from '#shared/model/game/exact'
import type { Output } from '#shared/model/game/inputs'
import type { Progression, ReadingSpread } from '#shared/model/game/progression'
import type { Distribution, ScanResult, Share } from '#shared/model/game/result'
import { recordOf } from '#shared/model/records'
import type { Shelf } from '../shelf'
import { Column } from './column'
import type { NumberFigures, OutputFigures, RateFigure } from './output-figures'

/** A record may be keyed by anything. Past this many fields, only those that the most plays have are described. */
const MOST_FIELDS = 200

const NO_RATE: RateFigure = {
  permille: 0,
  low: 0,
  high: 1000,
  estimate: { value: null, low: null, high: null, plays: 0 },
}

interface NumberColumns {
  /** Of the numbers at all the points. */
  count: number
  distribution: Column<Distribution>
  odds: Column<ValueOdds>
}

interface OutputColumns extends NumberColumns {
  total: Column<string>
  rate: Column<RateFigure>
  shares: Column<Share[]>
  fields: Map<string, NumberColumns>
}

/** Takes the figures of outputs and the spreads of readings point by point, and lays them out as a result has them. */
export class PointFigures {
  private pointCount = 0
  private readonly outputs = new Map<string, OutputColumns>()
  private readonly spreads = new Map<string, Column<ReadingSpread>>()

  constructor(private readonly shelf: Shelf | undefined) {}

  add(figures: OutputFigures, spreads: Map<string, ReadingSpread | undefined>): void {
    const point = this.pointCount++
    const addNumbers = (columns: NumberColumns, { distribution, odds }: Partial<NumberFigures>): void => {
      columns.count += distribution?.count ?? 0
      columns.distribution.set(point, distribution)
      columns.odds.set(point, odds)
    }
    for (const [name, figure] of figures) {
      const columns = entryOf(this.outputs, name, () => this.outputColumns())
      addNumbers(columns, figure)
      columns.total.set(point, figure.total)
      columns.rate.set(point, figure.rate)
      columns.shares.set(point, figure.shares)
      for (const [field, numbers] of figure.fields ?? [])
        addNumbers(
          entryOf(columns.fields, field, () => this.numberColumns()),
          numbers,
        )
    }
    for (const [name, spread] of spreads)
      entryOf(this.spreads, name, () => new Column(this.shelf)).set(point, spread)
  }

  ofOutputs(outputs: readonly Output[]): Pick<ScanResult, 'totals' | 'rates' | 'distributions' | 'shares'> {
    const totals = this.ofTypes(outputs, ['boolean', 'integer', 'number'])
    return {
      totals: this.along(totals, ({ total }) => total, '0'),
      rates: recordOf(this.ofTypes(outputs, ['boolean']), ([name, { rate }]) => {
        const rates = rate.list(this.pointCount, NO_RATE)
        const along = <Key extends keyof RateFigure>(key: Key): RateFigure[Key][] =>
          rates.map((each) => each[key])
        return [
          name,
          {
            permille: along('permille'),
            low: along('low'),
            high: along('high'),
            estimates: along('estimate'),
          },
        ]
      }),
      distributions: this.along(this.numbersOf(outputs), ({ distribution }) => distribution, null),
      shares: this.shares(outputs),
    }
  }

  shares(outputs: readonly Output[]): ScanResult['shares'] {
    return this.along(this.ofTypes(outputs, ['name', 'names']), ({ shares }) => shares, [])
  }

  odds(outputs: readonly Output[]): ExactOdds['odds'] {
    return this.along(this.numbersOf(outputs), ({ odds }) => odds, null)
  }

  /** For the readings that have a spread at every point. */
  ofSpreads(): Pick<Progression, 'percentiles'> {
    const whole = [...this.spreads].filter(([, { size }]) => size === this.pointCount)
    return whole.length > 0 ? { percentiles: Column.record(whole, this.pointCount, null as never) } : {}
  }

  private along<Columns, Cell, Missing>(
    named: [string, Columns][],
    columnOf: (columns: Columns) => Column<Cell>,
    missing: Missing,
  ): Record<string, (Cell | Missing)[]> {
    const columns = named.map(([name, each]) => [name, columnOf(each)] as const)
    return Column.record(columns, this.pointCount, missing)
  }

  private ofTypes(outputs: readonly Output[], types: Output['type'][]): [string, OutputColumns][] {
    return outputs
      .filter(({ type }) => types.includes(type))
      .map(({ name }) => [name, this.outputs.get(name)!])
  }

  /** Each number, list of numbers and field of a record. */
  private numbersOf(outputs: readonly Output[]): [string, NumberColumns][] {
    const fields = this.ofTypes(outputs, ['record']).flatMap(([name, { fields }]) =>
      commonest(fields).map(([field, columns]): [string, NumberColumns] => [`${name}.${field}`, columns]),
    )
    return [...this.ofTypes(outputs, ['integer', 'number', 'numbers']), ...fields]
  }

  private numberColumns(): NumberColumns {
    return { count: 0, distribution: new Column(this.shelf), odds: new Column(this.shelf) }
  }

  private outputColumns(): OutputColumns {
    const { shelf } = this
    return {
      ...this.numberColumns(),
      total: new Column(shelf),
      rate: new Column(shelf),
      shares: new Column(shelf),
      fields: new Map(),
    }
  }
}

/** In the order in which they first came. */
function commonest(fields: Map<string, NumberColumns>): [string, NumberColumns][] {
  const kept = new Set([...fields.values()].sort((a, b) => b.count - a.count).slice(0, MOST_FIELDS))
  return [...fields].filter(([, columns]) => kept.has(columns))
}
