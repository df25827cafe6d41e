import type {
  Expression,
  Instruction,
  Label,
  SourcePlace,
  StoryProgram,
  Variable,
  VariableDeclaration,
} from './program'
import type { Value } from './values'

export const constant = (value: Value): Expression => ({ kind: 'value', value })
export const read = (variable: Variable): Expression => ({ kind: 'variable', variable })
export const apply = (name: string, ...args: Expression[]): Expression => ({ kind: 'call', name, args })

/** Writes a program one instruction at a time. */
export class Assembler {
  private readonly program: StoryProgram = { code: [], places: [], labels: [], variables: [], landmarks: [] }

  /** `place` is where the instructions that follow were written. */
  constructor(public place: SourcePlace) {}

  emit(...instructions: Instruction[]): void {
    for (const instruction of instructions) {
      this.program.code.push(instruction)
      this.program.places.push(this.place)
    }
  }

  declare(declaration: VariableDeclaration = { initial: constant(undefined) }): Variable {
    return this.program.variables.push(declaration) - 1
  }

  /** A label that `mark` has yet to place. */
  label(): Label {
    return this.program.labels.push(-1) - 1
  }

  /** Places a label at the next instruction. */
  mark(label = this.label()): Label {
    this.program.labels[label] = this.program.code.length
    return label
  }

  /** Of the next instruction. */
  get address(): number {
    return this.program.code.length
  }

  landmark(name: string, label: Label): void {
    this.program.landmarks.push([name, label])
  }

  when(test: Expression, then: () => void, otherwise?: () => void): void {
    const skip = this.label()
    this.emit({ op: 'branch', test, otherwise: skip })
    then()
    if (!otherwise) return void this.mark(skip)
    const end = this.label()
    this.emit({ op: 'jump', to: end })
    this.mark(skip)
    otherwise()
    this.mark(end)
  }

  finish(): StoryProgram {
    // Nothing can run off the end, and a label placed there has an instruction.
    this.emit({ op: 'stop' })
    return this.program
  }
}
