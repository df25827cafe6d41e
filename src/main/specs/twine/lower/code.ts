import { entryOf } from '#shared/model/collections'
import { ProblemError } from '#shared/model/problem'
import { Assembler, constant } from '../../../engine/story/language/assembler'
import type { Instruction, Label, SourcePlace, StoryProgram } from '../../../engine/story/language/program'
import { UNKNOWN } from '../../../engine/story/language/values'
import { assignmentsOf, inputsOf, partsOf } from '../../../engine/story/language/walk'
import { LIMITS } from '../../limits'
import type { SourceSite } from '../tree/language'
import { FUNCTION_TABLE } from './library'

/** Only then does an instruction get a way round it, since what it sets is no longer surely set. */
function mayFail(instruction: Instruction): boolean {
  const expressions = [...inputsOf(instruction), ...assignmentsOf(instruction).map(([, value]) => value)]
  return partsOf(expressions).some((part) => part.kind === 'call' && FUNCTION_TABLE[part.name]?.fails)
}

function tooLarge({ file, line }: SourcePlace): ProblemError {
  const message =
    'The passages and widgets of this story are shown inside each other in too many ways to be followed.'
  return new ProblemError({ code: 'too-large', message, file, line })
}

/** An assembler that can put code off until later, so that passages which show each other need no recursion. */
export class Code extends Assembler {
  private rescue: Label | undefined
  private readonly pending: (() => void)[] = []
  private readonly closings: (() => void)[] = []
  private readonly shared = new Map<string, Label>()

  at({ file, line, passage }: SourceSite): void {
    this.place = { file, line, node: passage }
  }

  override emit(...instructions: Instruction[]): void {
    const { rescue } = this
    if (this.address > LIMITS.loweredInstructions) throw tooLarge(this.place)
    for (const each of instructions) {
      super.emit(rescue !== undefined && mayFail(each) ? { ...each, rescue } : each)
    }
  }

  jump(to: Label): void {
    this.emit({ op: 'jump', to })
  }

  call(to: Label): void {
    this.emit({ op: 'call', to, args: [], saves: [] })
  }

  /** Play goes on, but a player might go to `otherwise`, which comes to the same end. */
  guessAside(aside: 'words' | 'choices', otherwise: Label, written?: string): void {
    this.emit({ op: 'branch', test: constant(UNKNOWN), otherwise, written, aside })
  }

  /** If a function fails in what `write` emits, play goes on after it. `write` is given that label. */
  statement(site: SourceSite, write: (end: Label) => void): void {
    const { place, rescue } = this
    const end = (this.rescue = this.label())
    this.at(site)
    write(end)
    this.mark(end)
    this.place = place
    this.rescue = rescue
  }

  /** Code that stands apart from what is being written. It must not run off its end. */
  later(write: () => void, label = this.label()): Label {
    this.pending.push(this.writerAt(label, write))
    return label
  }

  /** As `later`, once for each key. */
  once(key: string, write: () => void): Label {
    return entryOf(this.shared, key, () => this.later(write))
  }

  /** As `once`, after all other code has been written. */
  last(key: string, write: () => void): Label {
    return entryOf(this.shared, key, () => {
      const label = this.label()
      this.closings.push(this.writerAt(label, write))
      return label
    })
  }

  /** For offers that only record something about the page, and are never taken. */
  nowhere(): Label {
    return this.once('nowhere', () => this.emit({ op: 'stop' }))
  }

  /** Play has come to something that is not modelled, and that may take the player anywhere. */
  abandon(message: string): void {
    this.notModelled(message)
    this.emit({ op: 'doubt', about: 'hiddenRoutes' })
  }

  notModelled(message: string): void {
    this.emit({ op: 'report', code: 'not-modelled', severity: 'warning', message: constant(message) })
  }

  override finish(): StoryProgram {
    while (this.pending.length + this.closings.length > 0) {
      for (const write of (this.pending.length > 0 ? this.pending : this.closings).splice(0)) write()
    }
    return super.finish()
  }

  private writerAt(label: Label, write: () => void): () => void {
    const { place } = this
    return () => {
      this.place = place
      this.mark(label)
      write()
    }
  }
}
