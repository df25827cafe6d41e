import { entryOf } from '#shared/model/collections'
import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { InstructionOf, Label, OfferFilter } from '../../../engine/story/language/program'
import { isBranching, type ChoicePoint, type InkPart } from '../code/parts'
import { NOWHERE } from '../code/program'
import type { Lowering } from './lowering'

const CHOICE = constant(['choice'])
const FALLBACK = constant(['fallback'])
/** A thread is an offer of the way back to the code that started it. */
const THREAD = constant(['thread'])

export const isThread = ({ tags }: InstructionOf<'offer'>): boolean =>
  tags.kind === 'value' && THREAD.kind === 'value' && tags.value === THREAD.value

export const NOT_THREADS: OfferFilter = { without: THREAD }

/** Choices and threads, and what Ink does when it has nothing more to run. */
export class Choices {
  private readonly replies = new Map<InkPart, Label>()
  private readonly hasThreads: boolean
  private readonly hasFallbacks: boolean

  constructor(private readonly lowering: Lowering) {
    const { code } = lowering.program
    this.hasThreads = code.some(({ op }) => op === 'thread')
    this.hasFallbacks = code.some((part) => part.op === 'choice' && part.isFallback)
  }

  offer(point: ChoicePoint): void {
    const { out, map, variables, counts, saysLabels } = this.lowering
    const tests = point.hasCondition ? [out.pop()] : []
    const texts = out.popSome(point.texts)
    const taken = point.isOnce ? counts.visitsTo(point.target) : undefined
    if (taken !== undefined) tests.push(apply('!', read(taken)))
    const skip = out.label()
    for (const test of tests) out.emit({ op: 'branch', test, otherwise: skip })
    const choice = point.isFallback ? undefined : map.choiceAt(point)
    if (saysLabels && choice && texts.length > 0) {
      const value = texts.reduce((start, rest) => apply('+', start, rest))
      out.emit({ op: 'say', value, apart: true, words: 0, isLabel: true })
    }
    out.emit({
      op: 'offer',
      to: this.replyTo(point),
      tags: choice ? CHOICE : FALLBACK,
      captures: variables.frameAt(point),
      ...(choice && { choice: constant(choice.key), node: choice.menu, label: choice.text }),
    })
    out.mark(skip)
  }

  /** What happens between the taking of a choice and its reply. */
  beginReply(point: ChoicePoint): void {
    const { out, program, counts } = this.lowering
    out.begin(this.replyTo(point))
    out.emit({ op: 'withdraw', among: {} })
    this.comeBackTo(point)
    if (!point.isFallback) counts.passTurn()
    counts.divert(program.near(point.address, -1), point.target)
  }

  /** `run` writes the divert that starts the thread. */
  thread(divert: InkPart, run: () => void): void {
    const { out, variables } = this.lowering
    const resume = out.label()
    out.settle()
    out.emit({ op: 'offer', to: resume, tags: THREAD, captures: variables.frameAt(divert) })
    run()
    out.begin(resume)
    this.comeBackTo(divert)
  }

  /** Play is in the flow of `part` again, which is no new visit to it. */
  comeBackTo(part: InkPart): void {
    const flow = this.lowering.map.flowAt(part.address)
    if (flow) this.lowering.out.emit({ op: 'enter', node: flow.id, quiet: true })
  }

  end(part: InkPart): void {
    const { out, map } = this.lowering
    const exit = map.exits.get(part.address)
    if (exit) out.emit({ op: 'enter', node: exit.node }, { op: 'end', ending: exit.ending })
    else this.stop(part)
    out.isOpen = false
  }

  /** At a DONE, or after the last instruction: back from a thread, or on by a choice, or else play is over. */
  runOut(last: InkPart): void {
    const { out } = this.lowering
    if (this.hasThreads) out.emit({ op: 'take', among: { with: THREAD }, index: constant(-1) })
    const among = { with: CHOICE }
    out.when({ kind: 'offered', among }, () => out.emit({ op: 'ask', among }))
    if (this.hasFallbacks) out.emit({ op: 'take', among: { with: FALLBACK }, index: constant(0) })
    this.end(last)
  }

  private replyTo(point: ChoicePoint): Label {
    return entryOf(this.replies, point, () => this.lowering.out.label())
  }

  /** The blame goes to the choices that have run out, if there are any, or else to the last line that was played. */
  private stop(last: InkPart): void {
    const { out, map, program } = this.lowering
    const before: InkPart[] = []
    for (let at = last.address; at !== NOWHERE; at = program.previous(at)) before.push(program.code[at]!)
    const point = before.map((part) => this.choiceShownBy(part)).find(Boolean)
    const place = point ? map.placeOfMenu(map.choiceAt(point).menu) : map.placeOf(lastWritten(before) ?? last)
    out.place = { ...out.place, ...place }
    if (point) out.emit({ op: 'enter', node: map.choiceAt(point).menu, quiet: true })
    out.emit({ op: 'stop' })
  }

  /** A choice that this instruction may offer: itself, or one in the branch or thread that it leads to. */
  private choiceShownBy(part: InkPart): ChoicePoint | undefined {
    const { program } = this.lowering
    const isShown = (each: InkPart): each is ChoicePoint => each.op === 'choice' && !each.isFallback
    if (isShown(part)) return part
    if (part.op !== 'divert' || part.target?.op !== 'container') return undefined
    const comesBack = program.startsThread(part.address) || isBranching(part.parent!)
    return comesBack ? program.within(part.target).find(isShown) : undefined
  }
}

/** What the compiler adds takes the line of its knot or weave, which says less. */
function lastWritten(backwards: readonly InkPart[]): InkPart | undefined {
  const written = backwards.filter((part) => part.written)
  return written.reduce<InkPart | undefined>(
    (last, part) =>
      !last || (part.written!.file === last.written!.file && part.written!.line > last.written!.line)
        ? part
        : last,
    undefined,
  )
}
