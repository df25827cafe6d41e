import { noteOf, type Finding } from '#shared/model/finding'
import type { Table } from '#shared/model/game/inputs'
import { playerParam } from '#shared/model/game/players'
import { ProblemError, unlessRefused, type Problem } from '#shared/model/problem'
import type { BalanceSpec, OwnScan, Play } from '../../engine/game/spec'
import { LIMITS } from '../limits'
import { stemOf } from '../paths'
import type { RecordingTexts } from '../spec-texts'
import { plainTable, withScriptHint, type TypedTable } from '../tables/typed-table'
import type { SpecDocument } from '../text/document'
import { quote } from '../text/written-scalars'
import { ProblemList } from '../validation/problem-list'
import { isMapping } from '../validation/scalars'
import { strangeKeys } from '../validation/unknown-keys'
import { validate } from '../validation/validate'
import { readIntegerParam } from './read-params'
import { playKindOf, readPlay } from './read-play'
import { idlePlayers, playerNamesIn, readPlayer } from './read-players'
import { readScan } from './read-scan'
import { readScriptParam, type NotedParam } from './read-script-params'
import { readTables, settleColumns } from './read-tables'
import { integerRange, sections } from './schema'

export interface WrittenBalance {
  spec: BalanceSpec
  notes: Finding[]
  /** The cells of each of the spec's tables, as they are written. */
  typedTables: TypedTable[]
}

type Section = keyof typeof sections

export async function readBalanceSpec(
  document: SpecDocument,
  texts: RecordingTexts,
): Promise<WrittenBalance> {
  if (!isMapping(document.value)) throw notASpec(document)
  const problems = new ProblemList()
  const kind = playKindOf(document)
  const idle = kind === 'script' ? [] : ['script', 'scriptFile']
  const { misspelt, foreign } = strangeKeys(document, [], Object.keys(sections), [...idle, 'players'])
  problems.add(misspelt)
  // A key with nothing after it, or only comments, is as good as absent.
  const has = (key: Section): boolean => (document.valueAt([key]) ?? undefined) !== undefined
  const isValid = (key: Section): boolean =>
    has(key) && problems.from(() => validate<unknown>(document, sections[key], [key])) !== undefined
  const namesIn = (key: Section): string[] =>
    isMapping(document.valueAt([key])) || isValid(key) ? document.keysOf([key]) : []

  const [paramNames, tableNames] = [namesIn('params'), namesIn('tables')]
  problems.add(badNames(document, paramNames, tableNames))
  const play = await problems.fromAsync(() => readPlay(document, texts))
  const context = {
    document,
    texts,
    kind,
    source: play && 'source' in play ? play.source : undefined,
    problems,
  }
  const written = await readTables(tableNames, context)
  const lenders = written.tables.map(plainTable)
  // A table that could not be read has said why, which its borrowers need not echo.
  const unread = tableNames.filter((name) => !lenders.some((table) => table.name === name))
  const given = paramNames
    .filter((name) => !unread.includes(document.valueAt(['params', name, 'options']) as string))
    .flatMap((name) => problems.from(() => readParam(document, name, kind, lenders)) ?? [])
  const playerNames = playerNamesIn(document, play)
  const players = playerNames.flatMap(
    (name) => problems.from(() => readPlayer(document, name, [...paramNames, ...tableNames])) ?? [],
  )
  const params = [...given.map(({ param }) => param), ...players.map(({ name }) => playerParam(name))]
  const settled = await settleColumns(written.tables, params, context)
  const name = (isValid('name') && document.sourceOf(['name']).text.trim()) || stemOf(document.file)
  const description = isValid('description') && {
    description: document.sourceOf(['description']).text.trim(),
  }
  const readings = (isValid('readings') ? document.keysOf(['readings']) : []).map((key) => ({
    name: key,
    formula: document.sourceOf(['readings', key]),
  }))
  const checks = (isValid('checks') ? (document.valueAt(['checks']) as unknown[]) : []).map((_, at) =>
    document.sourceOf(['checks', at]),
  )
  const scan = (has('scan') && problems.from(() => readScanFor(kind, document))) || {
    choices: {},
    places: {},
  }
  problems.throwIfAny()

  const ignored = [...foreign, ...idle.filter((key) => document.valueAt([key]) !== undefined)]
  const notes = [
    ...ignored.slice(0, LIMITS.problems).map((key) => ignoredKey(document, key)),
    ...(has('players') && playerNames.length === 0 ? [idlePlayers(document)] : []),
    ...given.flatMap((each) => each.notes),
    ...written.notes,
    ...settled.notes,
  ]
  const tables = settled.tables.map(plainTable)
  return {
    spec: {
      kind: 'balance',
      name,
      ...description,
      params,
      tables,
      play: play!,
      players,
      readings,
      scan,
      checks,
    },
    notes,
    typedTables: settled.tables,
  }
}

function readParam(
  document: SpecDocument,
  name: string,
  kind: Play['kind'],
  tables: readonly Table[],
): NotedParam {
  const forScript = (): NotedParam => readScriptParam(document, name, tables)
  if (kind === 'script') return forScript()
  return { param: orPointToScripts(() => readIntegerParam(document, name, tables), forScript), notes: [] }
}

function readScanFor(kind: Play['kind'], document: SpecDocument): OwnScan {
  const scan = readScan(document)
  if (kind !== 'script')
    orPointToScripts(
      () => validate(document, integerRange, ['scan']),
      () => scan,
    )
  return scan
}

/** Where only a script would be allowed what `read` refuses, the hint says so. */
function orPointToScripts<Value>(read: () => Value, forScript: () => unknown): Value {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof ProblemError) || unlessRefused(forScript) === undefined) throw error
    const [first, ...others] = error.problems
    throw new ProblemError([withScriptHint(first), ...others])
  }
}

function badNames(document: SpecDocument, params: readonly string[], tables: readonly string[]): Problem[] {
  const paths = [
    ...params.map((name) => ['params', name] as const),
    ...tables.map((name) => ['tables', name] as const),
  ]
  const taken = new Set(params)
  return paths.flatMap((path) => {
    const [section, name] = path
    const refusal = (message: string, hint: string): Problem => ({
      code: 'bad-name',
      message,
      hint,
      ...document.placeOfKey(path),
    })
    if (name.trim() === '' || name.includes('.')) {
      return refusal(
        `${quote(name)} cannot be a name.`,
        'Use letters and digits. Dots are for table cells, which scan.fixed can set.',
      )
    }
    return section === 'tables' && taken.has(name)
      ? refusal(`${quote(name)} is both a parameter and a table.`, 'Rename one of the two.')
      : []
  })
}

function ignoredKey(document: SpecDocument, key: string): Finding {
  const message = `${quote(key)} is not a key of a balance spec, so it has no effect. If it belongs to the key above, indent it.`
  return noteOf({ code: 'unknown-key', message, ...document.placeOfKey([key]) })
}

function notASpec(document: SpecDocument): ProblemError {
  return new ProblemError({
    code: 'not-a-spec',
    message: `"${document.file}" ${document.value === null ? 'is empty' : 'is not a spec'}.`,
    hint: 'A balance spec has keys such as name, params and script. A story has dialogue or beats.',
    ...document.placeOf([]),
  })
}
