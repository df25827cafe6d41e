import { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import { Container } from 'inkjs/engine/Container'
import { Divert } from 'inkjs/engine/Divert'
import { DivertTargetValue, VariablePointerValue } from 'inkjs/engine/Value'
import { VariableAssignment } from 'inkjs/engine/VariableAssignment'
import { VariableReference } from 'inkjs/engine/VariableReference'
import { entryOf } from '#shared/model/collections'
import { Command, commandOf, numberOf, operatorOf, parentOf } from './instructions'
import { DECLARATIONS, type InkProgram } from './program'
import { ceilingOfUse, incrementOf } from './uses'

/** One thing that a story remembers between choices, and can read. */
export interface StateSlot {
  index: number
  /** The story cannot tell this number from any higher one. */
  ceiling: number
  /** For the visits to a cycle or shuffle, which only matter modulo its length. */
  period?: number
}

/** All that a story can read, and which instruction reads what. What is never read has no slot, bar variables. */
export class Slots {
  /** The variables come first. */
  readonly all: StateSlot[] = []
  readonly variables = new Map<string, StateSlot>()
  readonly visits = new Map<Container, StateSlot>()
  readonly turnsSince = new Map<Container, StateSlot>()
  /** The alternatives that each shuffle has dealt in this round. */
  readonly dealt = new Map<Container, StateSlot>()
  readonly turns: StateSlot
  /** The generator's state, in a story that calls SEED_RANDOM. */
  readonly generator?: { isSeeded: StateSlot; seed: StateSlot; previous: StateSlot }
  /** By address. */
  readonly reads: readonly StateSlot[][]
  private readonly falling = new Set<StateSlot>()

  constructor(private readonly program: InkProgram) {
    for (const instruction of program.story.KnotContainerWithName(DECLARATIONS)?.content ?? []) {
      if (instruction instanceof VariableAssignment) this.slotFor(this.variables, instruction.variableName!)
    }
    this.turns = this.add()
    if (program.code.some((instruction) => commandOf(instruction) === Command.SeedRandom)) {
      this.generator = { isSeeded: this.add(), seed: this.add(), previous: this.add() }
    }
    this.reads = program.code.map((_, address) => this.findReads(address))
    // A counter that can fall comes back down from above its ceiling.
    for (const slot of this.falling) if (slot.ceiling > -Infinity) slot.ceiling = Infinity
  }

  private findReads(address: number): StateSlot[] {
    const { program } = this
    const instruction = program.code[address]!
    if (instruction instanceof VariableReference) {
      if (instruction.name !== null) return this.readVariable(instruction.name, address)
      return this.readVisits([instruction.containerForCount], ceilingOfUse(program, address))
    }
    if (instruction instanceof VariablePointerValue) return this.readWhole(instruction.variableName)
    if (instruction instanceof Divert) return this.readWhole(instruction.variableDivertName)
    if (instruction instanceof ChoicePoint) {
      return instruction.onceOnly ? this.readVisits([instruction.choiceTarget], 1) : []
    }
    const generator = Object.values(this.generator ?? {})
    switch (commandOf(instruction)) {
      case Command.VisitIndex:
        return [this.readSequence(address)]
      case Command.ReadCount:
        return this.readVisits(this.countedAt(address), ceilingOfUse(program, address))
      case Command.TurnsSince:
        return this.countedAt(address)
          .filter((container) => container.turnIndexShouldBeCounted)
          .map((container) => raise(this.slotFor(this.turnsSince, container), ceilingOfUse(program, address)))
      case Command.Turns:
        return [raise(this.turns, ceilingOfUse(program, address))]
      case Command.SequenceShuffleIndex:
        return [this.slotFor(this.dealt, parentOf(instruction)), ...generator]
      case Command.Random:
      case Command.ListRandom:
        return generator
      default:
        return []
    }
  }

  private readVariable(name: string, address: number): StateSlot[] {
    const slot = this.variables.get(name)
    if (!slot) return []
    const increment = incrementOf(this.program, address, name)
    if (increment === undefined) raise(slot, ceilingOfUse(this.program, address))
    else if (increment < 0) this.falling.add(slot)
    return [slot]
  }

  private readWhole(name: string | null): StateSlot[] {
    const slot = name === null ? undefined : this.variables.get(name)
    return slot ? [raise(slot, Infinity)] : []
  }

  private readVisits(containers: (Container | null)[], ceiling: number): StateSlot[] {
    return containers.flatMap((container) =>
      container?.visitsShouldBeCounted ? [raise(this.slotFor(this.visits, container), ceiling)] : [],
    )
  }

  private readSequence(address: number): StateSlot {
    const slot = this.slotFor(this.visits, parentOf(this.program.code[address]!))
    const length = numberOf(this.program.near(address, 1)) ?? Infinity
    const use = this.program.near(address, 2)
    if (operatorOf(use) === 'MIN') return raise(slot, length + 1)
    // A seeded shuffle deals each round in another order.
    const repeats =
      operatorOf(use) === '%' || (commandOf(use) === Command.SequenceShuffleIndex && !this.generator)
    if (repeats) slot.period = length
    return raise(slot, Infinity)
  }

  /** What the READ_COUNT or TURNS_SINCE at `address` may be asked about. */
  private countedAt(address: number): Container[] {
    const { program } = this
    const operand = program.near(address, -1)
    const targets = operand instanceof DivertTargetValue ? [operand] : program.code
    return targets
      .map((target) => (target instanceof DivertTargetValue ? program.destinationOf(target) : null))
      .filter((destination) => destination instanceof Container)
  }

  private slotFor<Key>(slots: Map<Key, StateSlot>, key: Key): StateSlot {
    return entryOf(slots, key, () => this.add())
  }

  private add(): StateSlot {
    const slot = { index: this.all.length, ceiling: -Infinity }
    this.all.push(slot)
    return slot
  }
}

function raise(slot: StateSlot, ceiling: number): StateSlot {
  slot.ceiling = Math.max(slot.ceiling, ceiling)
  return slot
}
