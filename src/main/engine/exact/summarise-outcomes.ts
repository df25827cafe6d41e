import { entryOf } from '#shared/model/collections'
import type { Value } from '#shared/model/game/inputs'
import { knobReader } from '#shared/model/game/knobs'
import type { Summary } from '../estimates/summary'
import type { Measure } from '../formulas/formula'
import { namesIn, numbersIn, PlayReader } from '../formulas/play-reader'
import type { WeighingOrder } from '../game/batch'
import type { PlayColumn, Plays } from '../game/plays'
import type { OutputSummary, PlaysSummary } from '../game/summarise-plays'
import { Sum } from '../statistics/chances'
import { PageWriter } from '../statistics/tally-pages'

/** As `summarisePlays`, but each play counts as its chance, so that all of a game's outcomes add up to one play. */
export function summariseOutcomes(
  plays: Plays,
  chances: readonly number[],
  { inputs, summaries = [] }: WeighingOrder,
): Pick<PlaysSummary, 'outputs' | 'measures'> {
  const reader = new PlayReader(plays, knobReader(inputs))
  return {
    outputs: plays.columns.map((column) => summariseOutput(column, reader, chances)),
    measures: new Map(
      summaries.map(({ measure }) => [measure.key, summariseMeasure(measure, reader, chances)]),
    ),
  }
}

function summariseMeasure(measure: Measure, reader: PlayReader, chances: readonly number[]): Summary {
  const [read, by] = [reader.measure(measure), measure.by && reader.expression(measure.by)]
  const whole = new WeighedValues()
  const groups = new Parts()
  chances.forEach((chance, play) => {
    const value = read(play)
    if (whole.add(value, chance) && by)
      for (const name of namesIn(by(play))) groups.of(name).add(value, chance)
  })
  return { ...whole.build(), ...(by && { by: groups.build() }) }
}

function summariseOutput(
  { name, type, items }: PlayColumn,
  reader: PlayReader,
  chances: readonly number[],
): OutputSummary {
  const read = reader.output(name)
  const isNamed = type === 'name' || type === 'names'
  const [given, numbers, parts] = [new Sum(), new WeighedValues(), new Parts()]
  chances.forEach((chance, play) => {
    const value = read(play)
    if (value === null) return
    given.add(chance)
    if (isNamed) for (const each of namesIn(value)) parts.of(each).add(true, chance)
    else numbers.add(value, chance)
    if (type === 'record')
      for (const [field, number] of Object.entries(value)) parts.of(field).add(number as number, chance)
  })
  const isList = type === 'names' || type === 'numbers'
  const summary = { name, type, plays: given.value, ...(isList && { isEmptyList: items!.length === 0 }) }
  if (!isNamed)
    return { ...summary, numbers: numbers.build(), ...(type === 'record' && { fields: parts.build() }) }
  return { ...summary, names: new Map(Array.from(parts.build(), ([each, { plays }]) => [each, plays])) }
}

class WeighedValues {
  private readonly given = new Sum()
  private readonly byNumber = new Map<number, Sum>()
  private isPooled = false

  /** False if the value holds no number, and so counts for nothing. */
  add(value: Value, chance: number): boolean {
    if (typeof value === 'number' || typeof value === 'boolean') this.addNumber(Number(value), chance)
    else {
      const numbers = numbersIn(value)
      if (numbers.length === 0) return false
      this.isPooled = true
      for (const number of numbers) this.addNumber(number, chance)
    }
    this.given.add(chance)
    return true
  }

  build(): Summary {
    const writer = new PageWriter(this.byNumber.size)
    for (const value of Float64Array.from(this.byNumber.keys()).sort())
      writer.add(value, this.byNumber.get(value)!.value)
    return {
      plays: this.given.value,
      tallies: [writer.finish()],
      samples: [],
      ...(this.isPooled && { isPooled: true }),
    }
  }

  private addNumber(number: number, chance: number): void {
    const sum = this.byNumber.get(number)
    if (sum) sum.add(chance)
    else this.byNumber.set(number, new Sum().add(chance))
  }
}

class Parts {
  private readonly parts = new Map<string, WeighedValues>()

  of(name: string): WeighedValues {
    return entryOf(this.parts, name, () => new WeighedValues())
  }

  build(): Map<string, Summary> {
    return new Map(Array.from(this.parts, ([name, part]) => [name, part.build()]))
  }
}
