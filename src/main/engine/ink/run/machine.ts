import type { Choice } from 'inkjs/engine/Choice'
import type { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import { ControlCommand } from 'inkjs/engine/ControlCommand'
import { Divert } from 'inkjs/engine/Divert'
import type { InkObject } from 'inkjs/engine/Object'
import { Pointer } from 'inkjs/engine/Pointer'
import { Story } from 'inkjs/engine/Story'
import { IntValue, ListValue, StringValue } from 'inkjs/engine/Value'
import { Void } from 'inkjs/engine/Void'
import { formatInteger } from '#shared/model/words'
import type { AnalysedInk } from '../analysed-ink'
import { Command, isFunctionCall } from '../code/instructions'
import { NOWHERE } from '../code/program'
import { CallCache } from './calls'
import { keepCountsIn } from './counts'
import { drawAt, type Draw } from './draws'
import { faultOf, PlayLimitReached, type InkFault } from './faults'
import { parseListItemsOnce } from './list-items'
import { playOrFindLoop, type Stepper } from './loops'
import { takeWords } from './prose'
import { Snapshots, type InkSnapshot, type OfferedChoice } from './snapshots'
import type { SlotStore } from './store'
import type { ValueTable } from './values'
import { keepVariablesIn } from './variables'

const DEEPEST_CALLS = 2_000
/** What a snapshot costs for each frame of its stack, in instructions. */
const FRAME_COST = 8
/** inkjs looks through all its output at each piece of text. */
const OUTPUT_BETWEEN_COUNTS = 100
/** Pieces of output that may be left after its words are counted, such as a string still being built. */
const MOST_UNCOUNTED_OUTPUT = 2_000
const LONGEST_TEXT = 100_000
const GROWING_TEXT = 'This text keeps growing.'

/** Why play stopped, and at which node. */
export type Halt = { node: string } & (
  | { kind: 'choice'; offers: readonly OfferedChoice[] }
  | { kind: 'chance' | 'guess'; snapshot: InkSnapshot; outcomes: number }
  | { kind: 'ending' }
)

/** Play from one halt to the next. */
export interface PlaySegment {
  halt: Halt
  /** The nodes passed on the way. */
  via: readonly string[]
  words: number
}

/** Runs a story in inkjs one instruction at a time, from any snapshot, and halts where play can branch. */
export class InkMachine extends Story implements Stepper {
  readonly start: InkSnapshot
  /** By address. */
  readonly faults = new Map<number, InkFault>()
  /** The addresses of the ENDs and DONEs that play has stopped at. */
  readonly exits = new Set<number>()
  /** Whether play has gone on with a made-up result of an EXTERNAL, or was given up. */
  hasAssumed = false
  steps = 0
  readonly jumps = new Set<number>()
  private readonly snapshots: Snapshots
  private readonly calls: CallCache
  private readonly via = new Set<string>()
  private instruction: InkObject | null = null
  private lastChoicePoint: ChoicePoint | undefined
  /** The outcome of the draw that play resumes at. */
  private outcome: number | undefined
  private pause: Halt | undefined
  private words = 0
  private itemsHandled = 0

  constructor(
    private readonly ink: AnalysedInk,
    private readonly store: SlotStore,
    private readonly values: ValueTable,
  ) {
    const { program, slots } = ink
    super(program.story.mainContentContainer, program.story.listDefinitions?.lists ?? [])
    this.allowExternalFunctionFallbacks = true
    this.ResetState()
    parseListItemsOnce()
    keepVariablesIn(this, store, slots, values)
    keepCountsIn(this, store, slots)
    this.snapshots = new Snapshots(ink, values)
    this.calls = new CallCache(this.state, program, store, values)
    this.start = this.snapshots.take(this.state, 0)
  }

  /** Counted in instructions. */
  get work(): number {
    return this.steps + this.itemsHandled + FRAME_COST * this.snapshots.framesCopied
  }

  run(from: InkSnapshot | OfferedChoice, outcome: number): PlaySegment {
    this.snapshots.restore(this.state, from)
    this.state.didSafeExit = false
    this.state.divertedPointer = Pointer.Null
    this.via.clear()
    this.calls.stopWatching()
    this.lastChoicePoint = this.pause = undefined
    this.outcome = 'point' in from || from === this.start ? undefined : outcome
    this.words = 0
    let halt: Halt
    try {
      if ('point' in from) this.ChoosePath(from.point.pathOnChoice!, false)
      const loop = playOrFindLoop(this, this.ink)
      halt = loop ? this.fail(loop) : this.haltOfPlay()
    } catch (error) {
      halt = this.fail(faultOf(error, this.address))
    }
    this.via.delete(halt.node)
    return { halt, via: [...this.via], words: this.words + takeWords(this.state) }
  }

  override PerformLogicAndFlowControl(instruction: InkObject | null): boolean {
    this.instruction = instruction
    if (instruction instanceof Divert) return this.performDivert(instruction)
    if (instruction instanceof ControlCommand) return this.performCommand(instruction)
    return super.PerformLogicAndFlowControl(instruction)
  }

  override ProcessChoice(point: ChoicePoint): Choice | null {
    const choice = super.ProcessChoice(point)
    if (choice) this.snapshots.noteChoice(choice, point)
    if (!point.isInvisibleDefault) this.lastChoicePoint = point
    return choice
  }

  override Warning(message: string): void {
    const { address } = this
    if (this.faults.has(address)) return
    this.faults.set(address, { code: 'ink-runtime-warning', severity: 'warning', message, address })
  }

  stepUntil(end: number, anchor?: number): boolean {
    const { state, calls } = this
    const { callStack, outputStream } = state
    while (this.steps < end) {
      if (callStack.currentElement.currentPointer.isNull) {
        if (!this.TryFollowDefaultInvisibleChoice()) return true
        state.didSafeExit = false
        this.lastChoicePoint = undefined
      }
      this.Step()
      this.steps++
      const top = state.evaluationStack.at(-1)
      if (top instanceof ListValue) this.itemsHandled += top.value!.Count
      if (top instanceof StringValue && top.value!.length > LONGEST_TEXT)
        throw new PlayLimitReached(GROWING_TEXT)
      calls.noteReturn()
      if (outputStream.length > OUTPUT_BETWEEN_COUNTS) this.countOutput()
      if (anchor !== undefined && this.address === anchor && state.canContinue) break
    }
    return false
  }

  position(): string {
    this.countOutput()
    const address = this.ink.program.addressAt(this.state.currentPointer)
    return `${this.snapshots.take(this.state, address).id} ${this.store.cells.join()}`
  }

  private countOutput(): void {
    this.calls.stopWatching()
    this.words += takeWords(this.state)
    if (this.state.outputStream.length > MOST_UNCOUNTED_OUTPUT) throw new PlayLimitReached(GROWING_TEXT)
  }

  private performDivert(divert: Divert): boolean {
    const { callStack } = this.state
    const external = divert.isExternal && this.ink.externals.get(this.address)
    if (external) {
      const { use } = external
      this.hasAssumed ||= use === 'computed'
      return this.draw(use === 'tested' ? 'guess' : 'chance', {
        outcomes: use === 'tested' ? 2 : 1,
        operands: divert.externalArgs,
        resultOf: (outcome) => (use === 'printed' ? new Void() : new IntValue(outcome)),
      })
    }
    if (callStack.depth + callStack._threads.length > DEEPEST_CALLS) {
      const name = divert.variableDivertName ?? divert.targetPath?.toString() ?? ''
      throw new PlayLimitReached(
        `"${name}" is called more than ${formatInteger(DEEPEST_CALLS)} times without coming back.`,
      )
    }
    if (isFunctionCall(divert) && this.calls.answer(divert)) return true
    super.PerformLogicAndFlowControl(divert)
    this.noteJump()
    return true
  }

  private performCommand(command: ControlCommand): boolean {
    const { state, store } = this
    const { slots } = this.ink
    switch (command.commandType) {
      case Command.Random:
      case Command.ListRandom:
      case Command.SequenceShuffleIndex: {
        if (slots.generator && store.read(slots.generator.isSeeded)) return this.performSeeded(command)
        const draw = drawAt(command, state.evaluationStack, { slots, store, values: this.values })
        if (draw) return this.draw('chance', draw)
        break
      }
      case Command.SeedRandom:
        return this.performSeeded(command)
      case Command.ChoiceCount:
        this.calls.stopWatching()
        break
      case Command.Turns:
        state.currentTurnIndex = store.read(slots.turns) - 1
        break
      case Command.PopTunnel:
        super.PerformLogicAndFlowControl(command)
        this.noteJump()
        return true
      default:
    }
    return super.PerformLogicAndFlowControl(command)
  }

  /** After SEED_RANDOM nothing is left to chance, so the generator of inkjs decides. */
  private performSeeded(command: ControlCommand): boolean {
    const { state, store } = this
    const { isSeeded, seed, previous } = this.ink.slots.generator!
    state.storySeed = store.read(seed)
    state.previousRandom = store.read(previous)
    super.PerformLogicAndFlowControl(command)
    store.write(isSeeded, 1)
    store.write(seed, state.storySeed)
    store.write(previous, state.previousRandom)
    return true
  }

  private draw(kind: 'chance' | 'guess', draw: Draw): boolean {
    const { state } = this
    const outcome = draw.outcomes === 1 ? 0 : this.outcome
    this.outcome = undefined
    if (outcome === undefined) {
      this.countOutput()
      const snapshot = this.snapshots.take(state, this.address)
      this.pause = { kind, snapshot, outcomes: draw.outcomes, node: this.currentNode() }
      state.ForceEnd()
    } else {
      state.PopEvaluationStack(draw.operands)
      state.PushEvaluationStack(draw.resultOf(outcome))
    }
    return true
  }

  private noteJump(): void {
    const { divertedPointer } = this.state
    if (divertedPointer.isNull) return
    const { address } = this
    this.jumps.add(address)
    const node = this.ink.map.nodeEntered(address, this.ink.program.addressAt(divertedPointer))
    if (node !== undefined) this.via.add(node)
  }

  private haltOfPlay(): Halt {
    if (this.pause) return this.pause
    const { map } = this.ink
    const offers = this.currentChoices.map((choice) => this.snapshots.offerOf(choice))
    for (const { point } of offers) this.via.add(map.choiceAt(point).menu)
    const last = offers.at(-1)
    if (last) return { kind: 'choice', offers, node: map.choiceAt(last.point).menu }
    const ending = this.state.didSafeExit ? map.exits.get(this.address) : undefined
    if (ending) {
      this.exits.add(this.address)
      return { kind: 'ending', node: ending.node }
    }
    const node = this.lastChoicePoint ? map.choiceAt(this.lastChoicePoint).menu : this.currentNode()
    return { kind: 'choice', offers, node }
  }

  /** The player is stuck where play fails. */
  private fail(fault: InkFault): Halt {
    const node = this.ink.map.flowAt(fault.address)?.id ?? this.currentNode()
    this.faults.set(fault.address, { ...fault, node })
    this.hasAssumed ||= fault.severity !== 'error'
    return { kind: 'choice', offers: [], node }
  }

  get address(): number {
    return this.ink.program.addressOf(this.instruction)
  }

  /** The knot or stitch that is running, or that called the function that is. */
  private currentNode(): string {
    const { program, map } = this.ink
    const callers = this.state.callStack.elements.map(({ currentPointer }) =>
      program.addressAt(currentPointer),
    )
    const address = [...callers, this.address].findLast((at) => at !== NOWHERE && map.flowAt(at))
    return map.flowAt(address ?? 0)!.id
  }
}
