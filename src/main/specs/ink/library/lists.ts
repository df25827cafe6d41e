import { FormatValue } from '../../../engine/story/language/values'
import type { ListDefinition } from '../code/parts'

/** Past this many lists and remembered results, all are forgotten, so that memory stays bounded. */
const MOST_REMEMBERED = 200_000

export interface ListItem {
  /** Its place among all the story's items. */
  id: number
  name: string
  value: number
  origin: ListOrigin
}

/** A `LIST` as it was declared. */
export interface ListOrigin {
  name: string
  items: ListItem[]
}

export class InkList extends FormatValue {
  /** The first of its items with the least value, and with the greatest. */
  readonly least: ListItem | undefined
  readonly greatest: ListItem | undefined
  /** What operations on it gave, by operation and operand. Only `ListTable` uses it. */
  results: (Map<unknown, InkList> | undefined)[] | undefined
  private readonly bits: number[] = []
  private text: string | undefined

  constructor(
    readonly key: string,
    readonly items: readonly ListItem[],
    /** Those of its items. An empty list may still have some, for LIST_ALL and LIST_INVERT. */
    readonly origins: readonly ListOrigin[],
    words: number,
  ) {
    super()
    for (let word = 0; word < words; word++) this.bits.push(0)
    for (const item of items) {
      this.bits[item.id >> 4]! |= 1 << (item.id & 15)
      if (!this.least || item.value < this.least.value) this.least = item
      if (!this.greatest || item.value > this.greatest.value) this.greatest = item
    }
  }

  has({ id }: ListItem): boolean {
    return (this.bits[id >> 4]! & (1 << (id & 15))) !== 0
  }

  hasAll({ bits }: InkList): boolean {
    for (let word = 0; word < bits.length; word++) if ((bits[word]! & ~this.bits[word]!) !== 0) return false
    return true
  }

  inPrintedOrder(): ListItem[] {
    return this.items.toSorted((a, b) => a.value - b.value || a.origin.name.localeCompare(b.origin.name))
  }

  override toString(): string {
    return (this.text ??= this.inPrintedOrder()
      .map(({ name }) => name)
      .join(', '))
  }
}

const Operation = { Union: 0, Without: 1, Shared: 2, Shifted: 3, Whole: 4, Between: 5 } as const
type Operation = (typeof Operation)[keyof typeof Operation]

/** Makes the lists of one story, each only once, and remembers what operations on them gave. */
export class ListTable {
  readonly empty: InkList
  private readonly origins = new Map<string, ListOrigin>()
  /** By full name, and by bare name. */
  private readonly items = new Map<string, ListItem>()
  private readonly words: number
  private readonly known = new Map<string, InkList>()
  private withResults: InkList[] = []
  private size = 0

  /**
   * inkjs keeps items in the order in which they came. Unless `keepsOrder`, they are sorted by value, and that order
   * only breaks ties.
   */
  constructor(
    definitions: readonly ListDefinition[],
    readonly keepsOrder = false,
  ) {
    let id = 0
    for (const definition of definitions) {
      const origin: ListOrigin = { name: definition.name, items: [] }
      this.origins.set(origin.name, origin)
      for (const [name, value] of definition.items) {
        const item = { id: id++, name, value, origin }
        origin.items.push(item)
        this.items.set(name, item).set(`${origin.name}.${name}`, item)
      }
    }
    this.words = (id >> 4) + 1
    this.empty = this.of([])
  }

  private of(items: readonly ListItem[], originsIfEmpty: readonly ListOrigin[] = []): InkList {
    const origins = items.length > 0 ? [...new Set(items.map(({ origin }) => origin))] : originsIfEmpty
    const ordered = this.keepsOrder ? items : items.toSorted((a, b) => a.value - b.value)
    const key = `${origins.map(({ name }) => name).join()}:${ordered.map(({ id }) => id).join()}`
    let list = this.known.get(key)
    if (!list) {
      this.makeRoom()
      this.known.set(key, (list = new InkList(key, ordered, origins, this.words)))
    }
    return list
  }

  named(items: readonly string[], origins: readonly string[] = []): InkList {
    return this.of(
      items.flatMap((name) => this.items.get(name) ?? []),
      origins.flatMap((name) => this.origins.get(name) ?? []),
    )
  }

  isItem(name: string): boolean {
    return this.items.has(name)
  }

  /** The item of a `LIST` that has a value. Undefined if there is no such `LIST`. */
  itemOf(origin: string, value: number): InkList | undefined {
    const items = this.origins.get(origin)?.items
    return items && this.only(items.find((item) => item.value === value))
  }

  only(item: ListItem | undefined): InkList {
    if (!item) return this.empty
    return (
      this.recall(this.empty, Operation.Union, item) ?? this.keep(this.empty, Operation.Union, item, [item])
    )
  }

  union(a: InkList, b: InkList): InkList {
    return (
      this.recall(a, Operation.Union, b) ??
      this.keep(a, Operation.Union, b, [...a.items, ...b.items.filter((item) => !a.has(item))], a.origins)
    )
  }

  without(a: InkList, b: InkList): InkList {
    return (
      this.recall(a, Operation.Without, b) ??
      this.keep(
        a,
        Operation.Without,
        b,
        a.items.filter((item) => !b.has(item)),
        a.origins,
      )
    )
  }

  shared(a: InkList, b: InkList): InkList {
    return (
      this.recall(a, Operation.Shared, b) ??
      this.keep(
        a,
        Operation.Shared,
        b,
        a.items.filter((item) => b.has(item)),
      )
    )
  }

  /** Each item gives way to the one so much further on in its `LIST`, if there is one. */
  shifted(list: InkList, by: number): InkList {
    const shift = ({ origin, value }: ListItem): ListItem | [] =>
      origin.items.find((other) => other.value === value + by) ?? []
    return (
      this.recall(list, Operation.Shifted, by) ??
      this.keep(list, Operation.Shifted, by, [...new Set(list.items.flatMap(shift))])
    )
  }

  /** All items of its origins, or only those that it lacks. */
  whole(list: InkList, isInverse: boolean): InkList {
    return (
      this.recall(list, Operation.Whole, isInverse) ??
      this.keep(
        list,
        Operation.Whole,
        isInverse,
        list.origins.flatMap(({ items }) => items.filter((item) => !isInverse || !list.has(item))),
      )
    )
  }

  between(list: InkList, least: number, most: number): InkList {
    const range = least === most ? least : `${least} ${most}`
    return (
      this.recall(list, Operation.Between, range) ??
      this.keep(
        list,
        Operation.Between,
        range,
        list.inPrintedOrder().filter(({ value }) => value >= least && value <= most),
        list.origins,
      )
    )
  }

  emptied(list: InkList): InkList {
    return this.without(list, list)
  }

  private recall(list: InkList, operation: Operation, operand: unknown): InkList | undefined {
    return list.results?.at(operation)?.get(operand)
  }

  private keep(
    list: InkList,
    operation: Operation,
    operand: unknown,
    items: readonly ListItem[],
    originsIfEmpty?: readonly ListOrigin[],
  ): InkList {
    const result = this.of(items, originsIfEmpty)
    this.makeRoom()
    if (!list.results) this.withResults.push(list)
    ;((list.results ??= [])[operation] ??= new Map()).set(operand, result)
    return result
  }

  private makeRoom(): void {
    if (++this.size < MOST_REMEMBERED) return
    for (const list of this.withResults) list.results = undefined
    this.withResults = []
    this.known.clear()
    this.size = 0
  }
}
