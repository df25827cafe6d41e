import type { CallStack } from 'inkjs/engine/CallStack'
import { Choice } from 'inkjs/engine/Choice'
import type { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import type { InkObject } from 'inkjs/engine/Object'
import { PushPopType } from 'inkjs/engine/PushPop'
import type { StoryState } from 'inkjs/engine/StoryState'
import { VariablePointerValue } from 'inkjs/engine/Value'
import type { AnalysedInk } from '../analysed-ink'
import { CHOICE_RETURN, Command, commandOf } from '../code/instructions'
import { bitOf, union, type LiveSet } from '../code/liveness'
import type { ValueTable } from './values'

/** Where a story stands, without what is in the store. Equal snapshots are one object, and never change. */
export interface InkSnapshot {
  id: number
  threads: readonly CallStack.Thread[]
  stack: readonly InkObject[]
  output: readonly InkObject[]
  /** The choices gathered so far. */
  offers: readonly OfferedChoice[]
  live: LiveSet
}

/** A choice on offer, with the story as it stood when the choice came up. */
export interface OfferedChoice extends InkSnapshot {
  point: ChoicePoint
}

/** Takes snapshots that hold only what can still be read. */
export class Snapshots {
  framesCopied = 0
  private readonly known = new Map<string, InkSnapshot>()
  /** Where each choice that inkjs has gathered comes from. */
  private readonly sources = new Map<Choice, ChoicePoint | OfferedChoice>()

  constructor(
    private readonly ink: AnalysedInk,
    private readonly values: ValueTable,
  ) {}

  noteChoice(choice: Choice, point: ChoicePoint): void {
    this.sources.set(choice, point)
  }

  /** A story that is about to run the instruction at `address`. */
  take(state: StoryState, address: number): InkSnapshot {
    const offers = state.generatedChoices.map((choice) => this.offerOf(choice))
    const parts = { stack: [...state.evaluationStack], output: [...state.outputStream], offers }
    return this.keep(state.callStack._threads, address, parts, 'at')
  }

  offerOf(choice: Choice): OfferedChoice {
    const point = this.sources.get(choice)!
    if ('threads' in point) return point
    const thread = choice.threadAtGeneration!
    // Taking a choice counts as a visit to whatever does not hold the instruction before it.
    const before = `after ${this.ink.program.addressAt(thread.previousPointer)}`
    const parts = { stack: [], output: [], offers: [], point }
    return this.keep([thread], this.ink.program.targetOf(point), parts, before) as OfferedChoice
  }

  restore(state: StoryState, { threads, stack, output, offers }: InkSnapshot): void {
    this.sources.clear()
    state.callStack._threads = threads.map((thread) => thread.Copy())
    state.evaluationStack.splice(0, Infinity, ...stack)
    state.ResetOutput([...output])
    state.generatedChoices.splice(0, Infinity, ...offers.map((offer) => this.choiceOf(offer)))
  }

  private choiceOf(offer: OfferedChoice): Choice {
    const choice = new Choice()
    choice.targetPath = offer.point.pathOnChoice
    choice.isInvisibleDefault = offer.point.isInvisibleDefault
    choice.threadAtGeneration = offer.threads[0]!.Copy()
    this.sources.set(choice, offer)
    return choice
  }

  private keep(
    running: readonly CallStack.Thread[],
    address: number,
    parts: Pick<InkSnapshot, 'stack' | 'output' | 'offers'>,
    label: string,
  ): InkSnapshot {
    const threads = running.map((thread) => thread.Copy())
    for (const { callstack } of threads) this.framesCopied += callstack.length
    for (const thread of threads) {
      // A `ref` to a temporary names its frame by position.
      if (refsIn(thread.callstack, parts.stack).some(({ contextIndex }) => contextIndex > 0)) continue
      const frames = this.withoutTailCalls(thread.callstack)
      thread.callstack = this.withoutLeftCallers(frames, thread === threads.at(-1) ? address : undefined)
    }
    const top = threads.at(-1)!.callstack.at(-1)
    const frames = threads.flatMap(({ callstack }) => callstack)
    const liveInFrames = frames.map((frame) =>
      this.prune(frame, frame === top ? address : this.resumeAddress(frame)),
    )
    const key = [
      label,
      ...threads.map(({ callstack }) => callstack.map((frame) => this.frameKey(frame)).join(';')),
      ...[parts.stack, parts.output].map((list) => list.map((value) => this.values.idOf(value)).join()),
      parts.offers.map(({ id }) => id).join(),
    ].join('|')
    const known = this.known.get(key)
    if (known) return known
    const referred = refsIn(frames, parts.stack).flatMap(
      (ref) => this.ink.slots.variables.get(ref.variableName) ?? [],
    )
    const live = union([...liveInFrames, ...referred.map(bitOf), ...parts.offers.map((offer) => offer.live)])
    const snapshot = { ...parts, id: this.known.size, threads, live }
    this.known.set(key, snapshot)
    return snapshot
  }

  private resumeAddress(frame: CallStack.Element): number {
    return this.ink.program.next(this.ink.program.addressAt(frame.currentPointer))
  }

  /** Drops the temporaries that a frame will not read once it goes on at `address`, and gives what it may read. */
  private prune({ temporaryVariables }: CallStack.Element, address: number): LiveSet {
    const { values } = this
    const { liveness } = this.ink
    const wayBack = liveness.isInChoiceText(address) ? temporaryVariables.get(CHOICE_RETURN) : undefined
    const live = union([liveness.at(address), liveness.at(this.ink.program.targetOf(wayBack))])
    for (const [name, value] of temporaryVariables) {
      if (liveness.needsTemporary(live, name)) continue
      const origins = liveness.readsOrigins ? values.emptiedId(values.idOf(value)) : undefined
      if (origins === undefined) temporaryVariables.delete(name)
      else temporaryVariables.set(name, values.at(origins))
    }
    return live
  }

  private frameKey(frame: CallStack.Element): string {
    const temporaries = [...frame.temporaryVariables].map(
      ([name, value]) => `${name}=${this.values.idOf(value)}`,
    )
    const call = frame.type === PushPopType.Function ? `f${frame.functionStartInOutputStream}` : ''
    const place = this.ink.program.addressAt(frame.currentPointer)
    return `${place}${frame.inExpressionEvaluation ? 'e' : ''}${call} ${temporaries.sort().join()}`
  }

  /** A function that rolls again by `~ return roll()` then comes back to one state, not to ever deeper ones. */
  private withoutTailCalls(frames: CallStack.Element[]): CallStack.Element[] {
    return frames.filter((frame, depth) => {
      if (frame.type !== PushPopType.Function || frames[depth + 1]?.type !== PushPopType.Function) return true
      const address = this.resumeAddress(frame)
      const [first, second] = [0, 1].map((distance) => commandOf(this.ink.program.near(address, distance)))
      return first !== Command.EvalEnd || second !== Command.PopFunction
    })
  }

  /** Writers often leave a tunnel by a plain divert. Its callers would pile up, and no state would ever repeat. */
  private withoutLeftCallers(frames: CallStack.Element[], topAddress?: number): CallStack.Element[] {
    const { program, waysBack } = this.ink
    const floor = frames.findLastIndex(({ type, currentPointer }, depth) => {
      const address =
        (depth === frames.length - 1 ? topAddress : undefined) ?? program.addressAt(currentPointer)
      return type === PushPopType.Tunnel && waysBack[address] === 0
    })
    return frames.slice(Math.max(0, floor))
  }
}

function refsIn(frames: readonly CallStack.Element[], stack: readonly InkObject[]): VariablePointerValue[] {
  const held = frames.flatMap(({ temporaryVariables }) => [...temporaryVariables.values()])
  return [...held, ...stack].filter((value) => value instanceof VariablePointerValue)
}
