import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { Instruction } from '../language/program'
import { fingerprint } from '../language/values'
import { compileExpression } from '../machine/expressions'
import { Machine } from '../machine/machine'
import { movesFrom, type Offer, type MachineSnapshot } from '../machine/state'
import type { MachineStep } from '../machine/steps'
import { SampleDice } from '../sample/dice'
import { OptionOutcome } from './option-outcome'

/** What taking one option and looking at the state costs, beside its instructions and its variables. */
const WORK_AN_OPTION = 200

/** Takes every option of a question from the same state, with the same dice. */
export class OptionTrial {
  readonly machine: Machine
  /** How often dice or a guess have had a say, so that another trial might have gone otherwise. */
  forks = 0
  private said = ''
  private doubts = ''
  private round: number
  private readonly rolls = new Map<number, number>()
  private readonly dice = new SampleDice(1)

  /** The program's slice must have its prose, or a variable that is only printed would count as never read. */
  constructor(analysed: AnalysedProgram, seed: number) {
    this.round = seed
    this.machine = new Machine(analysed, {
      isSliced: false,
      watch: (address, step) => this.watch(address, step),
      // Each instruction has dice of its own, so a roll that only one option makes does not change the later ones.
      decide: (kind, outcomes) => {
        const { address } = this.machine
        const earlier = this.rolls.get(address) ?? 0
        this.rolls.set(address, earlier + 1)
        this.forks++
        if (kind === 'guess') this.doubts += ` ${address}`
        this.dice.startPlaythrough(this.round, address + earlier * analysed.program.code.length)
        return this.dice.roll(outcomes)
      },
    })
  }

  /** `staying` is the question itself. A choice that only comes back to it leads nowhere new, whatever the others do. */
  outcomesOf(question: MachineSnapshot): { outcomes: OptionOutcome[]; staying: OptionOutcome } {
    const { machine } = this
    const { halt, offers } = question.position
    const siblings = new Set(
      halt.kind === 'choice' ? halt.options.map((option) => keyOf(offers[option]!)) : [],
    )
    const outcomeOf = (way?: number): OptionOutcome => {
      machine.restore(question)
      this.rolls.clear()
      this.said = this.doubts = ''
      if (way !== undefined) machine.move(way)
      machine.work += WORK_AN_OPTION + machine.variables.length
      return new OptionOutcome(machine, this.placeKey(siblings), this.said, this.doubts)
    }
    this.round++
    return {
      outcomes: Array.from({ length: movesFrom(halt) }, (_, way) => outcomeOf(way)),
      staying: outcomeOf(),
    }
  }

  /** A menu that play comes back to is the same place, though the option just taken has gone from it. */
  private placeKey(siblings: ReadonlySet<string>): string {
    const { halt, node, offers } = this.machine
    if (halt.kind !== 'choice')
      return halt.kind === 'ending' ? `ending ${halt.ending}` : `${halt.kind} ${node}`
    const fresh = halt.options.map((option) => keyOf(offers[option]!)).filter((key) => !siblings.has(key))
    return `${node} ${fresh.join()}`
  }

  /** Prose is put together here, since the machine only counts it. */
  private watch(address: number, step: MachineStep): MachineStep {
    const { machine } = this
    const { program, library } = machine.analysed
    const instruction = program.code[address]!
    if (isUnmodelled(instruction)) {
      return () => {
        this.doubts += ` ${address}`
        return step()
      }
    }
    if (instruction.op !== 'say') return step
    const [value, next] = [compileExpression(machine, instruction.value), machine.resolve(address + 1)]
    return () => {
      if (machine.prose.state.use !== 'counted') return step()
      this.said += library.print(value())
      return next
    }
  }
}

function isUnmodelled(instruction: Instruction): boolean {
  if (instruction.op === 'doubt') return instruction.about === 'hiddenRoutes'
  return (
    instruction.op === 'unforeseen' || (instruction.op === 'report' && instruction.code === 'not-modelled')
  )
}

function keyOf({ address, choice, frame }: Offer): string {
  let key = `${address} ${fingerprint(choice)}`
  for (let call = frame; call; call = call.caller) key += ` ${call.address}`
  return key
}
