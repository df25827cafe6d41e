import { constant } from '../../../engine/story/language/assembler'
import type { GameNeeds } from '../../../engine/story/language/game-hooks'
import type { LoweredStory } from '../../../engine/story/language/lowered-story'
import type { StoryProgram } from '../../../engine/story/language/program'
import type { AnalysedInk } from '../analysed-ink'
import {
  CHOICE_RETURN,
  isBlank,
  isContainer,
  parametersOf,
  type ChoicePoint,
  type Divert,
  type InkContainer,
  type InkPart,
  type PartOf,
} from '../code/parts'
import { DECLARATIONS, type InkProgram } from '../code/program'
import { libraryFor } from '../library/library'
import { DivertTarget, valueOf, VOID } from '../library/values'
import { OPENING } from '../outline/flows'
import { BuiltIns } from './built-ins'
import { Calls } from './calls'
import { Choices, isThread } from './choices'
import { Counts } from './counts'
import { Diverts } from './diverts'
import { InkGame } from './game'
import type { Lowering } from './lowering'
import { narrow } from './narrow'
import { InkProse } from './prose'
import { InkVariables } from './variables'
import { Writer } from './writer'

export function lowerInk(
  ink: AnalysedInk,
  needs?: GameNeeds,
  { saysLabels = false } = {},
): Pick<LoweredStory, 'program' | 'library' | 'hooks'> {
  const out = new Writer({ file: ink.program.compiled.file })
  const game = new InkGame(ink, out, needs)
  const start = out.mark()
  const lowering = {
    ...ink,
    out,
    variables: new InkVariables(ink, out),
    counts: new Counts(ink.program, out),
    game,
    saysLabels,
  }
  const program = new Pass(lowering).run()
  const given = game.givenValues((name) => program.variables.findIndex((each) => each.name === name))
  const texts = new Map(Array.from(ink.map.choices.values(), ({ key, text }) => [key, text]))
  return {
    ...narrow(program, libraryFor(ink.lists), ink.lists, given),
    hooks: {
      ...game.hooks,
      start,
      roleOf: (offer) => (isThread(offer) ? 'way back' : undefined),
      textOf: (key) => texts.get(key as string)!,
    },
  }
}

/** Goes through compiled Ink once, in order, and hands each instruction to the part that knows it. */
class Pass {
  private readonly builtIns: BuiltIns
  private readonly calls: Calls
  private readonly choices: Choices
  private readonly diverts: Diverts
  private readonly prose: InkProse
  /** The addresses that later code may jump back to. */
  private readonly targets = new Set<number>()
  /** By the address of its reply. */
  private readonly points = new Map<number, ChoicePoint>()
  /** By address, the containers that are not lowered where they stand. */
  private readonly skipped = new Map<number, InkContainer>()

  constructor(private readonly lowering: Lowering) {
    this.builtIns = new BuiltIns(lowering)
    this.calls = new Calls(lowering)
    this.choices = new Choices(lowering)
    this.diverts = new Diverts(lowering)
    this.prose = new InkProse(lowering)
    const { program } = lowering
    for (const part of program.code) {
      if (part.op === 'choice') this.points.set(part.target.address, part)
      if (part.op !== 'divert' || !part.target) continue
      if (program.callsChoiceText(part.address) && isContainer(part.target))
        this.skipped.set(part.target.address, part.target)
      else if (part.target.op !== 'nothing' || !part.target.follower) this.targets.add(part.target.address)
    }
    for (const { address } of program.variableTargets.values()) this.targets.add(address)
    for (const { entry } of lowering.game.entries) this.targets.add(entry)
    const declarations = program.compiled.root.named.find(({ name }) => name === DECLARATIONS)
    if (declarations) this.skipped.set(declarations.address, declarations)
  }

  run(): StoryProgram {
    const { out, counts, program } = this.lowering
    const { root } = program.compiled
    this.placeAt(root)
    out.emit({ op: 'enter', node: OPENING, quiet: true })
    counts.stepInto(root)
    this.lowerAll(root)
    this.diverts.writeEntries()
    this.diverts.writeLandings()
    return out.finish()
  }

  private lowerAll(container: InkContainer): void {
    const { out, program } = this.lowering
    for (let address = container.address; address < container.end; address++) {
      const skipped = this.skipped.get(address)
      if (skipped && skipped !== container) {
        address = skipped.end - 1
        continue
      }
      const part = program.code[address]!
      this.placeAt(part)
      const point = this.points.get(address)
      if (point) this.choices.beginReply(point)
      // Code that nothing leads to is lowered too, for the sake of its prose.
      const isStart = this.targets.has(address) || (!out.isOpen && mayStartStatement(program, part))
      if (isStart || out.isJumpedTo(address)) out.open(address)
      this.lowering.game.markPlaces(part)
      if (!out.isOpen) continue
      if (part.op === 'divert' && part.name === CHOICE_RETURN) return
      this.lower(part)
      this.goOn(part)
    }
  }

  private placeAt(part: InkPart): void {
    const { out, map } = this.lowering
    const node = map.nodeAt(part.address)
    out.place = { ...map.placeOf(part), ...(node !== undefined && { node }) }
  }

  private goOn(part: InkPart): void {
    const { follower, address } = part
    if (!this.lowering.out.isOpen) return
    if (follower?.address === address + 1) this.lowering.counts.stepInto(follower)
    else if (follower) this.diverts.stepTo(follower)
    else if (this.calls.functionAt(part)) this.calls.return(part, constant(VOID))
    else this.choices.runOut(part)
  }

  private lower(part: InkPart): void {
    const { out, variables, lists, map } = this.lowering
    if (map.exits.get(part.address)?.isEnd) return this.choices.end(part)
    switch (part.op) {
      case 'begin-expression':
      case 'end-expression':
        out.cursor.isEvaluating = part.op === 'begin-expression'
        return
      case 'value':
        return out.push(constant(valueOf(part.value, lists)))
      case 'target':
        return out.push(constant(new DivertTarget(part.path)))
      case 'read':
        return out.push(variables.read(part.name, part))
      case 'pointer':
        return out.push(variables.pointerTo(part.name, part))
      case 'count':
        return out.push(this.builtIns.readCount(part))
      case 'operator':
        return this.builtIns.operate(part)
      case 'sequence-count':
        return out.push(this.builtIns.countPass(part))
      case 'shuffle':
        return out.push(this.builtIns.shuffle(part))
      case 'duplicate':
        out.settle()
        return out.push(out.cursor.operands.at(-1) ?? constant(0))
      case 'discard':
        return out.discard(out.pop())
      case 'assign':
        return this.assign(part)
      case 'text':
        return this.prose.text(part)
      case 'print':
        return this.prose.print(part, out.pop())
      case 'glue':
        return this.prose.glue(part)
      case 'begin-string':
        return this.prose.beginString(part)
      case 'end-string':
        return this.prose.endString()
      case 'begin-tag':
        return this.prose.beginTag()
      case 'end-tag':
        return this.prose.endTag()
      case 'divert':
        return this.divert(part)
      case 'return':
        return this.calls.return(part, out.pop())
      case 'leave-tunnel':
        return this.diverts.leaveTunnel(part)
      case 'choice':
        return this.choices.offer(part)
      case 'done':
        return this.choices.runOut(part)
      case 'end':
        return this.choices.end(part)
      case 'container':
      case 'nothing':
      case 'tag':
      case 'thread':
    }
  }

  private assign(part: PartOf<'assign'>): void {
    const { out, variables } = this.lowering
    const { container } = variables.scopeAt(part)
    // Parameters are set by the code that comes here.
    if (part.address < container.address + parametersOf(container).length) return
    const value = out.pop()
    if (part.name === CHOICE_RETURN) return
    out.settle()
    variables.assign(part, value)
  }

  private divert(divert: Divert): void {
    const { out, program } = this.lowering
    const { target, address } = divert
    if (divert.kind === 'function') return this.calls.call(divert)
    if (divert.kind === 'tunnel') {
      this.diverts.tunnel(divert)
      return this.choices.comeBackTo(divert)
    }
    if (isContainer(target) && program.callsChoiceText(address)) {
      out.forget(target.address, target.end)
      return this.lowerAll(target)
    }
    const jump = (): void => this.diverts.jump(divert)
    if (program.startsThread(address)) return this.choices.thread(divert, jump)
    const test = divert.isConditional ? out.pop() : undefined
    if (test && !isLastAlternative(divert)) out.leaveIf(test, jump)
    else jump()
  }
}

function mayStartStatement(program: InkProgram, part: InkPart): boolean {
  if (part.op !== 'text') return ['begin-expression', 'begin-tag', 'choice'].includes(part.op)
  // Play ends at the beginning of a restart tag, and its text is no prose.
  return !isBlank(part.text) && program.near(part.address, -1)?.op !== 'begin-tag'
}

/** A sequence always takes one of its alternatives, so the test for the last one cannot fail. */
function isLastAlternative({ parent, follower }: Divert): boolean {
  return follower === parent!.content.at(-1) && parent!.content[1]?.op === 'sequence-count'
}
