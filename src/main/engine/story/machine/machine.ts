import { entryOf } from '#shared/model/collections'
import type { Finding } from '#shared/model/finding'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { PlayLimitReached, StoryError, type PlayAccess } from '../language/library'
import type { Doubt, InstructionOf } from '../language/program'
import type { Value } from '../language/values'
import { costOf } from './costs'
import { findEndlessLoop, possibleEndlessLoop, type PlayFault } from './endless-loops'
import { compileExpression } from './expressions'
import { PlayLog } from './play-log'
import { BLANK_PAGE, Piece, Prose } from './prose'
import {
  countOf,
  type CallFrame,
  type Halt,
  type Offer,
  type Outcomes,
  type Position,
  type MachineSnapshot,
} from './state'
import { StateCodec } from './state-codec'
import { HALTED, StepCompiler, writeAll, type MachineStep } from './steps'

export type ForkKind = 'chance' | 'guess' | 'aside'

export interface MachineOptions {
  /** Whether to skip what is outside the slice. Its dice and guesses never make the machine halt. */
  isSliced: boolean
  /** Settles a fork at once. Without it the machine halts at those in the slice, and takes the first way at others. */
  decide?: (kind: ForkKind, outcomes: Outcomes) => number
  /** Called when an instruction is first about to run, and gives what to run in its place from then on. */
  watch?: (address: number, step: MachineStep) => MachineStep
  /** In place of one that only counts the words. */
  prose?: Prose
}

/** A roll with more outcomes than this is made in stages, so that no one state costs a search its whole budget. */
const WIDEST_ROLL = 32
/** Play that runs this many instructions without a halt is watched for a loop. */
const UNWATCHED_STEPS = 20_000
const MOST_PIECES_KEPT = 10_000
const NO_OUTCOMES: readonly number[] = []
const ANY_NUMBER = new Piece('0')

/** Thrown, always as this one object, to leave an instruction that has come to a fork. */
const AT_FORK = new Error('The instruction has come to a fork.')

/** Runs a story from one halt to the next. */
export class Machine implements PlayAccess {
  readonly variables: Value[] = []
  readonly initial: readonly Value[]
  readonly nodes: readonly string[]
  readonly prose: Prose
  readonly log: PlayLog
  readonly start: MachineSnapshot
  halt: Halt = { kind: 'start' }
  address = 0
  node = 0
  frame: CallFrame | undefined
  offers: Offer[] = []
  /** The nodes entered since the last move began, each once. */
  entered: number[] = []
  /** The cost of the instructions run, and the forks in the slice settled by `decide`, in all. */
  work = 0
  decisions = 0
  /** Whether play is only being tried out, and will be taken back. */
  isOnTrial = false
  private readonly hasIdleOffers: boolean
  private readonly compiler: StepCompiler
  private readonly steps: MachineStep[]
  private readonly costs: Uint32Array
  private readonly pieces = new Map<Value, Piece>()
  private ownCodec: StateCodec | undefined
  /** The outcomes of the forks in the instruction that is running, and how many of them it has used. */
  private taken = NO_OUTCOMES
  private used = 0

  constructor(
    readonly analysed: AnalysedProgram,
    private readonly options: MachineOptions,
  ) {
    const { code, places, variables } = analysed.program
    this.prose = options.prose ?? new Prose()
    this.log = new PlayLog(places)
    this.nodes = analysed.nodes.ids
    this.hasIdleOffers = code.some((each) => each.op === 'offer' && each.unlessIdle)
    this.initial = variables.map(({ initial }) => compileExpression(this, initial)())
    for (const value of this.initial) this.variables.push(value)
    this.start = this.save()
    // A step is compiled when it first runs, since play may never come to most of a large story.
    this.compiler = new StepCompiler(this, options.isSliced)
    const compileAndRun: MachineStep = () => {
      const { address } = this
      const step = this.compiler.stepAt(address)
      this.costs[address] = costOf(analysed, code[address]!)
      return (this.steps[address] = options.watch?.(address, step) ?? step)()
    }
    this.steps = new Array<MachineStep>(code.length).fill(compileAndRun)
    this.costs = new Uint32Array(code.length)
  }

  get codec(): StateCodec {
    return (this.ownCodec ??= new StateCodec(this))
  }

  /** The instruction that is run when play goes on at this address: jumps are passed over. */
  resolve(address: number): number {
    return this.compiler.resolve(address)
  }

  save(): MachineSnapshot {
    const { halt, address, node, frame } = this
    const position = { halt, address, node, frame, offers: [...this.offers], prose: { ...this.prose.state } }
    return { position, variables: [...this.variables] }
  }

  restore({ position, variables }: MachineSnapshot): void {
    this.moveTo(position)
    for (let index = 0; index < variables.length; index++) this.variables[index] = variables[index]
  }

  moveTo({ halt, address, node, frame, offers, prose }: Position): void {
    this.halt = halt
    this.address = address
    this.node = node
    this.frame = frame
    this.offers = offers.slice()
    this.prose.restore(prose)
  }

  /** Takes one of the ways on from the halt, and runs to the next. Gives the words read on the way. */
  move(way: number): number {
    const { halt, prose, log } = this
    prose.words = 0
    this.entered = []
    if (log.recent.length > 0) log.recent = []
    if (halt.kind === 'choice') this.address = this.takeOffer(halt.options[way]!)
    else if ('taken' in halt) {
      this.taken = [...halt.taken, way]
      this.used = 0
    }
    // Only the first instruction has outcomes to use up.
    const stopped = (this.taken !== NO_OUTCOMES && this.run(1)) || this.run(UNWATCHED_STEPS)
    const loop = stopped ? undefined : findEndlessLoop(this)
    if (loop) {
      // The loop's last node, and not whichever play was in when it was caught.
      this.node =
        Math.max(this.nodes.indexOf(this.analysed.program.places[loop.address]!.node ?? ''), 0) || this.node
      this.fail(loop)
    }
    if (this.halt.kind === 'choice') this.settleQuestion(this.halt.options)
    return prose.words
  }

  /** True if play halted within so many instructions. */
  run(most: number): boolean {
    const { steps, costs } = this
    let { address } = this
    let left = most
    let work = 0
    while (left > 0 && address !== HALTED) {
      try {
        for (; left > 0 && address !== HALTED; left--) {
          const at = (this.address = address)
          address = steps[at]!()
          work += costs[at]!
        }
      } catch (error) {
        left--
        address = this.recover(error)
      }
    }
    this.work += work
    this.taken = NO_OUTCOMES
    if (address !== HALTED) this.address = address
    return address === HALTED
  }

  /** Lets the machine be played, halting at every fork, and then puts it back as it was. */
  onTrial<Result>(play: () => Result): Result {
    const { prose, log, entered, isOnTrial } = this
    const [before, words, recent] = [this.save(), prose.words, log.recent]
    this.isOnTrial = true
    const result = play()
    this.isOnTrial = isOnTrial
    this.restore(before)
    ;[this.entered, prose.words, log.recent] = [entered, words, recent]
    return result
  }

  stopWith(halt: Halt): number {
    this.halt = halt
    return HALTED
  }

  enter(node: number): void {
    this.node = node
    if (!this.entered.includes(node)) this.entered.push(node)
  }

  /** Gives the address where the offer leads. */
  takeOffer(index: number): number {
    const { code, labels } = this.analysed.program
    const offer = this.offers[index]!
    const { to, captures, stays } = code[offer.address] as InstructionOf<'offer'>
    if (!stays) this.offers.splice(index, 1)
    writeAll(this.variables, captures, offer.captured)
    this.frame = offer.frame
    return labels[to]!
  }

  isTrue(value: Value): boolean {
    if (typeof value === 'boolean') return value
    return typeof value === 'number' ? Boolean(value) : this.analysed.library.isTrue(value)
  }

  pieceOf(value: Value): Piece {
    if (typeof value === 'number' && !this.prose.needsText) return ANY_NUMBER
    if (this.pieces.size > MOST_PIECES_KEPT) this.pieces.clear()
    return entryOf(this.pieces, value, () => new Piece(this.analysed.library.print(value)))
  }

  roll(outcomes: Outcomes): number {
    if (typeof outcomes !== 'number' || outcomes <= WIDEST_ROLL) return this.decide('chance', outcomes)
    const size = Math.max(
      Math.ceil(outcomes / WIDEST_ROLL),
      Math.min(WIDEST_ROLL, Math.ceil(Math.sqrt(outcomes))),
    )
    const shares: number[] = []
    for (let left = outcomes; left > 0; left -= size) shares.push(Math.min(size, left))
    const share = this.decide('chance', shares)
    return share * size + this.roll(shares[share]!)
  }

  guess(outcomes: number): number {
    return this.decide('guess', outcomes)
  }

  /** Dice always give the first of its two outcomes. */
  guessAside(): number {
    return this.decide('aside', [1, 0])
  }

  doubt(about: Doubt): void {
    this.log.doubts.add(about)
  }

  report(finding: Pick<Finding, 'code' | 'severity' | 'message' | 'cause'>): void {
    this.log.report(this.address, `${finding.code} ${finding.cause ?? ''}`, () => ({ finding }))
  }

  private decide(kind: ForkKind, outcomes: Outcomes): number {
    if (kind === 'chance' && countOf(outcomes) <= 1) return 0
    const isInSlice = this.analysed.slice.instructions[this.address] === 1
    if (this.options.decide && !this.isOnTrial) {
      if (isInSlice) this.decisions++
      return this.options.decide(kind, outcomes)
    }
    if (!isInSlice || kind === 'aside') return 0
    if (this.used < this.taken.length) return this.taken[this.used++]!
    this.halt = { kind, outcomes, taken: this.taken }
    throw AT_FORK
  }

  /** Gives the address where play goes on. */
  private recover(error: unknown): number {
    if (error === AT_FORK) return HALTED
    const { address } = this
    if (error instanceof PlayLimitReached) return this.fail(possibleEndlessLoop(error.message, address))
    if (!(error instanceof StoryError)) throw error
    const { program, library } = this.analysed
    const cause = typeof error.cause === 'string' ? { cause: error.cause } : {}
    const finding = { code: library.errorCode, severity: 'error', message: error.message, ...cause } as const
    const { rescue } = program.code[address]!
    if (rescue === undefined) return this.fail({ ...finding, address })
    this.report(finding)
    return program.labels[rescue]!
  }

  private fail({ address, ...finding }: PlayFault): number {
    const node = this.nodes[this.node]
    this.log.report(address, `${finding.code} ${finding.cause ?? ''} ${node}`, () => ({
      finding: { ...finding, node },
      isFatal: true,
    }))
    if (finding.severity !== 'error') this.doubt('hiddenRoutes')
    this.address = address
    return this.stopWith({ kind: 'stuck' })
  }

  private settleQuestion(offered: readonly number[]): void {
    const options =
      this.hasIdleOffers && !this.isOnTrial ? offered.filter((each) => !this.isIdle(each)) : offered
    for (const option of options) {
      const menu = this.analysed.nodes.at[this.offers[option]!.address]!
      if (menu !== 0) this.enter(menu)
    }
    this.halt = options.length > 0 ? { kind: 'choice', options } : { kind: 'stuck' }
    this.prose.restore(BLANK_PAGE)
  }

  private isIdle(option: number): boolean {
    if (!(this.analysed.program.code[this.offers[option]!.address] as InstructionOf<'offer'>).unlessIdle)
      return false
    const key = this.codec.keyOf()
    return this.onTrial(() => {
      this.halt = { kind: 'choice', options: [option] }
      this.move(0)
      return this.codec.keyOf() === key
    })
  }
}
