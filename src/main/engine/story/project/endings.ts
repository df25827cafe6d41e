import { closureOf } from '#shared/model/collections'
import { ControlFlow } from '../dataflow/control-flow'
import { constant, read } from '../language/assembler'
import type { GameHooks } from '../language/game-hooks'
import type { Instruction, Label, SourcePlace, StoryProgram, Variable } from '../language/program'
import { ProgramRewriter } from '../language/rewrite'
import type { PlannedEnding } from './plan'

export interface WithEndings {
  program: StoryProgram
  /** By name, each of the project's endings that the story did not have, and where it is written. */
  added: Map<string, SourcePlace>
  /** The names of all the project's endings, as the program has them. */
  declared: Set<string>
  /** The story's own endings that follow straight on one of the project's. */
  overtaken: Set<string>
}

/** Play that comes to one of these endings reads on, and ends when it would ask, stop or go to another node. */
export function withEndings(
  program: StoryProgram,
  hooks: GameHooks,
  planned: readonly PlannedEnding[],
): WithEndings {
  const { code, labels, places } = program
  const declared = new Set<string>()
  const endings = planned.filter((ending) => {
    const own =
      ending.kind === 'own'
        ? ending.name
        : ending.kind === 'node'
          ? endingAtNode(program, ending.name)
          : undefined
    declared.add(own ?? ending.name)
    return own === undefined
  })
  const added = new Map<string, SourcePlace>()
  if (endings.length === 0) return { program, added, declared, overtaken: new Set() }

  const out = new ProgramRewriter(program)
  // Both hold the number of an ending, from 1. Within a call `leaving` is 0, since play will come back.
  const [reached, leaving] = [out.declare({ initial: constant(0) }), out.declare({ initial: constant(0) })]
  const cases = endings.map((_, index): [number, Label] => [index + 1, out.label()])
  const marks: number[] = []
  const holds = (ending: PlannedEnding, node: string | undefined): boolean =>
    ending.kind === 'node' && node !== undefined && ending.nodes.has(node)

  function mark(address: number, isIt: (ending: PlannedEnding) => boolean, ...variables: Variable[]): void {
    const index = endings.findIndex(isIt)
    if (index < 0) return
    for (const variable of variables) out.emit({ op: 'set', variable, value: constant(index + 1) })
    marks.push(address)
    if (!added.has(endings[index]!.name)) added.set(endings[index]!.name, places[address]!)
  }

  out.rewrite((instruction, address) => {
    const isHere = ({ kind, name }: PlannedEnding): boolean =>
      kind === 'place' && labels[hooks.places!.get(name)!] === address
    mark(address, isHere, reached, leaving)
    const { op } = instruction
    if (op === 'ask' || op === 'stop' || op === 'end' || exitAt(code, address) !== undefined)
      out.emit({ op: 'switch', value: read(reached), cases })
    else if (op === 'enter' && !instruction.quiet) {
      const others = cases.filter((_, index) => !holds(endings[index]!, instruction.node))
      if (others.length > 0) out.emit({ op: 'switch', value: read(leaving), cases: others })
    }
    if (op === 'call' && !instruction.inline)
      out.emit({
        ...instruction,
        args: [...instruction.args, [leaving, constant(0)]],
        saves: [...instruction.saves, leaving],
      })
    else out.emit(instruction)
    if (op === 'enter' && !instruction.quiet)
      mark(address + 1, (ending) => holds(ending, instruction.node), reached, leaving)
    if (op === 'offer') mark(address + 1, (ending) => holds(ending, instruction.node), reached)
  })
  endings.forEach(({ name }, index) => {
    out.place = added.get(name) ?? out.place
    out.mark(cases[index]![1])
    const isNode =
      endings[index]!.kind === 'node' && code.some((each) => 'node' in each && each.node === name)
    if (isNode) out.emit({ op: 'enter', node: name, quiet: true })
    out.emit({ op: 'end', ending: name })
  })

  const control = new ControlFlow(program)
  const onward = closureOf(marks, (address) => {
    const instruction = code[address]!
    const leaves = instruction.op === 'enter' && !instruction.quiet && exitAt(code, address) === undefined
    return leaves ? [] : control.successors[address]!
  })
  const overtaken = new Set([...onward].flatMap((address) => exitAt(code, address) ?? []))
  return { program: out.finish(), added, declared, overtaken }
}

/** The ending, if the instruction enters a node that only ends the story. */
export function exitAt(code: readonly Instruction[], address: number): string | undefined {
  if (code[address]!.op !== 'enter') return undefined
  const next = code[address + (code[address + 1]?.op === 'say' ? 2 : 1)]
  return next?.op === 'end' ? next.ending : undefined
}

function endingAtNode({ code }: StoryProgram, node: string): string | undefined {
  const address = code.findIndex((each) => each.op === 'enter' && !each.quiet && each.node === node)
  return address < 0 ? undefined : exitAt(code, address)
}
