import { formatInteger } from '#shared/model/words'
import { PlayLimitReached, StoryError } from '../language/library'
import type { Expression, Instruction, InstructionOf, Variable } from '../language/program'
import { fingerprint, Reference, same, UNKNOWN, type Value } from '../language/values'
import { assignmentsOf, type Assignment } from '../language/walk'
import { compileExpression, compileFilter } from './expressions'
import type { Machine } from './machine'
import { Piece } from './prose'
import type { Offer } from './state'

/** Runs one instruction, and gives the address of the next. */
export type MachineStep = () => number

/** In place of an address: the machine's `halt` says why. */
export const HALTED = -1

const DEEPEST_CALLS = 2_000
const MOST_OFFERS = 1_000
const NO_VALUES: readonly Value[] = []

/** Turns a program's instructions into functions that run them on one machine. */
export class StepCompiler {
  private readonly landmarks: ReadonlyMap<Value, number>

  constructor(
    private readonly machine: Machine,
    /** Whether to skip what is outside the slice. */
    private readonly isSliced: boolean,
  ) {
    this.landmarks = this.tableOf(machine.analysed.program.landmarks)
  }

  stepAt(address: number): MachineStep {
    const onward = this.skipFrom(address)
    if (onward !== undefined) return () => onward
    return this.compile(this.machine.analysed.program.code[address]!, address)
  }

  /** Where play goes on, if the instruction does nothing else. */
  private skipFrom(address: number): number | undefined {
    const { program, slice } = this.machine.analysed
    const instruction = program.code[address]!
    if (instruction.op === 'jump') return program.labels[instruction.to]
    if (!this.isSliced || slice.instructions[address]) return undefined
    switch (instruction.op) {
      case 'return':
      case 'begin-text':
      case 'end-text':
        return undefined
      case 'branch':
      case 'switch':
        if ('aside' in instruction) return undefined
        if (slice.meetsAt[address]! < program.code.length) return slice.meetsAt[address]
        // Every way returns with nothing done, so any will do.
        return address + 1
      default:
        return address + 1
    }
  }

  /** Passes over a few instructions that do nothing. A jump with a name stays, for describing loops. */
  resolve(start: number): number {
    const { code } = this.machine.analysed.program
    let address = start
    for (let hops = 0; hops < 50 && address < code.length && !('name' in code[address]!); hops++) {
      const onward = this.skipFrom(address)
      if (onward === undefined) break
      address = onward
    }
    return address
  }

  private target(label: number): number {
    return this.resolve(this.machine.analysed.program.labels[label]!)
  }

  private tableOf(cases: readonly [string | number, number][]): ReadonlyMap<Value, number> {
    return new Map(cases.map(([value, label]) => [value, this.target(label)]))
  }

  private evaluator(expression: Expression): () => Value {
    return compileExpression(this.machine, expression)
  }

  private compile(instruction: Instruction, address: number): MachineStep {
    const { machine } = this
    const { variables, prose } = machine
    const next = this.resolve(address + 1)
    const then =
      (act: () => unknown): MachineStep =>
      () => {
        act()
        return next
      }
    switch (instruction.op) {
      case 'set': {
        const { variable } = instruction
        const value = this.evaluator(instruction.value)
        return () => {
          variables[variable] = value()
          return next
        }
      }
      case 'store': {
        const [reference, value] = [this.evaluator(instruction.reference), this.evaluator(instruction.value)]
        return then(() => {
          const target = reference()
          if (target instanceof Reference) variables[target.variable] = value()
        })
      }
      case 'copy': {
        const { evaluate, assign } = this.assigner(assignmentsOf(instruction))
        return then(() => assign(evaluate()))
      }
      case 'reset':
        return then(() => {
          for (const variable of instruction.variables) variables[variable] = machine.initial[variable]
        })
      case 'jump':
        return () => this.target(instruction.to)
      case 'branch': {
        const [test, otherwise] = [this.evaluator(instruction.test), this.target(instruction.otherwise)]
        if (instruction.aside) return () => (machine.guessAside() === 0 ? next : otherwise)
        return () => {
          const value = test()
          return (value === UNKNOWN ? machine.guess(2) === 0 : machine.isTrue(value)) ? next : otherwise
        }
      }
      case 'switch': {
        const [value, cases] = [this.evaluator(instruction.value), this.tableOf(instruction.cases)]
        return () => cases.get(value()) ?? next
      }
      case 'revisit':
        return () => this.landmarks.get(variables[instruction.bookmark]) ?? next
      case 'call':
        return this.call(instruction, address)
      case 'return':
        return () => this.endCall() + 1
      case 'leave':
        return then(() => this.endCall())
      case 'clear':
        return then(() => {
          machine.frame = undefined
          machine.offers = []
        })
      case 'enter': {
        const node = machine.analysed.nodes.at[address]!
        return instruction.quiet ? then(() => (machine.node = node)) : then(() => machine.enter(node))
      }
      case 'end':
        return () => machine.stopWith({ kind: 'ending', ending: instruction.ending })
      case 'stop':
        return () => machine.stopWith({ kind: 'stuck' })
      case 'offer':
        return this.offer(instruction, address, next)
      case 'withdraw': {
        const { among } = instruction
        if (!among.with && !among.without) return then(() => (machine.offers = []))
        const passing = compileFilter(machine, among)
        return then(() => {
          for (const index of passing().reverse()) machine.offers.splice(index, 1)
        })
      }
      case 'ask': {
        const passing = compileFilter(machine, instruction.among)
        return () => machine.stopWith({ kind: 'choice', options: passing() })
      }
      case 'take': {
        const [passing, index] = [
          compileFilter(machine, instruction.among),
          this.evaluator(instruction.index),
        ]
        return () => {
          const taken = passing().at(Number(index()))
          return taken === undefined ? next : machine.takeOffer(taken)
        }
      }
      case 'say':
        return this.say(instruction, next)
      case 'glue':
        return then(() => prose.glue())
      case 'begin-text':
        return then(() => prose.beginText(instruction.kept))
      case 'end-text':
        return then(() => {
          const text = prose.endText()
          if (instruction.into !== undefined) variables[instruction.into] = text
        })
      case 'report':
        return then(this.report(instruction))
      case 'doubt':
        return then(() =>
          instruction.unlessFresh ? machine.log.openDoubts.add(address) : machine.doubt(instruction.about),
        )
      case 'unforeseen': {
        const text = this.evaluator(instruction.text)
        return then(() => machine.log.unforeseen.add(machine.analysed.library.print(text())))
      }
    }
  }

  private assigner(all: readonly Assignment[]): {
    evaluate: () => readonly Value[]
    assign: (values: readonly Value[]) => void
  } {
    const { variables, analysed } = this.machine
    const assignments = all.filter((assignment) => !this.isSliced || analysed.slice.needs(assignment))
    const targets = assignments.map(([variable]) => variable)
    const sources = assignments.map(([, value]) => this.evaluator(value))
    const values = sources.map((): Value => undefined)
    return {
      evaluate() {
        for (let index = 0; index < sources.length; index++) values[index] = sources[index]!()
        return values
      },
      assign: (evaluated) => writeAll(variables, targets, evaluated),
    }
  }

  private call({ to, args, saves, inline }: InstructionOf<'call'>, address: number): MachineStep {
    const { machine } = this
    const { control, program } = machine.analysed
    const { evaluate, assign } = this.assigner(args)
    const entry = this.target(to)
    // Writers often leave a call by a plain jump. Its callers would pile up, and no state would ever repeat.
    const keepsCaller = control.mayReturn[address] === 1
    return () => {
      const values = evaluate()
      const caller = keepsCaller ? machine.frame : undefined
      const depth = caller ? caller.depth + 1 : 1
      if (depth > DEEPEST_CALLS) {
        const name = program.places[entry]!.node
        const calls = name === undefined ? 'Calls are made' : `"${name}" is called`
        throw new PlayLimitReached(
          `${calls} more than ${formatInteger(DEEPEST_CALLS)} times without coming back.`,
        )
      }
      const { state } = machine.prose
      const saved = readAll(machine.variables, saves)
      machine.frame = { address, saved, gap: state.gap, wasTrimming: state.isTrimming, depth, caller }
      if (inline) state.isTrimming = true
      assign(values)
      return entry
    }
  }

  /** Gives the address of the call. */
  private endCall(): number {
    const { machine } = this
    const { frame } = machine
    if (!frame) throw new StoryError('Play stops here with an error: there is no call to go back from.')
    const call = machine.analysed.program.code[frame.address] as InstructionOf<'call'>
    writeAll(machine.variables, call.saves, frame.saved)
    if (call.inline) machine.prose.endInlineCall(frame.gap, frame.wasTrimming)
    machine.frame = frame.caller
    return frame.address
  }

  private offer(instruction: InstructionOf<'offer'>, address: number, next: number): MachineStep {
    const { machine } = this
    const { control } = machine.analysed
    const { captures, unique } = instruction
    const tags = this.evaluator(instruction.tags) as () => readonly string[]
    const choice = this.evaluator(instruction.choice ?? { kind: 'value', value: undefined })
    const keepsFrame = control.mayReturn[control.addressOf(instruction.to)] === 1
    return () => {
      const offer: Offer = {
        address,
        tags: tags(),
        choice: choice(),
        captured: readAll(machine.variables, captures),
        frame: keepsFrame ? machine.frame : undefined,
      }
      if (unique && machine.offers.some((other) => other.address === address && areTwins(other, offer)))
        return next
      if (machine.offers.push(offer) > MOST_OFFERS) {
        throw new PlayLimitReached(`By here more than ${formatInteger(MOST_OFFERS)} choices are on offer.`)
      }
      return next
    }
  }

  private say({ value, apart, words }: InstructionOf<'say'>, next: number): MachineStep {
    const { machine } = this
    const { prose, analysed } = machine
    const fixed = analysed.facts.fixedValueOf(value)
    const piece = fixed && new Piece(analysed.library.print(fixed.value), words)
    const evaluate = this.evaluator(value)
    return () => {
      const said = piece ?? machine.pieceOf(evaluate())
      if (apart) prose.sayApart(said)
      else prose.say(said)
      return next
    }
  }

  private report({ code, severity, cause, message, subject }: InstructionOf<'report'>): () => void {
    const { machine } = this
    const { facts, library } = machine.analysed
    const [text, about] = [this.evaluator(message), subject && this.evaluator(subject)]
    const isFixed = facts.fixedValueOf(subject ?? message) !== null
    return () => {
      const value = about?.()
      machine.log.report(machine.address, `${code} ${cause ?? ''} ${fingerprint(value)}`, () => ({
        finding: {
          code,
          severity,
          message: library.print(text()),
          cause: cause ?? (about && library.print(value)),
        },
        isFixed,
      }))
    }
  }
}

function areTwins(a: Offer, b: Offer): boolean {
  return same(a.choice, b.choice) && same(a.tags, b.tags) && same(a.captured, b.captured)
}

function readAll(variables: readonly Value[], which: readonly Variable[]): readonly Value[] {
  if (which.length === 0) return NO_VALUES
  const values = new Array<Value>(which.length)
  for (let index = 0; index < which.length; index++) values[index] = variables[which[index]!]
  return values
}

export function writeAll(variables: Value[], which: readonly Variable[], values: readonly Value[]): void {
  for (let index = 0; index < which.length; index++) variables[which[index]!] = values[index]
}
