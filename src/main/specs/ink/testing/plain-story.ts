import { InkListItem } from 'inkjs/engine/InkList'
import type { InkObject } from 'inkjs/engine/Object'
import { Story } from 'inkjs/engine/Story'
import { IntValue, ListValue } from 'inkjs/engine/Value'
import { countWords } from '#shared/model/kinds/story/count-words'
import { Command, commandOf } from '../code/instructions'

/** Past either, play is taken to be in an endless loop. */
const [MOST_STEPS, LONGEST_LINE] = [40_000, 600]

/** inkjs as a game runs it, line by line, with a note of what chance decided. It can be made to repeat such a note. */
export class PlainStory extends Story {
  words = 0
  failure: string | undefined
  /** The last END or DONE that was run. */
  exit: InkObject | undefined
  private draws: { at: InkObject; value: unknown; outcome: number; outcomes: number }[] = []
  private drawsAtSnapshot = 0
  private isSeeded = false
  private wasSeeded = false
  private steps = 0

  constructor(
    compiled: Story,
    externals: Iterable<string>,
    seed: number,
    private readonly forced?: readonly number[],
  ) {
    super(compiled.mainContentContainer, compiled.listDefinitions?.lists ?? [])
    this.ResetState()
    this.state.storySeed = seed
    this.allowExternalFunctionFallbacks = true
    for (const name of externals) this.BindExternalFunction(name, () => 0, true)
    this.onError = (message) => {
      if (message.includes('ERROR')) this.failure = message
    }
  }

  /** The outcome of each draw that had several. */
  get outcomes() {
    return this.draws.filter(({ outcomes }) => outcomes > 1).map(({ outcome }) => outcome)
  }

  playOn() {
    this.steps = 0
    try {
      let text = ''
      while (this.canContinue) text += this.Continue()
      this.words += countWords(text.replace(/<\/?[a-z][^<>]*>|&#?\w+;/gi, ' '))
    } catch (error) {
      this.failure = String(error)
    }
  }

  // inkjs runs past the end of each line and then goes back.
  override StateSnapshot() {
    super.StateSnapshot()
    this.drawsAtSnapshot = this.draws.length
    this.wasSeeded = this.isSeeded
  }

  override RestoreStateSnapshot() {
    super.RestoreStateSnapshot()
    this.draws.length = this.drawsAtSnapshot
    this.isSeeded = this.wasSeeded
  }

  override PerformLogicAndFlowControl(instruction: InkObject) {
    if (++this.steps > MOST_STEPS || this.state.outputStream.length > LONGEST_LINE) throw new Error('endless')
    const command = commandOf(instruction)
    if (command === Command.End || command === Command.Done) this.exit = instruction
    if (command === Command.SeedRandom) this.isSeeded = true
    const options = this.isSeeded ? [] : this.optionsAt(instruction)
    const isLogic = super.PerformLogicAndFlowControl(instruction)
    if (options.length === 0) return isLogic

    const drawn = this.state.PopEvaluationStack()
    const natural = options.findIndex((option) => idOf(option) === idOf(drawn))
    const outcome = !this.forced
      ? natural
      : options.length === 1
        ? 0
        : (this.forced[this.outcomes.length] ?? 0)
    this.draws.push({ at: instruction, value: idOf(options[outcome]), outcome, outcomes: options.length })
    this.state.PushEvaluationStack(this.forced ? options[outcome] : drawn)
    return isLogic
  }

  private optionsAt(instruction: InkObject) {
    const [below, top] = [-2, -1].map((index) => this.state.evaluationStack.at(index))
    const numbers = (least, length) => Array.from({ length }, (_, index) => new IntValue(least + index))
    switch (commandOf(instruction)) {
      case Command.Random:
        return numbers(below.value, top.value - below.value + 1)
      case Command.ListRandom:
        return [...top.value]
          .sort((first, second) => first[1] - second[1])
          .map(([item, value]) => new ListValue(InkListItem.fromSerializedKey(item), value))
      case Command.SequenceShuffleIndex: {
        const earlier = this.draws.filter(({ at }) => at === instruction)
        const dealt = earlier.slice(earlier.length - (below.value % top.value)).map(({ value }) => value)
        return numbers(0, top.value).filter(({ value }) => !dealt.includes(value))
      }
      default:
        return []
    }
  }
}

function idOf(value) {
  return value instanceof ListValue ? [...value.value.keys()].join() : value.value
}
