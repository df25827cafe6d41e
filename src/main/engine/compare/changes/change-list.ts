import { CHANGE_AREAS, type Change, type ChangeArea, type ChangedValue } from '#shared/model/compare/change'
import type { Notation } from '#shared/model/game/inputs'
import { sameJson } from '#shared/model/records'

type Given = ChangedValue | undefined

/** Collects the changes of one area. */
export class ChangeList {
  readonly changes: Change[] = []

  constructor(private readonly area: ChangeArea) {}

  /** Records nothing if the two are the same. */
  note(path: string, subject: string, before: Given = null, after: Given = null, area = this.area): void {
    if (!sameJson(before, after)) this.changes.push({ path, before, after, subject, area })
  }

  /** For prose. */
  noteText(path: string, subject: string, before: Given = null, after: Given = null): void {
    if (before !== after) this.changes.push({ path, before, after, subject, area: 'wording', form: 'text' })
  }

  /** For a parameter or a cell. In a record, or a list that keeps its length, only the parts that differ are told. */
  noteValue(
    path: string,
    subject: string,
    before: Given = null,
    after: Given = null,
    notation?: Notation,
  ): void {
    if (isRecord(before) && isRecord(after)) {
      for (const part of matchByKey(before, after))
        this.noteValue(`${path}.${part.id}`, `${part.id} in ${subject}`, part.before, part.after)
    } else if (Array.isArray(before) && Array.isArray(after) && differInFewItems(before, after)) {
      before.forEach((item, at) =>
        this.noteValue(`${path}.${at + 1}`, `item ${at + 1} of ${subject}`, item, after[at]),
      )
    } else if (!sameJson(before, after)) {
      this.changes.push({ path, before, after, subject, area: this.area, ...notationOf(notation) })
    }
  }

  /** For lists in which order has meaning. Additions and removals do not count as moves. */
  noteOrder(path: string, subject: string, before: readonly string[], after: readonly string[]): void {
    const keptOf = (ids: readonly string[], others: Set<string>): string[] =>
      ids.filter((id) => others.has(id))
    this.note(path, subject, keptOf(before, new Set(after)), keptOf(after, new Set(before)))
  }
}

export function notationOf(written: Notation | undefined): Pick<Change, 'notation'> {
  return written?.percent ? { notation: { percent: true } } : {}
}

function isRecord(value: Given): value is Record<string, ChangedValue> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function differInFewItems(before: ChangedValue[], after: ChangedValue[]): boolean {
  return (
    before.length === after.length &&
    2 * before.filter((item, at) => !sameJson(item, after[at])).length < before.length
  )
}

export interface Match<Item> {
  id: string
  before?: Item
  after?: Item
}

/** In the newer list's order, with what was removed at the end. A repeated id is matched by its turn. */
export function matchById<Item>(
  before: readonly Item[],
  after: readonly Item[],
  idOf: (item: Item) => string,
): Match<Item>[] {
  const matches = new Map<string, Match<Item>>()
  for (const [side, items] of [['after', after] as const, ['before', before] as const]) {
    const turns = new Map<string, number>()
    for (const item of items) {
      const id = idOf(item)
      const turn = (turns.get(id) ?? 0) + 1
      turns.set(id, turn)
      const key = `${turn} ${id}`
      matches.set(key, { id, ...matches.get(key), [side]: item })
    }
  }
  return [...matches.values()]
}

export function matchByName<Item extends { name: string }>(
  before: readonly Item[],
  after: readonly Item[],
): Match<Item>[] {
  return matchById(before, after, ({ name }) => name)
}

export function matchByKey<Value>(
  before: Readonly<Record<string, Value>>,
  after: Readonly<Record<string, Value>>,
): Match<Value>[] {
  return matchById(Object.entries(before), Object.entries(after), ([key]) => key).map((match) => ({
    id: match.id,
    before: match.before?.[1],
    after: match.after?.[1],
  }))
}

export function inOrderOfTelling(changes: readonly Change[]): Change[] {
  return CHANGE_AREAS.flatMap((area) => changes.filter((change) => change.area === area))
}
