import { closureOf } from '#shared/model/collections'
import { digraphOf, reachableFrom, reversed, type Digraph } from '../graph/digraph'
import type { Instruction, StoryProgram } from '../language/program'

type Op = Instruction['op']

const WAITS: ReadonlySet<Op> = new Set(['ask', 'take', 'revisit', 'leave'])
const STOPS: ReadonlySet<Op> = new Set(['ask', 'take', 'revisit', 'leave', 'return', 'end', 'stop'])

/** How control can pass between a program's instructions, with conditions ignored. */
export class ControlFlow {
  /** By address, what may run next in the same call. */
  readonly successors: readonly (readonly number[])[]
  /** With the edges into calls and offers too. */
  readonly graph: Digraph
  /** By address, 1 if the call that is running there may still end, at once or by way of an offer. */
  readonly mayReturn: Uint8Array
  /** By address, 1 if play may go on from there by some other way than returning. */
  readonly mayEscape: Uint8Array
  /** Where play goes on after each `leave`. */
  readonly afterLeaving: readonly number[]

  constructor(private readonly program: StoryProgram) {
    const { code } = program
    this.successors = code.map((instruction, address) => {
      const onward = this.onwardFrom(instruction, address)
      return instruction.rescue === undefined ? onward : [...onward, this.addressOf(instruction.rescue)]
    })
    this.graph = digraphOf(code.map((_, address) => this.through(address, 'call', 'offer')))
    this.afterLeaving = code.flatMap(({ op }, address) => (op === 'leave' ? [address + 1] : []))
    this.mayEscape = this.leadingTo(
      ({ op }) => WAITS.has(op),
      (address) => this.through(address, 'call'),
    )
    const returning = (isReturn: (instruction: Instruction) => boolean): Uint8Array =>
      this.leadingTo(isReturn, (address) =>
        code[address]!.op === 'clear' ? [] : this.through(address, 'offer'),
      )
    const isReturn = ({ op }: Instruction): boolean => op === 'return' || op === 'leave'
    const plainly = returning(isReturn)
    // After a `leave`, the code that follows it runs in the caller's place, and may end the caller's own call.
    this.mayReturn = this.afterLeaving.some((address) => plainly[address])
      ? returning((each) => isReturn(each) || (each.op === 'call' && !each.inline))
      : plainly
  }

  addressOf(label: number): number {
    return this.program.labels[label]!
  }

  /** What may run next, and what the instruction leads into if it is of one of these kinds. */
  through(address: number, ...ops: ('call' | 'offer')[]): readonly number[] {
    const instruction = this.program.code[address]!
    const leadsIn = (instruction.op === 'call' || instruction.op === 'offer') && ops.includes(instruction.op)
    return leadsIn
      ? [...this.successors[address]!, this.addressOf(instruction.to)]
      : this.successors[address]!
  }

  /** Whether nothing that follows can stop play, whatever the conditions say. */
  hasNoWayOut(start: number): boolean {
    const { code } = this.program
    const own = closureOf([start], (address) => this.successors[address]!)
    const all = closureOf(own, (address) => this.through(address, 'call'))
    return [...all].every((address) => {
      const { op } = code[address]!
      // What is called from here only comes back here.
      return op === 'return' ? !own.has(address) : !STOPS.has(op)
    })
  }

  private onwardFrom(instruction: Instruction, address: number): number[] {
    switch (instruction.op) {
      case 'jump':
        return [this.addressOf(instruction.to)]
      case 'branch':
        return [address + 1, this.addressOf(instruction.otherwise)]
      case 'switch':
        return [address + 1, ...new Set(instruction.cases.map(([, label]) => this.addressOf(label)))]
      case 'return':
      case 'ask':
      case 'end':
      case 'stop':
        return []
      default:
        return [address + 1]
    }
  }

  private leadingTo(
    isGoal: (instruction: Instruction) => boolean,
    next: (address: number) => readonly number[],
  ): Uint8Array {
    const { code } = this.program
    const edges = code.map((instruction, address) => (isGoal(instruction) ? [code.length] : next(address)))
    return reachableFrom(reversed(digraphOf([...edges, []])), code.length)
  }
}
