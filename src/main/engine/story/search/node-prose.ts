import { entryOf } from '#shared/model/collections'
import type { OutlineNode } from '#shared/model/kinds/story/outline'
import { evenSpaces } from '#shared/model/words'
import type { AnalysedProgram } from '../dataflow/analysed-program'

/** Stands for what is worked out in play. */
const GAP = '…'

/** Gives each node all the prose that is written in it, a line for each line of the source. */
export function withProse(
  nodes: readonly OutlineNode[],
  { program, facts, library }: AnalysedProgram,
): OutlineNode[] {
  const written = new Map<string, Map<string, { line: number; pieces: string[]; last: number }>>()
  program.code.forEach((instruction, address) => {
    const { node, file, line } = program.places[address]!
    if (instruction.op !== 'say' || node === undefined) return
    const fixed = facts.fixedValueOf(instruction.value)
    const text = fixed ? library.print(fixed.value) : GAP
    const lines = entryOf(written, node, () => new Map())
    const own = entryOf(lines, `${line} ${file}`, () => ({ line: line ?? 0, pieces: [], last: address - 1 }))
    // One sentence may have been lowered more than once.
    if (line !== undefined && text.trim() !== '' && text !== GAP && own.pieces.includes(text)) return
    if (instruction.apart || own.last !== address - 1) own.pieces.push(' ')
    own.pieces.push(text)
    own.last = address
  })
  return nodes.map((node) => {
    const prose = [...(written.get(node.id)?.values() ?? [])]
      .sort((a, b) => a.line - b.line)
      .flatMap(({ pieces }) => pieces.join('').split('\n'))
      .map(evenSpaces)
      .filter((line) => line !== '' && line !== GAP)
      .join('\n')
    return prose === '' || prose === node.text ? node : { ...node, prose }
  })
}
