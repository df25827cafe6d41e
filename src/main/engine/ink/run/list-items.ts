import { InkListItem } from 'inkjs/engine/InkList'
import { entryOf } from '#shared/model/collections'

const parse = InkListItem.fromSerializedKey.bind(InkListItem)
const parsed = new Map<string, InkListItem>()

/** inkjs keeps a list's items as JSON, and parses all of them whenever the list is used. An item never changes. */
export function parseListItemsOnce(): void {
  InkListItem.fromSerializedKey = (key) => entryOf(parsed, key, () => parse(key))
}
