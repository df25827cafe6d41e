import type { Change } from '#shared/model/compare/change'
import { count } from '#shared/model/words'
import { ChangeList, matchById, matchByName } from '../../compare/changes/change-list'
import type { Comparer } from '../../compare/comparer'
import type { ReadingsSpec } from '../../game/spec'

export const readingsComparer: Comparer<'readings'> = {
  specChanges: (before, after) => readingsChanges(before.spec, after.spec),
  contrast: () => ({ overlap: 'Readings that were measured elsewhere have no plays to pair.' }),
}

export function readingsChanges(before: ReadingsSpec, after: ReadingsSpec): Change[] {
  const list = new ChangeList('numbers')
  list.note('param', 'the swept parameter', before.param, after.param)
  const rowsOf = ({ values }: ReadingsSpec): [number, number][] => values.map((value, at) => [value, at])
  const rows = matchById(rowsOf(before), rowsOf(after), ([value]) => String(value))
  for (const { id, before: was, after: is } of rows.filter((row) => !row.before || !row.after)) {
    list.note(`values.${id}`, `the row for ${after.param} ${id}`, was?.[0], is?.[0])
  }
  for (const { id, before: was, after: is } of matchByName(before.readings, after.readings)) {
    if (!was || !is) {
      const size = count((was ?? is)!.values.length, 'value')
      list.note(`readings.${id}`, `the reading ${id}`, was && size, is && size, 'readings')
      continue
    }
    for (const row of rows) {
      if (!row.before || !row.after) continue
      const subject = `${id} at ${after.param} ${row.id}`
      list.note(`readings.${id}.${row.id}`, subject, was.values[row.before[1]], is.values[row.after[1]])
    }
  }
  return list.changes
}
