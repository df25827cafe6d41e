import type { ChangedLine, LineDifference } from '#shared/model/compare/story-difference'
import type { ProsePiece } from '#shared/model/kinds/story/lines'
import type { StoryResult } from '#shared/model/kinds/story/result'
import { givenOnly } from '#shared/model/records'
import { followPieces } from '../revision/follow-pieces'
import { nodeRenames, type Revision } from '../revision/revision'

/** A piece that either run left unknown is in neither list. */
export function lineDifference(before: StoryResult, after: StoryResult, { nodes }: Revision): LineDifference {
  if (!before.lines || !after.lines) return { linesNewlyDead: [], linesNewlyAlive: [] }
  const pairs = followPieces(before.lines.pieces, after.lines.pieces, nodeRenames(nodes))
  const earlier = new Map(Array.from(pairs, ([was, is]) => [is, was]))
  // In a node that the writer left alone, a piece without a forerunner was only cut differently.
  const untouched = new Set<string | undefined>(nodes.filter(({ edit }) => !edit).map(({ id }) => id))
  const isNewlyDead = (piece: ProsePiece): boolean =>
    piece.verdict === 'never' &&
    (earlier.has(piece) ? earlier.get(piece)!.verdict === 'seen' : !untouched.has(piece.node))
  const isNewlyAlive = (piece: ProsePiece): boolean =>
    piece.verdict === 'seen' && earlier.get(piece)?.verdict === 'never'
  const changed = (piece: ProsePiece): ChangedLine => {
    const was = earlier.get(piece)
    return { ...asWritten(piece), before: was ? asWritten(was) : null }
  }
  return {
    linesNewlyDead: after.lines.pieces.filter(isNewlyDead).map(changed),
    linesNewlyAlive: after.lines.pieces.filter(isNewlyAlive).map(changed),
  }
}

function asWritten({ file, line, node, text, reason, ppm }: ProsePiece): Omit<ChangedLine, 'before'> {
  return { file, text, ...givenOnly({ line, node, reason, ppm }) }
}
