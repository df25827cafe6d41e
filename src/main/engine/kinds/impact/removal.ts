import type { Inputs, Table, Value } from '#shared/model/game/inputs'
import { cellNames, idColumnOf, isKnob, rowIdsOf, rowNamesOf, type Knob } from '#shared/model/game/knobs'
import { sameJson } from '#shared/model/records'
import { knobsIn, type Formula } from '../../formulas/formula'

/** One row to be left out, with all else in the spec that refers to it. */
export interface Removal {
  id: string
  inputs(): Inputs
  /** A choice among the table's rows that is set to this one, and so would have no value without it. */
  chosenBy: string | undefined
  namedBy: string[]
  /** A cell of the row that the reading's formula uses. */
  cellRead: string | undefined
}

export function removalsOf(inputs: Inputs, table: Table, formula: Formula): Removal[] {
  const [ids, rowNames, cells] = [rowIdsOf(table), rowNamesOf(table), cellNames(table)]
  const choices = inputs.params.filter(isKnob).filter((knob) => choosesAmong(knob, ids ?? []))
  const holders = [
    ...inputs.params.map(({ name, value }) => ({ name, texts: new Set(textsIn(value)) })),
    ...inputs.tables.map((each) => {
      const idColumn = each === table ? idColumnOf(table) : -1
      const rows = each.rows.map((row) => row.filter((_, at) => at !== idColumn))
      return { name: each.name, texts: new Set(textsIn(rows)) }
    }),
  ]
  const read = knobsIn(formula)
  return rowNames.map((rowName, at) => {
    const id = ids?.[at] ?? rowName
    return {
      id,
      inputs: () =>
        withRows(
          inputs,
          table,
          table.rows.filter((_, row) => row !== at),
        ),
      chosenBy: choices.find(({ value }) => String(value) === id)?.name,
      namedBy: holders.flatMap(({ name, texts }) => (texts.has(id) ? name : [])),
      cellRead: read.find((name) => cells[at]!.includes(name)),
    }
  })
}

/** Every row one place up and the first last: the shift that a removal causes, with nothing removed. */
export function shifted(inputs: Inputs, table: Table): Inputs {
  return withRows(inputs, table, [...table.rows.slice(1), table.rows[0]!])
}

function withRows(inputs: Inputs, table: Table, rows: Value[][]): Inputs {
  const { name, columns } = table
  return { ...inputs, tables: inputs.tables.map((each) => (each === table ? { name, columns, rows } : each)) }
}

/** Some of the numbers from 1 to 5 are no sign of a table, so numbers must be all of its ids. */
function choosesAmong({ options, type }: Knob, ids: string[]): boolean {
  if (!options) return false
  const texts = options.map(String)
  return type === 'name' ? texts.every((text) => ids.includes(text)) : sameJson(texts, ids)
}

function textsIn(value: Value): string[] {
  if (typeof value === 'string') return [value]
  if (typeof value !== 'object' || value === null) return []
  return Array.isArray(value) ? value.flatMap(textsIn) : textsIn(Object.entries(value))
}
