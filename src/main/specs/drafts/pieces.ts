import { evenSpaces } from '#shared/model/words'
import type { DraftPiece } from '../../engine/kinds/story/revision/draft'

/** None if it is only space. */
export function textPiece(role: 'prose' | 'label', text: string): DraftPiece[] {
  const written = evenSpaces(text)
  return written ? [{ role, written, tokens: [written] }] : []
}

/** Keeps its line breaks, so that what follows keeps its line. */
export function blankedOut(comment: string): string {
  return comment.replace(/[^\n]/g, '')
}
