import type { Change } from '#shared/model/compare/change'
import { parseDecimal } from '#shared/model/decimal'
import type { Param, Scalar } from '#shared/model/game/inputs'
import type { ScanChoices } from '#shared/model/game/settings'
import { recordOf } from '#shared/model/records'
import type { SourceText } from '#shared/model/source-text'
import { count } from '#shared/model/words'
import type { BalanceSpec, Play, ReadingsSpec } from '../../game/spec'
import { ChangeList, matchById, notationOf } from './change-list'
import { codeEdits } from './code-changes'
import { settingsChanges } from './settings-changes'
import { tableChanges } from './table-changes'

const PARAM_LIMITS = { min: 'least value', max: 'greatest value', step: 'step', options: 'options' } as const

export function balanceChanges(before: BalanceSpec, after: BalanceSpec): Change[] {
  const list = new ChangeList('wording')
  list.note('name', 'the name', before.name, after.name)
  list.note('description', 'the description', before.description?.trim(), after.description?.trim())
  for (const { id, before: was, after: is } of matchById(
    before.readings,
    after.readings,
    ({ name }) => name,
  )) {
    const [older, newer] = [was, is].map((each) => each?.formula.text.trim().replace(/\s+/g, ' '))
    if (older !== undefined && newer !== undefined && codeEdits(older, newer).length === 0) continue
    list.note(`readings.${id}`, `the reading ${id}`, older, newer, 'readings')
  }
  return [
    ...paramChanges(before.params, after.params),
    ...tableChanges(before.tables, after.tables),
    ...playChanges(before.play, after.play),
    ...settingsChanges('scan', scanChoicesOf(before), scanChoicesOf(after)),
    ...list.changes,
  ]
}

/** A value that is held at 25% is the number 0.25, as it is in a run's settings. */
function scanChoicesOf({ scan: { choices } }: BalanceSpec): ScanChoices {
  const plain = (value: Scalar): Scalar =>
    typeof value === 'string' && value.endsWith('%') ? (parseDecimal(value) ?? value) : value
  return {
    ...choices,
    fixed: recordOf(Object.entries(choices.fixed ?? {}), ([name, value]) => [name, plain(value)]),
  }
}

function paramChanges(before: Param[], after: Param[]): Change[] {
  const list = new ChangeList('numbers')
  for (const { id, before: was, after: is } of matchById(before, after, ({ name }) => name)) {
    list.noteValue(`params.${id}`, id, was?.value, is?.value, is ?? was)
    if (!was || !is) continue
    for (const key of Object.keys(PARAM_LIMITS) as (keyof typeof PARAM_LIMITS)[]) {
      const limit = new ChangeList('wording')
      limit.note(`params.${id}.${key}`, `${id}'s ${PARAM_LIMITS[key]}`, was[key], is[key])
      list.changes.push(...limit.changes.map((change) => ({ ...change, ...notationOf(is) })))
    }
  }
  return list.changes
}

function playChanges(before: Play, after: Play): Change[] {
  const list = new ChangeList('rules')
  if (before.kind !== 'simulator' && after.kind !== 'simulator') {
    // The same text means something else in a script, where / does not round down.
    list.note('play', "the game's language", before.kind, after.kind)
    return [...list.changes, ...sourceChanges(after.kind, before.source, after.source)]
  }
  const commandOf = (play: Play): string[] | null => (play.kind === 'simulator' ? play.command : null)
  list.note('simulator', 'the simulator', commandOf(before), commandOf(after))
  return list.changes
}

function sourceChanges(kind: 'script' | 'rules', before: SourceText, after: SourceText): Change[] {
  const what = kind === 'script' ? 'code' : 'a rule'
  return codeEdits(before.text, after.text).map(({ before: was, after: is }) => {
    const { line } = is ? after.placeAt(is.offset) : before.placeAt(was!.offset)
    return {
      path: kind,
      before: was?.text ?? null,
      after: is?.text ?? null,
      subject: line === undefined ? what : `${what} on line ${line}`,
      area: 'rules',
    }
  })
}

export function readingsChanges(before: ReadingsSpec, after: ReadingsSpec): Change[] {
  const list = new ChangeList('numbers')
  list.note('param', 'the swept parameter', before.param, after.param)
  const rowsOf = ({ values }: ReadingsSpec): [number, number][] => values.map((value, at) => [value, at])
  const rows = matchById(rowsOf(before), rowsOf(after), ([value]) => String(value))
  for (const { id, before: was, after: is } of rows.filter((row) => !row.before || !row.after)) {
    list.note(`values.${id}`, `the row for ${after.param} ${id}`, was?.[0], is?.[0])
  }
  for (const { id, before: was, after: is } of matchById(
    before.readings,
    after.readings,
    ({ name }) => name,
  )) {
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
