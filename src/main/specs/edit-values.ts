import type { Scalar } from '#shared/balance/inputs'
import { dialNames, dialsOf, turnDials } from '#shared/editor/dials'
import { attempt, ProblemError, type Place } from '#shared/problem'
import { own, recordOf, sameJson } from '#shared/records'
import type { SpecFile } from '#shared/spec-file'
import { findKnob, valueFor } from '../engine/balance/knob-values'
import { readBalanceSpec, type BalanceReading } from './balance/read-balance'
import { valueCell } from './balance/read-params'
import { memoryFolder } from './folder'
import { formatOf, isBalanceDocument } from './formats'
import { normalisePath } from './paths'
import { RecordingTexts } from './spec-texts'
import { cellAt, type Cell } from './tables/cell'
import type { SpecDocument } from './text/document'
import { readDocument } from './text/read-document'
import { rewrite, type Replacement } from './text/rewrite'

interface WrittenSpec extends BalanceReading {
  document: SpecDocument
}

/**
 * The files that change when parameters or table cells get new values. Nothing else in them changes.
 * A value that `scan.fixed` holds is changed there too, or the edit would have no effect.
 */
export async function editValues(
  files: SpecFile[],
  entry: string,
  values: Record<string, Scalar>,
  { encoding }: { encoding?: string } = {},
): Promise<SpecFile[]> {
  const before = await read(files, entry, encoding)
  const knobs = dialsOf(before.spec)
  const wanted = recordOf(Object.entries(values), ([name, value]) => [
    name,
    valueFor(findKnob(knobs, name), value),
  ])
  const edits = editsFor(before, wanted)

  const changed: SpecFile[] = []
  for (const file of files) {
    const replacements = edits
      .filter(({ cell }) => cell.place.file === normalisePath(file.path))
      .map(replacement)
    if (replacements.length > 0) changed.push(await rewrite(file, replacements, encoding))
  }
  const after = await attempt(() => read([...files, ...changed], entry, encoding))
  if (!after.ok)
    throw refusal(
      `With the new values the spec would not be valid. ${after.problems[0].message}`,
      after.problems[0],
    )
  const { params, tables } = after.value.spec
  if (sameJson({ params, tables }, turnDials(before.spec, wanted))) return changed
  throw refusal(
    'The new values cannot be written without changing others, as when a YAML anchor or a file is used twice, or a name has letters that the encoding lacks.',
    edits[0]?.cell.place,
  )
}

async function read(files: SpecFile[], entry: string, encoding?: string): Promise<WrittenSpec> {
  const texts = new RecordingTexts(memoryFolder(files), encoding)
  const document =
    formatOf(entry) === 'document' && readDocument(normalisePath(entry), await texts.read(entry))
  if (document && isBalanceDocument(document))
    return { ...(await readBalanceSpec(document, texts)), document }
  throw new ProblemError({
    code: 'cannot-edit',
    message: 'Only a balance spec has values to change.',
    file: entry,
  })
}

interface Edit {
  cell: Cell
  value: Scalar
}

function editsFor({ spec, document, grids }: WrittenSpec, wanted: Record<string, Scalar>): Edit[] {
  const edit = (name: string | undefined, old: Scalar, cell: Cell): Edit | [] => {
    const value = name === undefined ? undefined : own(wanted, name)
    return value === undefined || value === old ? [] : { cell, value }
  }
  return [
    ...spec.params.flatMap(({ name, value }) => edit(name, value, valueCell(document, name))),
    ...Object.entries(spec.scan.choices.fixed ?? {}).flatMap(([name, value]) =>
      edit(name, value, cellAt(document, ['scan', 'fixed', name])),
    ),
    ...spec.tables.flatMap((table, index) =>
      table.rows.flatMap((row, at) =>
        dialNames(table)[at]!.flatMap((name, column) =>
          edit(name, row[column]!, grids[index]!.rows[at]![column]!),
        ),
      ),
    ),
  ]
}

function replacement({ cell: { span, place }, value }: Edit): Replacement {
  if (!span)
    throw refusal(
      `Playgauge does not write to Excel workbooks such as "${place.file!}".`,
      place,
      'Change the cell in Excel, or save the table as CSV.',
    )
  return { span, write: (old) => spell(value, old, place.file!) }
}

/** In the style of the text that it replaces. */
function spell(value: Scalar, old: string, file: string): string {
  const text =
    typeof value === 'boolean' && /TRUE|FALSE/.test(old) ? String(value).toUpperCase() : String(value)
  const isPlain =
    typeof value !== 'string' ||
    (/^[\p{L}_][\p{L}\p{N}_]*$/u.test(text) && !/^(true|false|null)$/i.test(text))
  if (formatOf(file) !== 'document')
    return isPlain && !old.startsWith('"') ? text : `"${text.replaceAll('"', '""')}"`
  if (old.startsWith("'")) return `'${text.replaceAll("'", "''")}'`
  const needsQuotes =
    !isPlain || old.startsWith('"') || (typeof value === 'string' && /\.jsonc?$/i.test(file))
  return needsQuotes ? JSON.stringify(text) : text
}

function refusal(
  message: string,
  { file, line, column }: Place = {},
  hint = 'Change the value in the file itself.',
): ProblemError {
  return new ProblemError({ code: 'cannot-edit', message, hint, file, line, column })
}
