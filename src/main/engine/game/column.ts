import { defineLazyMember } from '#shared/model/lazy-json'
import type { Shelf, Shelved } from '../shelf'

/** Cells go on the shelf when their JSON is this long. */
const BLOCK_LENGTH = 8192

/** One figure at each of many points. It is kept as JSON, which a long scan can put on the shelf. */
export class Column<Cell> {
  /** How many points have it. */
  size = 0
  private readonly shelved: Shelved<Uint8Array>[] = []
  /** A line for each cell: its point, a space, and its JSON. */
  private recent = ''

  constructor(private readonly shelf: Shelf | undefined) {}

  set(point: number, cell: Cell | undefined): void {
    if (cell === undefined) return
    this.size++
    this.recent += `${point} ${JSON.stringify(cell)}\n`
    if (!this.shelf || this.recent.length < BLOCK_LENGTH) return
    this.shelved.push(this.shelf.put(new TextEncoder().encode(this.recent)))
    this.recent = ''
  }

  /** With `missing` at the points that have no cell. */
  list<Missing>(pointCount: number, missing: Missing): (Cell | Missing)[] {
    return JSON.parse(this.json(pointCount, missing)) as (Cell | Missing)[]
  }

  /** The lists of some columns, by name. One that is on the shelf stays there until it is read. */
  static record<Cell, Missing>(
    columns: readonly (readonly [name: string, column: Column<Cell>])[],
    pointCount: number,
    missing: Missing,
  ): Record<string, (Cell | Missing)[]> {
    const record = Object.fromEntries(
      columns.map(([name, column]) => [name, column.isShelved ? [] : column.list(pointCount, missing)]),
    )
    for (const [name, column] of new Map(columns))
      if (column.isShelved) defineLazyMember(record, name, () => column.json(pointCount, missing))
    return record
  }

  private get isShelved(): boolean {
    return this.shelved.length > 0
  }

  private json(pointCount: number, missing: unknown): string {
    const cells = new Array<string>(pointCount).fill(JSON.stringify(missing))
    const decoder = new TextDecoder()
    for (const block of [...this.shelved.map((each) => decoder.decode(each.read())), this.recent]) {
      for (const line of block.split('\n').slice(0, -1)) {
        const space = line.indexOf(' ')
        cells[Number(line.slice(0, space))] = line.slice(space + 1)
      }
    }
    return `[${cells.join()}]`
  }
}
