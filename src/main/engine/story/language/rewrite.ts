import { entryOf } from '#shared/model/collections'
import { Assembler } from './assembler'
import type { Instruction, Label, StoryProgram } from './program'

/** Writes a program again, with other code in place of some instructions. Labels and variables keep their numbers. */
export class ProgramRewriter extends Assembler {
  constructor(private readonly old: StoryProgram) {
    super(old.places[0]!)
    for (const declaration of old.variables) this.declare(declaration)
    old.labels.forEach(() => this.label())
    for (const [name, label] of old.landmarks) this.landmark(name, label)
  }

  /** `write` emits what stands for one instruction. Whatever led to that instruction leads to the start of this. */
  rewrite(write: (instruction: Instruction, address: number) => void): void {
    const { code, places, labels } = this.old
    const labelsAt = new Map<number, Label[]>()
    labels.forEach((address, label) => entryOf(labelsAt, address, () => []).push(label))
    code.forEach((instruction, address) => {
      this.place = places[address]!
      for (const label of labelsAt.get(address) ?? []) this.mark(label)
      write(instruction, address)
    })
  }
}
