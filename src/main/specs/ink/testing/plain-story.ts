import assert from 'node:assert/strict'
// First, since it loads the modules of inkjs in an order that works.
import { Story } from 'inkjs/engine/Story'
import { ControlCommand } from 'inkjs/engine/ControlCommand'
import { InkListItem } from 'inkjs/engine/InkList'
import type { InkObject } from 'inkjs/engine/Object'
import { IntValue, ListValue } from 'inkjs/engine/Value'
import { countWords } from '#shared/model/kinds/story/count-words'

const Command = ControlCommand.CommandType
const commandOf = (object) => (object instanceof ControlCommand ? object.commandType : Command.NotSet)

/** Past either, play is taken to be in an endless loop. */
const [MOST_STEPS, LONGEST_LINE] = [40_000, 600]

/** inkjs as a game runs it, line by line, but with dice that fall as they are told. */
export class PlainStory extends Story {
  words = 0
  failure: string | undefined
  /** The last END or DONE that was run. */
  exit: InkObject | undefined
  hasRestarted = false
  private draws: { at: InkObject; value: unknown; outcomes: number }[] = []
  private drawsAtSnapshot = 0
  private isSeeded = false
  private wasSeeded = false
  private steps = 0

  constructor(
    compiled: Story,
    externals: Iterable<string>,
    /** The outcome of each draw that has several. More may be added between choices. */
    private readonly forced: readonly number[],
  ) {
    super(compiled.mainContentContainer, compiled.listDefinitions?.lists ?? [])
    this.ResetState()
    this.allowExternalFunctionFallbacks = true
    for (const name of externals) this.BindExternalFunction(name, () => 0, true)
    this.onError = (message) => {
      if (message.includes('ERROR')) this.failure = message
    }
  }

  /** How many outcomes each draw had, if it had several. */
  get dice() {
    return this.draws.map(({ outcomes }) => outcomes).filter((outcomes) => outcomes > 1)
  }

  playOn() {
    this.steps = 0
    try {
      let text = ''
      while (this.canContinue) {
        text += this.Continue()
        this.hasRestarted ||= this.currentTags.includes('RESTART')
      }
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
    assert(options.some((option) => idOf(option) === idOf(drawn)) || command === Command.SequenceShuffleIndex)
    const option = options[options.length === 1 ? 0 : (this.forced[this.dice.length] ?? 0)] ?? drawn
    this.draws.push({ at: instruction, value: idOf(option), outcomes: options.length })
    this.state.PushEvaluationStack(option)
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
