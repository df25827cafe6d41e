import { dialNames, dialsOf, turnDials } from '#shared/model/editor/dials'
import type { Inputs, Scalar, Value } from '#shared/model/game/inputs'
import { attempt, ProblemError, type Place } from '#shared/model/problem'
import { own, recordOf, sameJson } from '#shared/model/records'
import type { SpecFile } from '#shared/model/spec-file'
import { findKnob, valueFor } from '../engine/game/knob-values'
import { readBalanceSpec, type WrittenBalance } from './balance/read-balance'
import { valueCell } from './balance/read-params'
import { memoryFolder } from './folder'
import { formatOf, isBalanceDocument } from './formats'
import { normalisePath } from './paths'
import { RecordingTexts } from './spec-texts'
import { cellAt, type SheetCell } from './tables/cell'
import { spell, type Style } from './tables/spell'
import type { SpecDocument } from './text/document'
import { readDocument } from './text/read-document'
import { rewrite, type Replacement } from './text/rewrite'
import { parseNumber } from './text/written-numbers'

interface WrittenSpec extends WrittenBalance {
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

  const changed = new Map<string, SpecFile>()
  let [after, pending] = [before, edits]
  // What is added to a row depends on what it has, so a row that lacks several cells gets one a round.
  for (let round = 0; round < edits.length && pending.length > 0; round++) {
    const batch = oneAtEachPlace(pending)
    for (const file of files) {
      const own = batch.filter((edit) => edit.file === normalisePath(file.path))
      if (own.length > 0) changed.set(file.path, await rewrite(changed.get(file.path) ?? file, own, encoding))
    }
    after = await readAgain([...files, ...changed.values()], entry, encoding)
    pending = batch.length < pending.length ? editsFor(after, wanted) : []
  }
  if (sameJson(valuesOf(after.spec), valuesOf(turnDials(before.spec, wanted)))) return [...changed.values()]
  throw refusal(
    'The new values cannot be written without changing others, as when a YAML anchor or a file is used twice, or a name has letters that the encoding lacks.',
    edits[0]?.cell.place,
  )
}

function oneAtEachPlace(edits: readonly Edit[]): (Replacement & { file?: string })[] {
  const placed = edits.map((edit) => ({ ...replacement(edit), file: edit.cell.place.file }))
  return [...new Map(placed.toReversed().map((each) => [`${each.file!}:${each.span[0]}`, each])).values()]
}

/** Without how they are written, which an edit may change: 1.15 has more places than 1.1. */
function valuesOf({ params, tables }: Inputs): unknown {
  return [params.map(({ value }) => value), tables.map(({ rows }) => rows)]
}

async function readAgain(files: SpecFile[], entry: string, encoding?: string): Promise<WrittenSpec> {
  const outcome = await attempt(() => read(files, entry, encoding))
  if (outcome.ok) return outcome.value
  const [problem] = outcome.problems
  throw refusal(`With the new values the spec would not be valid. ${problem.message}`, problem)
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

interface Edit extends Style {
  cell: SheetCell
  value: Scalar
}

function editsFor({ spec, document, typedTables }: WrittenSpec, wanted: Record<string, Scalar>): Edit[] {
  const edit = (name: string | undefined, old: Value, cell: () => SheetCell, style: Style): Edit | [] => {
    const value = name === undefined ? undefined : own(wanted, name)
    return value === undefined || value === old ? [] : { cell: cell(), value, ...style }
  }
  const held = (name: string, old: Scalar): Edit | [] => {
    const number = typeof own(wanted, name) === 'number' ? parseNumber(String(old))?.value : undefined
    return edit(name, number ?? old, () => cellAt(document, ['scan', 'fixed', name]), { mark: '.' })
  }
  return [
    ...spec.params.flatMap(({ name, value }) =>
      edit(name, value, () => valueCell(document, name), { mark: '.' }),
    ),
    ...Object.entries(spec.scan.choices.fixed ?? {}).flatMap(([name, value]) => held(name, value)),
    ...spec.tables.flatMap((table, index) =>
      dialNames(table).flatMap((names, row) =>
        typedTables[index]!.columns.flatMap(({ cells, values, mark }, column) =>
          edit(names[column], values[row]!, () => cells[row]!, {
            mark,
            column: cells,
            separator: typedTables[index]!.separator,
          }),
        ),
      ),
    ),
  ]
}

function replacement({ cell, value, ...style }: Edit): Replacement {
  const { span, place, insertion } = cell
  if (insertion) {
    const { at, before, after } = insertion()
    return { span: [at, at], write: () => before + spell(value, cell, '', style) + after }
  }
  if (!span)
    throw refusal(
      `Playgauge does not write to Excel workbooks such as "${place.file!}".`,
      place,
      'Change the cell in Excel, or save the table as CSV.',
    )
  if (span[0] < span[1] || formatOf(place.file!) !== 'document')
    return { span, write: (old) => spell(value, cell, old, style) }
  // In YAML, a key without a value needs a space after its colon, and a comment one before it.
  return {
    span: [span[0] - 1, span[1] + 1],
    write: (around) =>
      `${around.charAt(0).trim()} ${spell(value, cell, '', style)}${around.slice(1).replace('#', ' #')}`,
  }
}

function refusal(
  message: string,
  { file, line, column }: Place = {},
  hint = 'Change the value in the file itself.',
): ProblemError {
  return new ProblemError({ code: 'cannot-edit', message, hint, file, line, column })
}
