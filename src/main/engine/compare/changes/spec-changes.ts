import type { Change } from '#shared/model/compare/change'
import { parseDecimal } from '#shared/model/decimal'
import type { Param, Scalar } from '#shared/model/game/inputs'
import type { ScanChoices } from '#shared/model/game/settings'
import { recordOf } from '#shared/model/records'
import type { GameKind } from '#shared/model/run'
import type { SourceText } from '#shared/model/source-text'
import type { BalanceSpec, Play, PlayerSpec } from '../../game/spec'
import type { RunWithSpec } from '../comparer'
import { ChangeList, matchByKey, matchByName, notationOf } from './change-list'
import { codeEdits } from './code-changes'
import { settingsChanges } from './settings-changes'
import { tableChanges } from './table-changes'

const PARAM_LIMITS = { min: 'least value', max: 'greatest value', step: 'step', options: 'options' } as const

export function gameChanges(older: RunWithSpec<GameKind>, newer: RunWithSpec<GameKind>): Change[] {
  const [before, after] = [older.spec, newer.spec]
  const list = new ChangeList('wording')
  list.note('name', 'the name', before.name, after.name)
  list.note('description', 'the description', before.description?.trim(), after.description?.trim())
  for (const { id, ...reading } of matchByName(before.readings, after.readings)) {
    const [was, is] = [reading.before, reading.after].map((each) =>
      each?.formula.text.trim().replace(/\s+/g, ' '),
    )
    if (was !== undefined && is !== undefined && codeEdits(was, is).length === 0) continue
    list.note(`readings.${id}`, `the reading ${id}`, was, is, 'readings')
  }
  for (const file of matchByKey(older.programFiles ?? {}, newer.programFiles ?? {})) {
    list.note(`files.${file.id}`, file.id, file.before, file.after, 'rules')
  }
  return [
    ...paramChanges(before.params, after.params),
    ...playerChanges(before.players, after.players),
    ...tableChanges(before.tables, after.tables),
    ...playChanges(before.play, after.play),
    ...settingsChanges('scan', scanChoicesOf(before), scanChoicesOf(after)),
    ...list.changes,
  ]
}

/** A value that is held at 25% is the number 0.25, as it is in a run's settings. */
function scanChoicesOf({ scan: { choices, by } }: BalanceSpec): ScanChoices & { by?: string } {
  const plain = (value: Scalar): Scalar =>
    typeof value === 'string' && value.endsWith('%') ? (parseDecimal(value) ?? value) : value
  return {
    ...choices,
    ...(by !== undefined && { by }),
    fixed: recordOf(Object.entries(choices.fixed ?? {}), ([name, value]) => [name, plain(value)]),
  }
}

function paramChanges(before: Param[], after: Param[]): Change[] {
  const list = new ChangeList('numbers')
  for (const { id, before: was, after: is } of matchByName(before, after)) {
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

function playerChanges(before: PlayerSpec[], after: PlayerSpec[]): Change[] {
  const list = new ChangeList('rules')
  for (const { id, before: was, after: is } of matchByName(before, after)) {
    if (!was || !is) continue
    if (codeEdits(was.goal.text, is.goal.text).length > 0)
      list.note(`players.${id}.goal`, `the goal of ${id}`, was.goal.text.trim(), is.goal.text.trim())
    list.noteValue(`players.${id}.mistakes`, `the mistakes of ${id}`, was.mistakes, is.mistakes, {
      percent: true,
    })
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
