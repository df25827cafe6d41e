import { diffArrays } from 'diff'
import { groupsOf } from '#shared/model/collections'
import type { ProsePiece } from '#shared/model/kinds/story/lines'
import { evenSpaces } from '#shared/model/words'
import { likeness, pairBest, wordingOf } from './likeness'
import type { Renames } from './renames'

/** How alike a piece must stay to count as edited within its node, and as both edited and moved to another. */
const LEAST_LIKENESS = { inPlace: 0.45, moved: 0.7 }
/** Past this many edits in one node, aligning costs more than it tells. */
const MOST_EDITS = 2000

type Pairs = Iterable<[before: ProsePiece, after: ProsePiece]>
type Matcher = (before: ProsePiece[], after: ProsePiece[]) => Pairs

/** What each earlier piece has become, if it is still there: the surest likenesses are paired off first. */
export function followPieces(
  before: readonly ProsePiece[],
  after: readonly ProsePiece[],
  renames: Renames,
): Map<ProsePiece, ProsePiece> {
  const earlier = new Set(before)
  const unpaired = new Set([...before, ...after])
  const pairs = new Map<ProsePiece, ProsePiece>()
  const nodeOf = (piece: ProsePiece): string | undefined =>
    (earlier.has(piece) ? renames.get(piece.node ?? '') : undefined) ?? piece.node
  const pairWithin = (keyOf: (piece: ProsePiece) => unknown, match: Matcher): void => {
    for (const group of groupsOf(unpaired, keyOf)) {
      const [older, newer] = [group.filter((it) => earlier.has(it)), group.filter((it) => !earlier.has(it))]
      for (const [was, is] of match(older, newer)) {
        pairs.set(was, is)
        unpaired.delete(was)
        unpaired.delete(is)
      }
    }
  }
  pairWithin(nodeOf, inOrder)
  pairWithin((piece) => JSON.stringify([nodeOf(piece), wordsOf(piece)]), ifAsMany)
  pairWithin(wordsOf, ifAsMany)
  pairWithin(nodeOf, ifAlike(LEAST_LIKENESS.inPlace))
  pairWithin(({ isChoice }) => isChoice, ifAlike(LEAST_LIKENESS.moved))
  return pairs
}

function wordsOf({ isChoice, text }: ProsePiece): string {
  return `${isChoice ? '*' : ' '}${evenSpaces(text)}`
}

/** A text that stands twice in a node is told apart by its verdict if it can be, so that a swap is no news. */
function* inOrder(before: ProsePiece[], after: ProsePiece[]): Pairs {
  const [older, newer] = [[...before], [...after]]
  const keyOf = (piece: ProsePiece): string => `${piece.verdict} ${wordsOf(piece)}`
  const parts = diffArrays(older.map(keyOf), newer.map(keyOf), { maxEditLength: MOST_EDITS }) ?? []
  for (const { added, removed, count } of parts) {
    const [was, is] = [older.splice(0, added ? 0 : count), newer.splice(0, removed ? 0 : count)]
    yield* ifAsMany(was, is)
  }
}

function ifAsMany(before: ProsePiece[], after: ProsePiece[]): Pairs {
  return before.length === after.length ? before.map((was, at) => [was, after[at]!]) : []
}

function ifAlike(least: number): Matcher {
  return (before, after) => {
    const wordings = new Map([...before, ...after].map((piece) => [piece, wordingOf(piece.text)]))
    const score = (was: ProsePiece, is: ProsePiece): number =>
      was.isChoice === is.isChoice ? likeness(wordings.get(was)!, wordings.get(is)!) : 0
    return pairBest(before, after, score, least)
  }
}
