import { entryOf } from '#shared/model/collections'
import type { DraftPiece, Statement } from './draft'
import { likeness, pairBest, wordingOf } from './likeness'
import type { Renames } from './renames'
import { groupByBlock, runsOf, type Gap } from './statement-runs'

/** One thing that the writer did within a part. What was added has nothing `before`, and what was cut nothing `after`. */
export interface StatementEdit extends Gap {
  isMove?: boolean
}

export interface Alignment {
  edits: StatementEdit[]
  /** From each earlier statement that is still there, edited or not, to what it has become. */
  kept: Map<Statement, Statement>
}

const LEAST_LIKENESS = 0.35
const SAME_PIECE = 0.3

/** Both sides are read under the later names, so a link that followed a renaming is as unchanged as one left behind. */
export function meaningOf(pieces: readonly DraftPiece[], renames: Renames): string {
  const tokens = pieces.flatMap((piece) => piece.tokens)
  return JSON.stringify(
    tokens.map((each) => (typeof each === 'string' ? each : [renames.get(each.name) ?? each.name])),
  )
}

export function alignStatements(before: Statement[], after: Statement[], renames: Renames): Alignment {
  if (before.length === after.length && before.every(({ written }, at) => written === after[at]!.written))
    return { edits: [], kept: new Map(before.map((was, at) => [was, after[at]!])) }
  const meanings = new Map([...before, ...after].map((each) => [each, meaningOf(each.pieces, renames)]))
  const runs = runsOf(before, after, meanings)
  const kept = new Map(runs.flatMap(({ same }) => same.before.map((was, at) => [was, same.after[at]!])))
  const gaps = runs.map(({ gap }) => gap).filter((gap) => !isRewrapped(gap))
  const moved = findMoves(gaps, meanings)
  const arrived = new Map([...moved].map(([was, is]) => [is, was]))
  for (const [was, is] of moved) kept.set(was, is)

  const editsIn = (gap: Gap): StatementEdit[] => {
    const rest = {
      before: gap.before.filter((each) => !moved.has(each)),
      after: gap.after.filter((each) => !arrived.has(each)),
    }
    const pairs = pairOff(rest, renames)
    const taken = new Set(pairs.values())
    for (const [was, is] of pairs) kept.set(was, is)
    const edits = [
      ...[...pairs].map(([was, is]) => ({ before: [was], after: [is] })),
      ...stretchesOf(rest.before, (each) => !pairs.has(each)).map((cut) => ({ before: cut, after: [] })),
      ...stretchesOf(rest.after, (each) => !taken.has(each)).map((added) => ({ before: [], after: added })),
    ]
    const moves = stretchesOf(gap.after, (each) => arrived.has(each)).map((stretch) => ({
      before: stretch.map((each) => arrived.get(each)!),
      after: stretch,
      isMove: true,
    }))
    return [...(isOneLine(rest.before) && isOneLine(rest.after) ? [rest] : edits), ...moves]
  }
  const edits = groupByBlock(runs).flatMap((group) => {
    const apart = group.flatMap(({ gap }) => (isRewrapped(gap) ? [] : editsIn(gap)))
    const spanOf = (side: keyof Gap): Statement[] =>
      group.flatMap(({ gap, same }, at) => [...gap[side], ...(at < group.length - 1 ? same[side] : [])])
    return group.length === 1 ? apart : [{ before: spanOf('before'), after: spanOf('after') }]
  })
  return { kept, edits }
}

function isRewrapped({ before, after }: Gap): boolean {
  const [was, is] = [before, after].map((side) => side.map(({ written }) => written).join(' '))
  return was === is && [...before, ...after].every(({ kind }) => kind === 'prose')
}

/** Neighbours on one line were rewritten together. */
function isOneLine(statements: Statement[]): boolean {
  return statements.length > 0 && statements.every((each) => isOnLine(each, statements[0]!.line))
}

/** A line as common as `-> END` is only taken to have moved if all that was cut with it has moved too. */
function findMoves(gaps: Gap[], meanings: Map<Statement, string>): Map<Statement, Statement> {
  const added = gaps.flatMap((gap) => gap.after)
  const byMeaning = new Map<string, Statement[]>()
  for (const each of added) entryOf(byMeaning, meanings.get(each)!, () => []).push(each)
  const moved = new Map<Statement, Statement>()
  for (const stretch of gaps.flatMap((gap) => stretchesOf(gap.before, () => true))) {
    const found = stretch.filter((each) => byMeaning.get(meanings.get(each)!)?.length)
    for (const each of found) {
      if (found.length < stretch.length && each.kind !== 'choice' && each.kind !== 'prose') continue
      const twin = byMeaning.get(meanings.get(each)!)!.shift()
      if (twin) moved.set(each, twin)
    }
  }
  return moved
}

/** A statement that is alone of its kind on both sides was rewritten, however little of it is left. */
function pairOff({ before, after }: Gap, renames: Renames): Map<Statement, Statement> {
  const wordings = new Map([...before, ...after].map((each) => [each, wordingOf(each.written)]))
  const isAlone = ({ kind }: Statement): boolean =>
    [before, after].every((side) => side.filter((each) => each.kind === kind).length === 1)
  const alone = new Set(before.filter(isAlone))
  const share = (was: Statement, is: Statement, role: DraftPiece['role']): boolean => {
    const [older, newer] = [was, is].map(({ pieces }) => pieces.filter((piece) => piece.role === role))
    return older!.length > 0 && meaningOf(older!, renames) === meaningOf(newer!, renames)
  }
  const score = (was: Statement, is: Statement): number => {
    const shared = (['label', 'target'] as const).filter((role) => share(was, is, role)).length
    const points = likeness(wordings.get(was)!, wordings.get(is)!) + SAME_PIECE * shared
    if (was.kind === is.kind) return alone.has(was) ? points + 1 : points
    return before.length === 1 && after.length === 1 ? 1 : 0
  }
  const pairs = pairBest(before, after, score, LEAST_LIKENESS)
  return new Map(before.flatMap((was) => (pairs.has(was) ? [[was, pairs.get(was)!]] : [])))
}

/** Runs of wanted statements that a writer would call one thing: a paragraph, a block, or a choice with what follows it. */
function stretchesOf(statements: Statement[], isWanted: (statement: Statement) => boolean): Statement[][] {
  const stretches: Statement[][] = []
  let openBlocks = 0
  statements.forEach((statement, at) => {
    if (!isWanted(statement)) return
    const [stretch, previous] = [stretches.at(-1), statements[at - 1]]
    const follows = stretch !== undefined && stretch.at(-1) === previous
    if (follows && (openBlocks > 0 || belongsWith(stretch, statement))) stretch.push(statement)
    else {
      stretches.push([statement])
      openBlocks = 0
    }
    openBlocks += statement.opens ? 1 : statement.kind === 'close' ? -1 : 0
  })
  return stretches
}

function belongsWith(stretch: Statement[], { kind, line }: Statement): boolean {
  if (isOnLine(stretch.at(-1)!, line)) return true
  const lead = stretch[0]!.kind
  return lead === 'choice' ? kind !== 'choice' : lead === 'prose' && kind === 'prose'
}

function isOnLine(statement: Statement, line: number | undefined): boolean {
  return line !== undefined && statement.line === line
}
