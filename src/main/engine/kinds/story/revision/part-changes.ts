import type { Change, ChangedValue } from '#shared/model/compare/change'
import { quoted } from '#shared/model/kinds/story/notation'
import type { Located } from '#shared/model/kinds/story/outline'
import { sameJson } from '#shared/model/records'
import type { Part, DraftPiece, Statement } from './draft'
import { ownName, type PartMatch } from './match-parts'
import type { Renames } from './renames'
import { renaming } from './revision'
import { meaningOf, type StatementEdit } from './statement-edits'

const PATHS: Record<Part['kind'], string> = {
  knot: 'dialogue',
  stitch: 'dialogue',
  passage: 'dialogue',
  node: 'dialogue',
  function: 'functions',
  variable: 'state.vars',
  constant: 'state.constants',
  list: 'state.lists',
  enum: 'state.enums',
}

/** The pieces of a choice that are told by themselves, under the names that a native story has for them. */
const CHOICE_FIELDS = [
  { role: 'label', field: 'text', noun: 'text' },
  { role: 'condition', field: 'when', noun: 'condition' },
  { role: 'target', field: 'goto', noun: 'target' },
] as const

export function partChanges({ before, after, edits }: PartMatch, renames: Renames): Change[] {
  const part = (after ?? before)!
  const path = `${PATHS[part.kind]}.${part.name}`
  const isDeclaration = PATHS[part.kind].startsWith('state')
  const valueOf = (side: Part | undefined): ChangedValue => {
    if (!side) return null
    return isDeclaration ? declaredValue(side) : writtenOf(side.statements)
  }
  const whole = {
    path,
    before: valueOf(before),
    after: valueOf(after),
    area: 'story' as const,
    place: placeOf(part),
  }
  if (!before || !after) return [{ ...whole, subject: `the ${part.kind} ${titleOf(part)}`, form: 'whole' }]

  const changes: Change[] = []
  if (isRenamed(before, after, renames)) {
    const renamed = renaming(`${path}.id`, `the ${before.kind} ${titleOf(before)}`, before.name, after.name)
    changes.push({ ...renamed, place: placeOf(after) })
  }
  if (!sameJson(before.tags, after.tags)) {
    const [was = null, is = null] = [before, after].map(({ tags = [] }) => tags.join(' ') || null)
    changes.push({
      ...whole,
      path: `${path}.tags`,
      subject: `the tagging of ${titleOf(part)}`,
      before: was,
      after: is,
    })
  }
  if (!isDeclaration) return [...changes, ...edits.map((edit) => editChange(edit, path, part, renames))]
  const subject =
    part.kind === 'variable' ? `the starting value of ${part.name}` : `the ${part.kind} ${part.name}`
  return edits.length > 0 ? [...changes, { ...whole, subject }] : changes
}

/** A stitch that only goes along with its knot was not renamed itself. */
function isRenamed(before: Part, after: Part, renames: Renames): boolean {
  const parent = before.parent && (renames.get(before.parent) ?? before.parent)
  return ownName(before) !== ownName(after) || parent !== after.parent
}

/** A passage's name is often a phrase, which would run into the sentence around it. */
function titleOf({ kind, name }: Part): string {
  return kind === 'passage' ? quoted(name) : name
}

function placeOf({ file, line }: Located): Change['place'] {
  return file === undefined ? undefined : { file, line }
}

function declaredValue({ statements }: Part): ChangedValue {
  const written = writtenOf(statements)
  return /^-?\d+(\.\d+)?$/.test(written) ? Number(written) : written.replace(/^"(.*)"$/, '$1')
}

function writtenOf(statements: readonly Statement[]): string {
  const spaceBefore = ({ line, isJoined }: Statement, at: number): string => {
    if (at === 0 || isJoined) return ''
    return line !== undefined && line === statements[at - 1]!.line ? ' ' : '\n'
  }
  return statements.map((each, at) => spaceBefore(each, at) + each.written).join('')
}

function editChange(edit: StatementEdit, path: string, part: Part, renames: Renames): Change {
  const { before, after, isMove } = edit
  const shown = after.length > 0 ? after : before
  const change = {
    before: writtenOf(before) || null,
    after: writtenOf(after) || null,
    area: 'story' as const,
    form: 'text' as const,
    place: placeOf(shown[0]!),
  }
  const where = titleOf(part)
  const choices = shown.filter(({ kind }) => kind === 'choice')
  const choice = choices.length === 1 || shown[0] === choices[0] ? choices[0] : undefined
  const isRewritten = before.length > 0 && after.length > 0
  const isReworded = isRewritten
    ? differOnlyIn('prose', edit, renames)
    : shown.every(({ kind }) => kind === 'prose')
  if (isMove) {
    const what = choice ? `the choice ${labelOf(choice)}` : quoted(shown[0]!.written)
    return { ...change, path: `${path}.order`, subject: `${what} in ${where}`, form: 'moved' }
  }
  if (shown.every(({ kind }) => kind === 'tag'))
    return { ...change, path: `${path}.tags`, subject: `a tag in ${where}` }
  if (isReworded) return { ...change, path: `${path}.text`, subject: `text in ${where}`, area: 'wording' }
  if (!choice) return { ...change, path: `${path}.logic`, subject: `logic in ${where}` }

  const choicePath = `${path}#${choice.name!}`
  const only =
    before.length === 1 &&
    after.length === 1 &&
    CHOICE_FIELDS.find(({ role }) => differOnlyIn(role, edit, renames))
  const subject = `the choice ${labelOf(choice)} in ${where}`
  if (!only) return { ...change, path: choicePath, subject, form: isRewritten ? 'text' : 'whole' }
  const isLabel = only.role === 'label'
  return {
    ...change,
    path: `${choicePath}.${only.field}`,
    subject: isLabel ? `a choice in ${where}` : `the ${only.noun} of ${labelOf(choice)} in ${where}`,
    before: fieldOf(before[0]!, only.role),
    after: fieldOf(after[0]!, only.role),
    area: isLabel ? 'wording' : 'story',
  }
}

function differOnlyIn(role: DraftPiece['role'], { before, after }: StatementEdit, renames: Renames): boolean {
  const [was, is] = [before, after].map((side) =>
    meaningOf(
      side.flatMap(({ pieces }) => pieces.filter((piece) => piece.role !== role)),
      renames,
    ),
  )
  return was === is
}

/** Without the braces of a condition and the arrow of a divert. */
function fieldOf({ pieces }: Statement, role: DraftPiece['role']): string | null {
  const written = pieces.filter((piece) => piece.role === role).map((piece) => piece.written)
  if (role === 'label') return written.join(' ') || null
  const bare = written.map((code) => code.replace(/^(\{|->)\s*|\s*\}$/g, '')).filter(Boolean)
  return bare.join(role === 'condition' ? ' and ' : ', ') || null
}

function labelOf(choice: Statement): string {
  return quoted(fieldOf(choice, 'label') ?? choice.written)
}
