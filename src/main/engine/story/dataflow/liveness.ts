import { componentsOf } from '../graph/components'
import { reversed, successorsOf } from '../graph/digraph'
import type { InstructionOf, StoryProgram, Variable } from '../language/program'
import { assignmentsOf, inputsOf, overwrittenBy, variablesIn } from '../language/walk'
import type { ControlFlow } from './control-flow'
import type { ExpressionFacts } from './expression-facts'
import type { Slice } from './slice'

/** A bit for each variable. */
export type VariableSet = bigint

const EVERYTHING: VariableSet = -1n

export const bitOf = (variable: Variable): VariableSet => 1n << BigInt(variable)

export function setOf(variables: readonly Variable[]): VariableSet {
  return variables.reduce((set, variable) => set | bitOf(variable), 0n)
}

export function membersOf(set: VariableSet): Variable[] {
  const digits = set.toString(2)
  const members: Variable[] = []
  for (let at = digits.length - 1; at >= 0; at--) if (digits[at] === '1') members.push(digits.length - 1 - at)
  return members
}

/** Makes no new number where it can help it, so that a run of instructions shares one set. */
export const union = (a: VariableSet, b: VariableSet): VariableSet => (a === 0n ? b : b === 0n ? a : a | b)
export const without = (a: VariableSet, b: VariableSet): VariableSet => (b === 0n ? a : a & ~b)

/** What one instruction does to the variables in the slice. */
interface Usage {
  reads: VariableSet
  sets: VariableSet
  /** Reads that count only if the variable that they go into is read in its turn. */
  feeds: { into: VariableSet; from: VariableSet }[]
}

const UNUSED: Usage = { reads: 0n, sets: 0n, feeds: [] }

/**
 * Which variables can still be read. Each address has its own part of the answer, up to where its call returns or an
 * offer is taken. What is live in a running story is put together from the parts of its calls and offers.
 */
export class Liveness {
  /** By address: what may be read before it is set, by the code from there on and by the offers that it makes. */
  readonly reads: VariableSet[]
  /** By address: what is surely set before the calls and offers that are waiting there get their turn. */
  readonly sets: VariableSet[]
  readonly bookmarks: VariableSet
  /** What may be read by the code that follows a `leave`. */
  afterLeaving: VariableSet = 0n
  private atLandmarks: VariableSet = 0n
  private readonly referred: VariableSet
  private readonly usages: Usage[]
  private readonly saves: VariableSet[]

  constructor(
    private readonly program: StoryProgram,
    private readonly control: ControlFlow,
    facts: ExpressionFacts,
    private readonly slice: Slice,
  ) {
    const { code, variables, landmarks } = program
    this.bookmarks = setOf([...variables.keys()].filter((variable) => variables[variable]!.isBookmark))
    this.referred = setOf([...facts.referred])
    this.usages = code.map((_, address) =>
      slice.instructions[address] ? this.usageAt(address, facts) : UNUSED,
    )
    this.saves = code.map((each) => (each.op === 'call' ? setOf(each.saves) : 0n))
    this.sets = code.map(() => EVERYTHING)
    this.reads = code.map(() => 0n)

    const solve = solverOf(control)
    solve(this.sets, (address) => this.setsFrom(address))
    const readAt = (addresses: readonly number[]): VariableSet =>
      addresses.reduce((all, address) => union(all, this.reads[address]!), 0n)
    for (;;) {
      solve(this.reads, (address) => this.readsFrom(address))
      const atLandmarks = readAt(landmarks.map(([, label]) => control.addressOf(label)))
      const afterLeaving = readAt(control.afterLeaving)
      if (atLandmarks === this.atLandmarks && afterLeaving === this.afterLeaving) break
      this.atLandmarks = atLandmarks
      this.afterLeaving = afterLeaving
    }
  }

  private usageAt(address: number, facts: ExpressionFacts): Usage {
    const instruction = this.program.code[address]!
    const usage: Usage = {
      reads: setOf(variablesIn(inputsOf(instruction))),
      sets: setOf(overwrittenBy(instruction)),
      feeds: [],
    }
    for (const assignment of assignmentsOf(instruction)) {
      if (!this.slice.needs(assignment)) continue
      const [variable, value] = assignment
      const [into, from] = [bitOf(variable), setOf(variablesIn([value]))]
      usage.sets |= into
      if (facts.hasEffects(assignment)) usage.reads |= from
      else if (from === into && instruction.op !== 'call') usage.sets &= ~into
      else if (from !== 0n) usage.feeds.push({ into, from })
    }
    return usage
  }

  private setsFrom(address: number): VariableSet {
    const { sets, control } = this
    const instruction = this.program.code[address]!
    let own: VariableSet
    switch (instruction.op) {
      case 'end':
      case 'stop':
      case 'clear':
        return EVERYTHING
      case 'return':
      case 'leave':
      case 'ask':
      case 'take':
      case 'revisit':
        return 0n
      case 'jump':
      case 'branch':
      case 'switch':
        return control.successors[address]!.map((next) => sets[next]!).reduce((a, b) => (a === b ? a : a & b))
      case 'call': {
        const afterwards = control.mayEscape[control.addressOf(instruction.to)] ? 0n : sets[address + 1]!
        own = union(this.setByCall(instruction, address), afterwards)
        break
      }
      default:
        own = union(this.usages[address]!.sets, sets[address + 1]!)
    }
    return instruction.rescue === undefined ? own : own & sets[control.addressOf(instruction.rescue)]!
  }

  private setByCall({ to }: InstructionOf<'call'>, address: number): VariableSet {
    return without(
      union(this.usages[address]!.sets, this.sets[this.control.addressOf(to)]!),
      this.saves[address]!,
    )
  }

  private readsFrom(address: number): VariableSet {
    const { reads, control } = this
    const instruction = this.program.code[address]!
    const usage = this.usages[address]!
    const isCall = instruction.op === 'call'
    const onward = isCall ? [control.addressOf(instruction.to)] : control.through(address, 'offer')
    let live = usage.reads
    for (const next of onward) live = union(live, without(reads[next]!, usage.sets))
    if (usage.feeds.length > 0) {
      const needed = this.neededAt(onward[0]!, this.saves[address]!)
      for (const { into, from } of usage.feeds) if (needed & into) live = union(live, from)
    }
    if (isCall) {
      live = union(live, without(reads[address + 1]!, this.setByCall(instruction, address)))
      live = union(live, this.afterLeaving & this.saves[address]!)
    }
    return instruction.rescue === undefined
      ? live
      : union(live, reads[control.addressOf(instruction.rescue)]!)
  }

  /** What may be read from an address on by anything at all, given that `restored` is put back on return. */
  private neededAt(address: number, restored: VariableSet): VariableSet {
    const reads = this.reads[address]!
    const onRevisit = reads & this.bookmarks ? this.atLandmarks : 0n
    return reads | ~(this.sets[address]! | restored) | this.referred | onRevisit
  }
}

/** Updates the value at each address from those that follow it, until none changes. */
function solverOf({
  graph,
}: ControlFlow): (values: VariableSet[], update: (address: number) => VariableSet) => void {
  const predecessors = reversed(graph)
  const { order } = componentsOf(graph)
  return (values, update) => {
    const stale = new Uint8Array(graph.size).fill(1)
    while (stale.includes(1)) {
      for (const address of order) {
        if (!stale[address]) continue
        stale[address] = 0
        const value = update(address)
        if (value === values[address]) continue
        values[address] = value
        for (const earlier of successorsOf(predecessors, address)) stale[earlier] = 1
      }
    }
  }
}
