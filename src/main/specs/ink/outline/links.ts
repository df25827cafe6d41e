import { closureOf, entryOf } from '#shared/model/collections'
import { isCall, type ChoicePoint } from '../code/parts'
import { NOWHERE, type InkProgram } from '../code/program'
import type { KnotMap } from './knot-map'

/** The nodes that play may come to next, with conditions ignored: never fewer than it really can. */
export class KnotLinks {
  /** For each `->->`, where the tunnels that it may close were called. */
  private readonly callers = new Map<number, number[]>()

  constructor(
    private readonly program: InkProgram,
    private readonly map: KnotMap,
  ) {
    const returns = new Map<number, number[]>()
    for (const call of program.addressesWhere((part) => isCall(part, 'tunnel'))) {
      for (const entry of program.jumpsFrom(call)) {
        const exits = entryOf(returns, entry, () => this.returnsFrom(entry))
        for (const exit of exits) entryOf(this.callers, exit, () => []).push(call)
      }
    }
  }

  /** A tunnel without choices is drawn as a side trip: its caller goes on, and it leads nowhere itself. */
  fromEntry(entry: number): string[] {
    return this.walk(entry, false)
  }

  fromChoice(point: ChoicePoint): string[] {
    return this.walk(point.target.address, true)
  }

  private walk(start: number, followsReturns: boolean): string[] {
    const { program, map } = this
    const found = new Set<string>()
    const seen = new Set([start])
    for (const address of seen) {
      const instruction = program.code[address]
      const exit = map.exits.get(address)
      if (exit) found.add(exit.node)
      if (exit?.isEnd) continue
      if (instruction?.op === 'choice' && !instruction.isFallback) {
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
    const seen = closureOf([entry], (address) => {
      const instruction = program.code[address]
      if (instruction?.op === 'leave-tunnel') return []
      const comesBack = isCall(instruction, 'tunnel') || isCall(instruction, 'function')
      return comesBack ? [program.next(address)] : program.successorsOf(address)
    })
    return [...seen].filter(
      (address) => program.code[address]?.op === 'leave-tunnel' && program.jumpsFrom(address).length === 0,
    )
  }
}
