import { entryOf } from '#shared/model/collections'
import type { ProsePiece } from '#shared/model/kinds/story/lines'
import type { AnalysedProgram } from '../dataflow/analysed-program'

export const NO_PIECE = -1

const HAS_WORD = /[\p{L}\p{N}]/u

export type WrittenPiece = Pick<ProsePiece, 'file' | 'line' | 'node' | 'text' | 'isChoice'>

export interface Pieces {
  /** Each with the addresses that show it, since one piece may have been lowered more than once. */
  all: { piece: WrittenPiece; addresses: number[] }[]
  /** By address, an index into `all`, or `NO_PIECE`. */
  at: Int32Array
}

/** The runs of prose and the choices' texts that the writer wrote. */
export function findPieces({ program, facts, library }: AnalysedProgram): Pieces {
  const pieces: Pieces = { all: [], at: new Int32Array(program.code.length).fill(NO_PIECE) }
  const numbers = new Map<string, number>()
  let unreadUpTo = 0
  program.code.forEach((instruction, address) => {
    if (instruction.op === 'begin-text') unreadUpTo = Math.max(unreadUpTo, program.labels[instruction.end]!)
    const said =
      instruction.op === 'say' && address >= unreadUpTo ? facts.fixedValueOf(instruction.value) : null
    const written = instruction.op === 'offer' ? instruction.label : said && library.print(said.value)
    if (!written || !HAS_WORD.test(written)) return
    const place = program.places[address]!
    const piece: WrittenPiece = { ...place, text: written.trim(), ...(!said && { isChoice: true }) }
    const key = JSON.stringify([
      place.file,
      place.line ?? `@${address}`,
      place.node,
      piece.isChoice,
      piece.text,
    ])
    const number = entryOf(numbers, key, () => pieces.all.push({ piece, addresses: [] }) - 1)
    pieces.all[number]!.addresses.push(address)
    pieces.at[address] = number
  })
  return pieces
}
