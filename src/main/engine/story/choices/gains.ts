import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { Variable } from '../language/program'
import { same, type Value } from '../language/values'
import { ChoiceNumbers } from '../machine/choice-numbers'
import { Machine } from '../machine/machine'
import { isGuessed, type RoutePlayer, type Trace } from '../machine/route-player'
import type { MachineSnapshot } from '../machine/state'
import type { MachineStep } from '../machine/steps'
import { SampleDice } from '../sample/dice'
import { findResources } from './resources'
import type { TourWatcher } from './tour'

const LONGEST_LOOP = 6
/** A loop is gone round `all` times. What else changes in the first few, such as a flag, is no cost of going on. */
const ROUNDS = { settling: 3, all: 120, whenRich: 20 } as const
/** More than any cap that a writer would set. */
const FORTUNE = 1_000_000
/** In instructions. */
const WORK = { all: 5_000_000, aChoice: 100 } as const
/** A loop that fails from one state may work from another. */
const TRIES_A_LOOP = 3

/** A loop of choices that raises a variable for nothing. Choices go by their `choiceName`. */
export interface Gain {
  variable: Variable
  /** Of the instruction that raises it. */
  address: number
  /** From the start, and once round. */
  route: string[]
  loop: string[]
}

interface Question {
  choices: number[]
  held: Value[]
  /** How long the trace was. */
  length: number
  taken?: number
}

export function watchGains(withProse: AnalysedProgram, seed: number): TourWatcher<Gain[]> {
  const resources = findResources(withProse)
  if (resources.length === 0) return { found: () => [] }
  const numbers = new ChoiceNumbers(withProse.nodes.ids)
  const loops = new LoopPlayer(withProse, resources, numbers, seed)
  const gains = new Map<string, Gain>()
  /** By variable and loop: how often it has failed, or else the length of the shortest route on which it worked. */
  const [failures, shortest] = [new Map<string, number>(), new Map<string, number>()]
  let trace: Trace | undefined
  let past: Question[] = []

  function atQuestion(player: RoutePlayer): void {
    const { machine } = player
    if (player.trace !== trace) [trace, past] = [player.trace, []]
    if (isGuessed(player.way) || loops.machine.work > WORK.all) return
    const last = past.at(-1)
    if (last) last.taken = last.choices[trace.ways[last.length]!]
    const choices = numbers.at(machine)
    const held = resources.map((each) => machine.variables[each])
    const recent = past.slice(-LONGEST_LOOP)
    const start = recent.findLastIndex(({ taken }) => choices.includes(taken!))
    resources.forEach((variable, index) => {
      if (!hasRisen(recent[start]?.held[index], held[index])) return
      const loop = recent.slice(start).map(({ taken }) => taken!)
      const attempt = `${variable} ${loop.join()}`
      const failed = failures.get(attempt) ?? 0
      if (failed >= TRIES_A_LOOP || past.length >= (shortest.get(attempt) ?? Infinity)) return
      const address = loops.sourceOfGain(machine.save(), loop, variable)
      if (address === undefined) return void failures.set(attempt, failed + 1)
      shortest.set(attempt, past.length)
      const { file, line = `@${address}` } = withProse.program.places[address]!
      const place = `${variable} ${line} ${file}`
      if (past.length >= (gains.get(place)?.route.length ?? Infinity)) return
      const route = past.map(({ taken }) => numbers.names[taken!]!)
      gains.set(place, { variable, address, route, loop: route.slice(-loop.length) })
    })
    past.push({ choices, held, length: trace.ways.length })
  }
  return { atQuestion, found: () => [...gains.values()].sort((a, b) => a.route.length - b.route.length) }
}

function hasRisen(before: Value, after: Value): boolean {
  return typeof before === 'number' && typeof after === 'number' && after > before
}

/** Goes round a loop of choices again and again, with fresh dice. */
class LoopPlayer {
  readonly machine: Machine
  private readonly dice: SampleDice
  private variable: Variable = 0
  private raisedAt: number | undefined
  private hasGuessed = false

  constructor(
    analysed: AnalysedProgram,
    private readonly resources: readonly Variable[],
    private readonly numbers: ChoiceNumbers,
    seed: number,
  ) {
    this.dice = new SampleDice(seed)
    this.machine = new Machine(analysed, {
      isSliced: false,
      watch: (address, step) => this.watch(address, step),
      decide: (kind, outcomes) => {
        this.hasGuessed ||= kind === 'guess'
        return this.dice.roll(outcomes)
      },
    })
  }

  /** The address where the variable is raised. Undefined if the loop breaks off, has a cost or stops paying. */
  sourceOfGain(question: MachineSnapshot, loop: readonly number[], variable: Variable): number | undefined {
    const { machine } = this
    const { variables } = machine
    ;[this.variable, this.hasGuessed] = [variable, false]
    machine.restore(question)
    if (!machine.codec.outlook().live.includes(variable)) return undefined
    for (let round = 0; round < ROUNDS.settling; round++) if (!this.goRound(loop)) return undefined
    if (!this.staysFree(loop, ROUNDS.all)) return undefined
    // The format's own ceiling is no limit that the writer set.
    const { ceiling = Infinity } = machine.analysed.library
    if (variables[variable] === ceiling) return this.raisedAt
    const rich = (variables[variable] = Math.min(Number(variables[variable]) + FORTUNE, ceiling - 1))
    return this.staysFree(loop, ROUNDS.whenRich) && hasRisen(rich, variables[variable])
      ? this.raisedAt
      : undefined
  }

  /** Whether no resource ever falls, and nothing else changes that the writer has named and may read. */
  private staysFree(loop: readonly number[], rounds: number): boolean {
    const { machine, resources } = this
    const { variables, analysed } = machine
    const watched = machine.codec
      .outlook()
      .live.filter((each) => analysed.program.variables[each]!.name !== undefined)
    for (let round = 0; round < rounds; round++) {
      const before = watched.map((each) => variables[each])
      const isUnharmed = (each: Variable, index: number): boolean =>
        same(before[index], variables[each]) ||
        (resources.includes(each) && hasRisen(before[index], variables[each]))
      if (!this.goRound(loop) || !watched.every(isUnharmed)) return false
    }
    return true
  }

  private goRound(loop: readonly number[]): boolean {
    const { machine } = this
    return loop.every((choice) => {
      const way = this.numbers.at(machine).indexOf(choice)
      if (way < 0 || machine.work > WORK.all) return false
      machine.move(way)
      machine.work += WORK.aChoice
      return !this.hasGuessed
    })
  }

  private watch(address: number, step: MachineStep): MachineStep {
    const { analysed, variables } = this.machine
    const { op } = analysed.program.code[address]!
    if (op !== 'set' && op !== 'store') return step
    return () => {
      const before = variables[this.variable]
      const next = step()
      if (hasRisen(before, variables[this.variable])) this.raisedAt = this.blamedFor(address)
      return next
    }
  }

  /** A function such as `alter(ref gold, 5)` is used all over a story, so its caller is to blame. */
  private blamedFor(address: number): number {
    const { analysed, frame } = this.machine
    return analysed.program.code[address]!.op === 'store' ? (frame?.address ?? address) : address
  }
}
