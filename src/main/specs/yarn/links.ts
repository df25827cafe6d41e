import { closureOf, entryOf } from '#shared/model/collections'
import { ControlFlow } from '../../engine/story/dataflow/control-flow'
import type { StoryProgram } from '../../engine/story/language/program'
import type { Title } from './check/nodes'

/** Which nodes and menus play can come to next, with conditions ignored. */
export class Links {
  private readonly control: ControlFlow
  /** By id, the address after each node's `enter`. By key, where each choice leads. */
  private readonly starts = new Map<string, number>()
  /** By the id of a node, where the detours to it go on. */
  private readonly returns = new Map<string | undefined, number[]>()

  constructor(
    private readonly program: StoryProgram,
    private readonly detours: ReadonlyMap<number, Title>,
  ) {
    this.control = new ControlFlow(program)
    program.code.forEach((each, address) => {
      if (each.op === 'enter' && !each.quiet) this.starts.set(each.node, address + 1)
      if (each.op === 'offer' && each.choice?.kind === 'value')
        this.starts.set(each.choice.value as string, program.labels[each.to]!)
    })
    for (const [address, { name, nodes }] of detours)
      for (const id of new Set([name, ...nodes.map((node) => node.id)]))
        entryOf(this.returns, id, () => []).push(address + 1)
  }

  /** Whether the program has a node of this id. */
  has(id: string): boolean {
    return this.starts.has(id)
  }

  /** From a node by its id, or a choice by its key. A detour leads both into its node and past it. */
  from(start: string): string[] {
    const { code, places } = this.program
    const arrivals = new Set<string>()
    closureOf([this.starts.get(start)!], (address) => {
      const each = code[address]!
      const arrival = each.op === 'offer' || (each.op === 'enter' && !each.quiet) ? each.node : undefined
      if (arrival !== undefined) arrivals.add(arrival)
      if (arrival !== undefined) return []
      if (each.op === 'return') return this.wayBackFrom(places[address]!.node)
      return this.detours.has(address)
        ? this.control.through(address, 'call')
        : this.control.successors[address]!
    })
    return [...arrivals]
  }

  /** None from a node that several share, which would seem to lead from each of them to all the others. */
  private wayBackFrom(node: string | undefined): number[] {
    const addresses = this.returns.get(node) ?? []
    const callers = new Set(addresses.map((address) => this.program.places[address]!.node))
    return callers.size === 1 ? addresses : []
  }
}
