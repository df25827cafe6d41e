import type { Divert } from 'inkjs/engine/Divert'
import type { InkObject } from 'inkjs/engine/Object'
import type { StoryState } from 'inkjs/engine/StoryState'
import { VariablePointerValue } from 'inkjs/engine/Value'
import { argumentCount } from '../code/instructions'
import type { InkProgram } from '../code/program'
import { Memo } from './memo'
import type { Access, SlotStore } from './store'
import type { ValueTable } from './values'

interface OpenCall {
  key: string
  mark: number
  /** As they must be when the call has returned. */
  depth: number
  stackHeight: number
  outputLength: number
  lastOutput: InkObject | undefined
}

/** Skips a call of a function that has run before on the same values, printing nothing and drawing nothing. */
export class CallCache {
  private readonly memo = new Memo<{ value: InkObject; writes: Access[] }>()
  private readonly open: OpenCall[] = []

  constructor(
    private readonly state: StoryState,
    private readonly program: InkProgram,
    private readonly store: SlotStore,
    private readonly values: ValueTable,
  ) {}

  /** True if the call's effects have been made without running it. If not, it is watched. */
  answer(call: Divert): boolean {
    const { state, store } = this
    const count = argumentCount(call)
    if (count === undefined) return false
    const { evaluationStack: stack, outputStream: output } = state
    const operands = stack.slice(stack.length - count)
    if (operands.some((each) => each instanceof VariablePointerValue && each.contextIndex > 0)) return false
    const key = [this.program.targetOf(call), ...operands.map((each) => this.values.idOf(each))].join()
    const mark = store.mark
    const known = this.memo.recall(key, (index) => store.read({ index }))
    if (!known) {
      const [depth, stackHeight] = [state.callStack.depth, stack.length - count + 1]
      this.open.push({
        key,
        mark,
        depth,
        stackHeight,
        outputLength: output.length,
        lastOutput: output.at(-1),
      })
      return false
    }
    for (const [index, value] of known.writes) store.write({ index }, value)
    stack.splice(stack.length - count, count, known.value)
    return true
  }

  /** To be called after every step. */
  noteReturn(): void {
    const call = this.open.at(-1)
    if (call?.depth !== this.state.callStack.depth) return
    this.open.pop()
    const { evaluationStack: stack, outputStream: output } = this.state
    const isQuiet = output.length === call.outputLength && output.at(-1) === call.lastOutput
    if (!isQuiet || stack.length !== call.stackHeight) return
    const { reads, writes } = this.store.footprintSince(call.mark)
    this.memo.remember(call.key, reads, { value: this.values.at(this.values.idOf(stack.at(-1)!)), writes })
  }

  /** The calls that are running depend on more than the store, or did more than change it. */
  stopWatching(): void {
    this.open.length = 0
  }
}
