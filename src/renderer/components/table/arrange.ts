import { textOf, valueOf, type CellValue, type DataTable } from '#shared/presentation/data-table'

export interface Sort {
  column: number
  descending: boolean
}

const collator = new Intl.Collator(undefined, { numeric: true })

function compare(a: NonNullable<CellValue>, b: NonNullable<CellValue>): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b))
}

/** The indexes of the rows, in order. Empty cells come last either way. */
export function sortRows({ rows }: DataTable, sort: Sort | undefined): number[] {
  const indexes = rows.map((_, index) => index)
  if (!sort) return indexes
  const values = rows.map((row) => valueOf(row[sort.column] ?? null))
  const sign = sort.descending ? -1 : 1
  return indexes.sort((left, right) => {
    const [a, b] = [values[left] ?? null, values[right] ?? null]
    return a === null || b === null ? Number(a === null) - Number(b === null) : sign * compare(a, b)
  })
}

export function searchableRows({ rows }: DataTable): string[] {
  return rows.map((row) => row.map(textOf).join('\n').toLowerCase())
}
