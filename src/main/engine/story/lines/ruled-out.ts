import { entryOf } from '#shared/model/collections'
import type { StoryOutline } from '#shared/model/kinds/story/outline'
import type { RuledOut } from '../play/searched'
import type { Survey } from './survey'

/** Adds the nodes, endings and choices whose every instruction is proved never to be reached. */
export function withProofs(ruledOut: RuledOut, outline: StoryOutline, { found, isNever }: Survey): RuledOut {
  const { program, facts } = found.player.machine.analysed
  const never = (nameAt: (address: number) => unknown): ((name: string) => boolean) => {
    const groups = new Map<string, number[]>()
    for (const address of program.code.keys()) {
      const name = nameAt(address)
      if (typeof name === 'string') entryOf(groups, name, () => []).push(address)
    }
    return (name) => groups.get(name)?.every(isNever) ?? false
  }
  const isLostNode = never((address) => {
    const instruction = program.code[address]!
    return 'node' in instruction && !('quiet' in instruction && instruction.quiet)
      ? instruction.node
      : undefined
  })
  const isLostEnding = never((address) => {
    const instruction = program.code[address]!
    return instruction.op === 'end' ? instruction.ending : undefined
  })
  const isLostChoice = never((address) => {
    const instruction = program.code[address]!
    return instruction.op === 'offer' && instruction.choice && facts.fixedValueOf(instruction.choice)?.value
  })
  return {
    nodes: new Set(
      [...outline.nodes.keys()].filter(
        (node) => ruledOut.nodes.has(node) || isLostNode(outline.nodes[node]!.id),
      ),
    ),
    endings: new Set([...ruledOut.endings, ...outline.endings.map(({ name }) => name).filter(isLostEnding)]),
    choices: new Set(
      outline.nodes.flatMap(({ choices }) => choices.map(({ key }) => key)).filter(isLostChoice),
    ),
  }
}
