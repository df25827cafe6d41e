import { formatQuantity, type Quantity, type QuantityStyle } from '#shared/model/quantity'

/** A cell sorts and exports by `value`, and is shown as `text` where the two differ. Null is "none". */
export type Cell = CellValue | { value: CellValue; text: string }
export type CellValue = string | number | null

export interface TableColumn {
  /** The heading in a CSV file. */
  key: string
  label: string
  numeric?: boolean
  /** Explains the column to a designer. */
  help?: string
}

/** One definition serves the window, the terminal, the report and the CSV file. */
export interface DataTable {
  /** The stem of its file's name. */
  name: string
  title: string
  columns: TableColumn[]
  rows: Cell[][]
}

/** A column, and the cell that each item has in it. */
export type Field<Item> = [column: TableColumn, cellOf: (item: Item, at: number) => Cell]

/** A table with a row for each item. A field that is `false` is left out. */
export function tabulate<Item>(
  name: string,
  title: string,
  items: readonly Item[],
  fields: (Field<NoInfer<Item>> | false)[],
): DataTable {
  const kept = fields.filter((field) => field !== false)
  const rows = items.map((item, at) => kept.map(([, cellOf]) => cellOf(item, at)))
  return { name, title, columns: kept.map(([column]) => column), rows }
}

export function textual(key: string, label: string, help?: string): TableColumn {
  return { key, label, help }
}

export function numeric(key: string, label: string, help?: string): TableColumn {
  return { key, label, help, numeric: true }
}

export function integerCell(value: number): Cell {
  return quantityCell({ value, unit: 'plain' })
}

export function quantityCell(quantity: Quantity, style?: QuantityStyle): Cell {
  return quantity.value === null ? null : { value: quantity.value, text: formatQuantity(quantity, style) }
}

/** A table that is only ever a file, and so needs no labels. */
export function fileTable(name: string, keys: string[], rows: Cell[][]): DataTable {
  return { name, title: name, columns: keys.map((key) => ({ key, label: key })), rows }
}

export function valueOf(cell: Cell): CellValue {
  return cell !== null && typeof cell === 'object' ? cell.value : cell
}

export function textOf(cell: Cell): string {
  return cell === null ? '–' : typeof cell === 'object' ? cell.text : String(cell)
}
