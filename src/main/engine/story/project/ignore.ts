import { closureOf, groupsOf } from '#shared/model/collections'
import { LEFT_OUT_ENDING } from '#shared/model/kinds/story/project'
import { ControlFlow } from '../dataflow/control-flow'
import type { GameHooks } from '../language/game-hooks'
import type { InstructionOf, SourcePlace, StoryProgram } from '../language/program'
import { ProgramRewriter } from '../language/rewrite'

export interface WithoutIgnored {
  program: StoryProgram
  /** Where the choices that were left out are written. */
  droppedChoices: SourcePlace[]
}

/** Takes out the ignored nodes' prose, and the choices, calls and side trips that can only lead to them. */
export function withoutIgnored(
  program: StoryProgram,
  hooks: GameHooks,
  ignored: ReadonlySet<string>,
): WithoutIgnored {
  if (ignored.size === 0) return { program, droppedChoices: [] }
  const { code, places, labels } = program
  const control = new ControlFlow(program)
  const isIgnored = (address: number): boolean => ignored.has(places[address]!.node ?? '')
  const offerAt = (address: number): InstructionOf<'offer'> => code[address] as InstructionOf<'offer'>

  /** The code that runs first, if every way on comes to an ignored node before anything else. */
  function wayToIgnored(start: number, open: ReadonlySet<number> = new Set()): Set<number> | undefined {
    if (open.has(start)) return undefined
    const way = new Set([start])
    let arrives = false
    for (const address of way) {
      const instruction = code[address]!
      if (instruction.op === 'enter' && !instruction.quiet) {
        if (!ignored.has(instruction.node)) return undefined
        arrives = true
        continue
      }
      const isJump = instruction.op === 'offer' && hooks.roleOf?.(instruction) === 'jump'
      if (
        (isJump || isSideTrip(address)) &&
        wayToIgnored(labels[offerAt(address).to]!, new Set([...open, start]))
      ) {
        arrives = true
        continue
      }
      const onward = control.successors[address]!
      if (onward.length === 0 || instruction.op === 'take') return undefined
      for (const next of onward) way.add(next)
    }
    return arrives ? way : undefined
  }

  function isSideTrip(address: number): boolean {
    const instruction = code[address]!
    return instruction.op === 'call' && !instruction.inline
  }

  const choices = [...code.keys()].filter(
    (at) => code[at]!.op === 'offer' && offerAt(at).choice && !isIgnored(at),
  )
  const nodes = new Set(code.flatMap((each) => ('node' in each ? [each.node] : [])))
  const ways = new Map<number, Set<number>>()
  for (const menu of groupsOf(choices, (at) => offerAt(at).node ?? places[at]!.node)) {
    const leading = menu.map((at) => wayToIgnored(labels[offerAt(at).to]!))
    // A node that lost all its choices would look like a dead end, so it keeps them, and play ends by them.
    if (leading.every(Boolean) && nodes.has(offerAt(menu[0]).node ?? places[menu[0]]!.node)) continue
    leading.forEach((way, index) => way && ways.set(menu[index]!, way))
  }
  const otherwiseReached = closureOf(
    [0, ...[...hooks.entries.values()].map((label) => labels[label]!)],
    (at) => (ways.has(at) ? control.successors[at]! : control.through(at, 'call', 'offer')),
  )
  const replies = new Set(
    [...ways.values()].flatMap((way) => [...way].filter((at) => !otherwiseReached.has(at))),
  )

  const out = new ProgramRewriter(program)
  out.rewrite((instruction, address) => {
    const { op } = instruction
    const isShown = op === 'say' || op === 'report' || (op === 'offer' && instruction.choice !== undefined)
    if (ways.has(address) || (isShown && (isIgnored(address) || replies.has(address)))) return
    if (op === 'call' && isSideTrip(address) && wayToIgnored(labels[instruction.to]!)) return
    if (op === 'offer' && hooks.roleOf?.(instruction) === 'way back' && wayToIgnored(address + 1))
      return out.emit({ op: 'jump', to: instruction.to })
    if (op === 'enter' && ignored.has(instruction.node)) {
      if (!instruction.quiet) out.emit({ op: 'end', ending: LEFT_OUT_ENDING })
    } else out.emit(instruction)
  })
  return { program: out.finish(), droppedChoices: Array.from(ways.keys(), (at) => places[at]!) }
}
