import type { Output, Value } from '#shared/model/game/inputs'
import type { Place } from '#shared/model/problem'

/** The outputs of a batch of plays, by column. */
export interface Plays {
  count: number
  /** Wherever a column holds a name, it holds an index into these. */
  names: string[]
  /** A script's batch has only the outputs that some play of it gave, in the order in which they first came. */
  columns: PlayColumn[]
}

export interface PlayColumn extends Pick<Output, 'name' | 'type'> {
  /** One for each play: a number, 0 or 1, a name, or how many items its list or record has. NaN for none. */
  cells: Float64Array
  /** The items of all the lists, or the numbers of all the records, one play after another. */
  items?: Float64Array
  /** For a record: the name of each item. */
  keys?: Float64Array
}

/** How one `chance` call in the source fared over a batch. Calls that could not come true are not counted. */
export interface ChanceCount {
  place: Place
  tries: number
  hits: number
}

/** Gives an output as the play returned it, by the play's index. Null where the play has none. */
export function outputReader({ columns, names }: Plays, output: string): (play: number) => Value {
  const column = columns.find(({ name }) => name === output)
  if (!column) return () => null
  const { cells } = column
  const read = cellReader(column, names)
  return (play) => (Number.isNaN(cells[play]) ? null : read(play))
}

function cellReader({ type, cells, items, keys }: PlayColumn, names: string[]): (play: number) => Value {
  if (!items) {
    if (type === 'name') return (play) => names[cells[play]!]!
    return type === 'boolean' ? (play) => cells[play] === 1 : (play) => cells[play]!
  }
  const starts = new Uint32Array(cells.length + 1)
  cells.forEach((length, play) => (starts[play + 1] = starts[play]! + (length || 0)))
  return (play) => {
    const [start, end] = [starts[play]!, starts[play + 1]!]
    const own = Array.from(items.subarray(start, end))
    if (keys) return Object.fromEntries(own.map((item, at) => [names[keys[start + at]!]!, item]))
    return type === 'names' ? own.map((index) => names[index]!) : own
  }
}
