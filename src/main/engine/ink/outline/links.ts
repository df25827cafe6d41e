import { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import { Command, commandOf, isFunctionCall, isTunnelCall } from '../code/instructions'
import { NOWHERE, type InkProgram } from '../code/program'
import type { KnotMap } from './knot-map'

/** The nodes that play may come to next, with conditions ignored: never fewer than it really can. */
export class Links {
  /** For each `->->`, where the tunnels that it may close were called. */
  private readonly callers = new Map<number, number[]>()

  constructor(
    private readonly program: InkProgram,
    private readonly map: KnotMap,
  ) {
    const returns = new Map<number, number[]>()
    for (const call of program.addressesWhere(isTunnelCall)) {
      for (const entry of program.jumpsFrom(call)) {
        if (!returns.has(entry)) returns.set(entry, this.returnsFrom(entry))
        for (const exit of returns.get(entry)!)
          this.callers.set(exit, [...(this.callers.get(exit) ?? []), call])
      }
    }
  }

  /** A tunnel without choices is drawn as a side trip: its caller goes on, and it leads nowhere itself. */
  fromEntry(entry: number): string[] {
    return this.walk(entry, false)
  }

  fromChoice(point: ChoicePoint): string[] {
    return this.walk(this.program.targetOf(point), true)
  }

  private walk(start: number, followsReturns: boolean): string[] {
    const { program, map } = this
    const found = new Set<string>()
    const seen = new Set([start])
    for (const address of seen) {
      const instruction = program.code[address]
      const exit = map.exits.get(address)
      if (exit) found.add(exit.node)
      if (instruction instanceof ChoicePoint && !instruction.isInvisibleDefault) {
        found.add(map.choiceAt(instruction).menu)
      } else {
        for (const target of program.jumpsFrom(address)) {
          const entered = map.nodeEntered(address, target)
          if (entered !== undefined) found.add(entered)
          const flow = map.flowAt(target)
          if (flow && flow.entry !== target) seen.add(target)
        }
      }
      if (address !== NOWHERE && program.goesOn(address)) seen.add(program.next(address))
      if (followsReturns) for (const call of this.callers.get(address) ?? []) seen.add(program.next(call))
    }
    return [...found]
  }

  private returnsFrom(entry: number): number[] {
    const { program } = this
    const seen = new Set([entry])
    for (const address of seen) {
      const instruction = program.code[address]
      if (commandOf(instruction) === Command.PopTunnel) continue
      const isCall = isTunnelCall(instruction) || isFunctionCall(instruction)
      for (const next of isCall ? [program.next(address)] : program.successorsOf(address)) seen.add(next)
    }
    return [...seen].filter(
      (address) =>
        commandOf(program.code[address]) === Command.PopTunnel && program.jumpsFrom(address).length === 0,
    )
  }
}
