import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { groupsOf } from '#shared/model/collections'
import { defineLazyMember, isRecord, jsonOfMember } from '#shared/model/lazy-json'
import { recordOf } from '#shared/model/records'
import type { Measured } from '#shared/model/run'

/** Lists are taken out of a result only if it has this much JSON, and only those that have this much themselves. */
const LENGTHS = { result: 1_000_000, list: 2000 }
const QUICKEST = { level: 1 }

/** One long list of a result, such as `distributions.gold`, as deflated JSON. */
export interface PackedList {
  field: string
  member: string
  packed: Uint8Array
}

/** A result as the store keeps it. SQLite would need four times the memory of a large one to write it in one piece. */
export interface PackedResult {
  /** With null in the place of each of the lists. */
  json: string
  lists: PackedList[]
}

export function packResult(result: Measured['result']): PackedResult {
  const outline: Record<string, unknown> = { ...result }
  const lists: PackedList[] = []
  // Small results stay whole, and only after some lists is it known that this is not one.
  const waiting: (Omit<PackedList, 'packed'> & { json: string })[] = []
  let length = 0
  for (const [field, record] of Object.entries(outline)) {
    if (!isRecord(record)) continue
    for (const member of Object.keys(record)) {
      const json = jsonOfMember(record, member) ?? ''
      length += json.length
      if (json.length >= LENGTHS.list) waiting.push({ field, member, json })
      if (length >= LENGTHS.result) lists.push(...waiting.splice(0).map(packList))
    }
  }
  for (const inField of groupsOf(lists, ({ field }) => field)) {
    const [{ field }] = inField
    const [record, taken] = [
      outline[field] as Record<string, unknown>,
      new Set(inField.map(({ member }) => member)),
    ]
    outline[field] = recordOf(Object.keys(record), (member) => [
      member,
      taken.has(member) ? null : record[member],
    ])
  }
  return { json: JSON.stringify(outline), lists }
}

function packList({ json, ...place }: Omit<PackedList, 'packed'> & { json: string }): PackedList {
  // A copy, since zlib's buffer may be far larger than what it holds.
  return { ...place, packed: new Uint8Array(deflateRawSync(json, QUICKEST)) }
}

/** Each of the lists is unpacked only when it is read. */
export function unpackResult({ json, lists }: PackedResult): Measured['result'] {
  const result = JSON.parse(json) as Measured['result'] & Record<string, object>
  for (const { field, member, packed } of lists)
    defineLazyMember(result[field]!, member, () => inflateRawSync(packed).toString())
  return result
}
