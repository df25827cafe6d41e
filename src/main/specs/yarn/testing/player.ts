import { analyserOf } from '../../../engine/story/dataflow/analysed-program'
import { Machine } from '../../../engine/story/machine/machine'
import { Prose } from '../../../engine/story/machine/prose'
import { readFiles } from '../../testing/files'

/** A node for each entry: its title and any further headers, then its text. */
export const nodes = (texts: Record<string, string>) =>
  Object.entries(texts)
    .map(([head, text]) => `title: ${head}\n---\n${text}\n===\n`)
    .join('')

/** `text` begins in the node Start, at line 3. */
export const yarn = (text: string, others: Record<string, string> = {}) => ({
  'main.yarn': nodes({ Start: text, ...others }),
})

class Heard extends Prose {
  text = ''
  label: string | undefined

  override get needsText() {
    return true
  }

  override say(piece) {
    this.text += piece.text
  }

  override sayApart(piece) {
    this.label = piece.text
  }
}

/** Plays a story as a game would. Dice fall their first way, so of equal members of a group the first plays. */
export class Player {
  readonly machine: Machine
  private readonly heard = new Heard()
  private readonly labels = new WeakMap<object, string>()

  constructor(
    private readonly story,
    answers: Record<string, unknown[]> = {},
  ) {
    const { program, hooks } = story
    const watch = (address, step) => () => {
      const next = step()
      const instruction = program.code[address]
      const answered = instruction.op === 'set' && answers[hooks.answers.get(instruction.variable)]
      if (answered)
        this.machine.variables[instruction.variable] = answered.length > 1 ? answered.shift() : answered[0]
      if (instruction.op === 'offer') {
        this.labels.set(this.machine.offers.at(-1)!, this.heard.label ?? instruction.label)
        this.heard.label = undefined
      }
      return next
    }
    this.machine = new Machine(analyserOf(story)(true), {
      isSliced: false,
      prose: this.heard,
      decide: () => 0,
      watch,
    })
  }

  /** The game gives each function's answers in turn, and keeps to the last. */
  static async of(files, answers: Record<string, unknown[]> = {}) {
    const { spec } = await readFiles(files)
    const entries = spec.names().nodes.flatMap(({ id, canStart }) => (canStart ? id : []))
    const externals = new Map(Object.entries(answers))
    return new Player(
      spec.lower({ entries, places: [], inputs: new Map(), externals }),
      structuredClone(answers),
    )
  }

  get options(): string[] {
    const { halt, offers } = this.machine
    return halt.kind === 'choice' ? halt.options.map((option) => this.labels.get(offers[option]!)!) : []
  }

  set(name: string, value) {
    this.machine.variables[this.story.program.variables.findIndex((each) => each.name === name)] = value
  }

  /** Both give the lines that are read up to the next choice. */
  start(node = 'Start') {
    const address = this.story.program.labels[this.story.hooks.entries.get(node)]
    this.machine.moveTo({ ...this.machine.start.position, address })
    return this.choose(0)
  }

  choose(option: number): string[] {
    this.heard.text = ''
    this.machine.move(option)
    return this.heard.text.split('\n').slice(0, -1)
  }
}
