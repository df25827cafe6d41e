import { groupsOf } from '#shared/model/collections'
import type { ChangedLine, LineDifference } from '#shared/model/compare/story-difference'
import { quoted } from '#shared/model/kinds/story/notation'
import { count } from '#shared/model/words'
import type { Side } from '../../compare/sides'
import { tabulate, textual, type DataTable } from '../../data-table'
import { nameOfPlace } from '../../findings'
import { GLOSSARY } from '../../glossary'
import { excerptOf } from './lines'

const MOST_QUOTED_IN_HEADLINE = 40

export interface LineChange extends ChangedLine {
  now: 'dead' | 'alive'
  side: Side
}

export function deadLinesClause({ linesNewlyDead: lines }: LineDifference): string | false {
  const isNew = lines.every(({ before }) => before === null)
  return isNew ? linesClause(lines, 'new line', 'dead') : linesClause(lines, 'line', 'now dead')
}

export function liveLinesClause({ linesNewlyAlive }: LineDifference): string | false {
  return linesClause(linesNewlyAlive, 'dead line', 'now alive')
}

function linesClause(pieces: ChangedLine[], noun: string, state: string): string | false {
  if (pieces.length === 0) return false
  // In published Twine, two passages may share a line of the file.
  const { length } = groupsOf(pieces, (piece) =>
    piece.line === undefined ? piece : JSON.stringify([piece.file, piece.line, piece.node]),
  )
  const first = quoted(excerptOf(pieces[0]!.text, MOST_QUOTED_IN_HEADLINE))
  return length === 1
    ? `the ${noun} ${first} is ${state}`
    : `${count(length, noun)} are ${state}, starting with ${first}`
}

/** What has died comes first. */
export function lineChanges(sides: readonly Side[]): LineChange[] {
  return sides.flatMap((side) => {
    const { linesNewlyDead = [], linesNewlyAlive = [] } = side.difference?.story ?? {}
    return [
      ...linesNewlyDead.map((line): LineChange => ({ ...line, now: 'dead', side })),
      ...linesNewlyAlive.map((line): LineChange => ({ ...line, now: 'alive', side })),
    ]
  })
}

export function lineChangesTable(sides: readonly Side[]): DataTable {
  return tabulate('changed-lines', 'Lines that have become dead or alive', lineChanges(sides), [
    sides.length > 2 && [textual('run', 'Run'), ({ side }) => side.name],
    [textual('now', 'Now', GLOSSARY.deadLine), ({ now }) => now],
    [textual('place', 'Where'), nameOfPlace],
    [textual('text', 'Text'), ({ text }) => ({ value: text, text: excerptOf(text) })],
    [textual('reason', 'Why'), explain],
  ])
}

function explain({ now, reason, before }: LineChange): string {
  if (now === 'alive') return `Was dead: ${before!.reason!}`
  return `${before ? 'Was seen' : 'New'}: ${reason!}`
}
