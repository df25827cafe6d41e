import { Divert } from 'inkjs/engine/Divert'
import { VariablePointerValue } from 'inkjs/engine/Value'
import { VariableAssignment } from 'inkjs/engine/VariableAssignment'
import { VariableReference } from 'inkjs/engine/VariableReference'
import { entryOf } from '#shared/model/collections'
import { digraphOf, reversed, successorsOf } from '../../story/graph/digraph'
import { CHOICE_RETURN, operatorOf, type Instruction } from './instructions'
import type { InkProgram } from './program'
import type { Slots, StateSlot } from './slots'

/** A bit for each slot, by its index, and above those a bit for each name of a temporary. */
export type LiveSet = bigint

export function bitOf(slot: StateSlot): LiveSet {
  return 1n << BigInt(slot.index)
}

/**
 * What may still be read from each instruction on, up to the return from its function, tunnel or thread.
 * What is live in a running story is the union over all its frames.
 */
export class InkLiveness {
  /** An emptied list keeps the origins of the value it replaces, which LIST_ALL and LIST_INVERT can then read. */
  readonly readsOrigins: boolean
  private readonly temporaries = new Map<string, LiveSet>()
  private readonly live: LiveSet[]
  /** Temporaries that may be read by a way that their frame does not show: a `ref`, or `->-> elsewhere`. */
  private readonly pinned: LiveSet

  constructor(
    private readonly program: InkProgram,
    private readonly slots: Slots,
  ) {
    const { code } = program
    this.readsOrigins = code.some((instruction) =>
      ['LIST_ALL', 'LIST_INVERT'].includes(operatorOf(instruction)),
    )
    this.live = this.solve()
    const referred = code.filter((instruction) => instruction instanceof VariablePointerValue)
    this.pinned = union([
      ...referred.map(({ variableName }) => this.temporaryBit(variableName)),
      ...program.onwardTargets().map((address) => this.at(address)),
    ])
  }

  at(address: number): LiveSet {
    return this.live[address] ?? 0n
  }

  needsTemporary(live: LiveSet, name: string): boolean {
    const bit = this.temporaryBit(name)
    return (live & bit) !== 0n || (this.pinned & bit) !== 0n
  }

  isInChoiceText(address: number): boolean {
    return (this.at(address) & this.temporaryBit(CHOICE_RETURN)) !== 0n
  }

  /** By slot, 1 if it is in the set. */
  flagsOf(live: LiveSet): Uint8Array {
    const digits = live.toString(2)
    const flags = new Uint8Array(this.slots.all.length)
    for (let slot = 0; slot < flags.length; slot++)
      flags[slot] = Number(digits[digits.length - 1 - slot] === '1')
    return flags
  }

  private solve(): LiveSet[] {
    const { program } = this
    const successors = program.code.map((_, address) => program.successorsOf(address))
    const predecessors = reversed(digraphOf(successors))
    const read = program.code.map((instruction, address) =>
      union([this.temporaryBit(nameReadBy(instruction)), ...this.slots.reads[address]!.map(bitOf)]),
    )
    const overwritten = program.code.map((instruction) => this.overwrittenBy(instruction))
    const live = program.code.map(() => 0n)
    const stale = new Uint8Array(live.length).fill(1)
    while (stale.includes(1)) {
      for (let address = live.length - 1; address >= 0; address--) {
        if (!stale[address]) continue
        stale[address] = 0
        const after = union(successors[address]!.map((successor) => live[successor]!))
        const kept = overwritten[address] === 0n ? after : after & ~overwritten[address]!
        const before = union([kept, read[address]!])
        if (before === live[address]) continue
        live[address] = before
        for (const predecessor of successorsOf(predecessors, address)) stale[predecessor] = 1
      }
    }
    return live
  }

  private overwrittenBy(instruction: Instruction): LiveSet {
    if (!(instruction instanceof VariableAssignment)) return 0n
    if (instruction.isNewDeclaration) return this.temporaryBit(instruction.variableName)
    const variable = this.slots.variables.get(instruction.variableName!)
    return variable ? bitOf(variable) : 0n
  }

  private temporaryBit(name: string | null): LiveSet {
    if (name === null || this.slots.variables.has(name)) return 0n
    return entryOf(this.temporaries, name, () => 1n << BigInt(this.slots.all.length + this.temporaries.size))
  }
}

/** Assigning to a temporary reads it, since it may be a `ref` to something else. */
function nameReadBy(instruction: Instruction): string | null {
  if (instruction instanceof VariableReference) return instruction.name
  if (instruction instanceof Divert) return instruction.variableDivertName
  if (instruction instanceof VariablePointerValue) return instruction.variableName
  return instruction instanceof VariableAssignment && !instruction.isNewDeclaration
    ? instruction.variableName
    : null
}

/** Makes no new number where it can help it, so that a run of instructions shares one set. */
export function union(sets: readonly LiveSet[]): LiveSet {
  return sets.reduce((all, set) => (set === 0n ? all : all === 0n ? set : all | set), 0n)
}
