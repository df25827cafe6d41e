import type { Param, Table } from '#shared/balance/inputs'
import type { Finding } from '#shared/finding'
import { ProblemError, type Problem } from '#shared/problem'
import type { BalanceSpec, Play } from '../../engine/balance/spec'
import { LIMITS } from '../limits'
import { stemOf } from '../paths'
import type { RecordingTexts } from '../spec-texts'
import type { Grid } from '../tables/cell'
import { typedTable } from '../tables/typed-table'
import type { SpecDocument } from '../text/document'
import { quote } from '../text/written-scalars'
import { ProblemList } from '../validation/problem-list'
import { isMapping } from '../validation/scalars'
import { strangeKeys } from '../validation/unknown-keys'
import { validate } from '../validation/validate'
import { readParam } from './read-params'
import { readPlay } from './read-play'
import { readScan } from './read-scan'
import { readTableGrid } from './read-table'
import { sections } from './schema'

export interface BalanceReading {
  spec: BalanceSpec
  notes: Finding[]
  /** The cells of each of the spec's tables, as they are written. */
  grids: Grid[]
}

type Section = keyof typeof sections

export async function readBalanceSpec(
  document: SpecDocument,
  texts: RecordingTexts,
): Promise<BalanceReading> {
  if (!isMapping(document.value)) throw notASpec(document)
  const problems = new ProblemList()
  const { misspelt, foreign } = strangeKeys(document, [], Object.keys(sections))
  problems.add(misspelt)
  // A key with nothing after it, or only comments, is as good as absent.
  const has = (key: Section): boolean => (document.valueAt([key]) ?? undefined) !== undefined
  const isValid = (key: Section): boolean =>
    has(key) && problems.from(() => validate<unknown>(document, sections[key], [key])) !== undefined
  const namesIn = (key: Section): string[] =>
    isMapping(document.valueAt([key])) || isValid(key) ? document.keysOf([key]) : []

  const [paramNames, tableNames] = [namesIn('params'), namesIn('tables')]
  problems.add(badNames(document, paramNames, tableNames))
  const params = paramNames.flatMap(
    (name): Param | [] => problems.from(() => readParam(document, name)) ?? [],
  )
  const play = await problems.fromAsync(() => readPlay(document, texts))
  const fields = fieldsAskedFor(document, play)
  const grids: Grid[] = []
  const tables: Table[] = []
  for (const name of tableNames) {
    await problems.fromAsync(async () => {
      const grid = await readTableGrid(document, texts, name)
      tables.push(typedTable(name, grid, fields))
      grids.push(grid)
    })
  }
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
  const scan = (has('scan') && problems.from(() => readScan(document))) || { choices: {}, places: {} }
  problems.throwIfAny()

  const notes = foreign.slice(0, LIMITS.problems).map((key) => ignoredKey(document, key))
  return {
    spec: { kind: 'balance', name, ...description, params, tables, play: play!, readings, scan, checks },
    notes,
    grids,
  }
}

/** Every word that follows a dot in the rules or the spec, which is how both name a column. */
function fieldsAskedFor(document: SpecDocument, play: Play | undefined): Set<string> {
  const texts = [document.text, play && 'source' in play ? play.source.text : '']
  return new Set(texts.flatMap((text) => text.match(/(?<=\.)[\p{ID_Start}_$][\p{ID_Continue}$]*/gu) ?? []))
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
  const { file, line } = document.placeOfKey([key])
  const message = `${quote(key)} is not a key of a balance spec, so it has no effect. If it belongs to the key above, indent it.`
  return { code: 'unknown-key', severity: 'warning', message, file, line }
}

function notASpec(document: SpecDocument): ProblemError {
  return new ProblemError({
    code: 'not-a-spec',
    message: `"${document.file}" ${document.value === null ? 'is empty' : 'is not a spec'}.`,
    hint: 'A balance spec has keys such as name, params and script. A story has dialogue or beats.',
    ...document.placeOf([]),
  })
}
