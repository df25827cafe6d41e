import { entryOf } from '#shared/model/collections'
import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Label, SourcePlace, Variable } from '../../../engine/story/language/program'
import { isBranching, isContainer, parametersOf, type Divert, type InkPart } from '../code/parts'
import { DivertTarget, VOID } from '../library/values'
import { isWrittenName, writtenPathOf } from '../outline/wording'
import type { Lowering } from './lowering'

/** The way into a target that a variable names. Many diverts share one. */
interface Landing {
  label: Label
  place: SourcePlace
  target: InkPart
  node: string | undefined
  args: number
}

/** Diverts and tunnels. */
export class Diverts {
  private readonly landings = new Map<string, Landing>()
  /** The arguments of a divert through a variable, on their way to a landing. */
  private readonly passed: Variable[] = []

  constructor(private readonly lowering: Lowering) {}

  jump(divert: Divert): void {
    const { out, counts, variables } = this.lowering
    if (divert.isVariable) {
      this.lowering.game.beforeDivert(divert)
      return this.jumpThrough(divert, variables.read(divert.name, divert))
    }
    if (!divert.target) return this.leadNowhere()
    out.settle()
    const args = out.popSome(parametersOf(divert.target).length)
    counts.divert(divert, divert.target)
    this.land(divert.target, this.nodeEntered(divert, divert.target), args)
  }

  /** Goes on to what follows an instruction, in the same flow. */
  stepTo(follower: InkPart): void {
    this.lowering.counts.stepInto(follower)
    this.land(follower, undefined, [], false)
  }

  tunnel(divert: Divert): void {
    const { out, variables } = this.lowering
    const target = divert.isVariable ? out.fixed(variables.read(divert.name, divert)) : undefined
    out.settle()
    const lent = out.cursor.operands.flatMap((operand) => (operand.kind === 'refer' ? operand.variable : []))
    const [start, after] = [out.label(), out.label()]
    const cleared = variables.undeclaredAt(divert).filter((variable) => !lent.includes(variable))
    out.emit(
      {
        op: 'call',
        to: start,
        args: cleared.map((variable) => [variable, constant(undefined)]),
        saves: variables.frameAt(divert).filter((variable) => !lent.includes(variable)),
      },
      { op: 'jump', to: after },
    )
    out.mark(start)
    if (target) this.jumpThrough(divert, target)
    else this.jump(divert)
    out.begin(after)
  }

  leaveTunnel(part: InkPart): void {
    const { out } = this.lowering
    out.settle()
    const onward = out.pop()
    if (onward.kind === 'value' && onward.value === VOID) {
      out.emit({ op: 'return' })
      out.isOpen = false
    } else {
      out.emit({ op: 'leave' })
      this.jumpThrough(part, onward)
    }
  }

  /** What `ChoosePathString` does, for each of the game's entries. */
  writeEntries(): void {
    const { out, game, counts, variables, map } = this.lowering
    for (const { id, container } of game.entries) {
      const label = out.label()
      game.hooks.entries.set(id, label)
      out.place = map.placeOf(container)
      out.begin(label)
      for (const variable of variables.undeclaredAt(container)) out.set(variable, constant(undefined))
      counts.passTurn()
      counts.divert(undefined, container)
      this.land(container, id, [], false)
    }
  }

  /** To be called once, after all other code. */
  writeLandings(): void {
    const { out } = this.lowering
    for (const { label, place, target, node, args } of this.landings.values()) {
      out.place = place
      out.begin(label)
      this.landByValue(
        target,
        node,
        this.lowering.variables.boxed(target, this.passed.slice(0, args).map(read)),
      )
    }
  }

  private jumpThrough(from: InkPart, value: Expression): void {
    const { out, program, functions } = this.lowering
    out.settle()
    const args = out.popSome(out.cursor.operands.length)
    const fixed = value.kind === 'value' && value.value instanceof DivertTarget && value.value.path
    const only = fixed && program.variableTargets.get(fixed)
    if (only) return this.landByValue(only, this.nodeEntered(from, only), args)
    args.forEach((arg, index) => out.set((this.passed[index] ??= out.declare()), arg))
    const cases = [...program.variableTargets]
      .filter(([, target]) => !functions.all.has(target))
      .map(([path, target]): [string, Label] => {
        const node = this.nodeEntered(from, target)
        const landing = entryOf(this.landings, [path, node, args.length].join(), () => ({
          label: out.label(),
          place: { ...this.lowering.map.placeOf(target) },
          target,
          node,
          args: args.length,
        }))
        return [path, landing.label]
      })
    out.emit({ op: 'switch', value: apply('pathOf', value), cases })
    this.leadNowhere()
  }

  /** For a target that came as a value, inkjs counts a visit to it but none to the knot around it. */
  private landByValue(target: InkPart, node: string | undefined, args: Expression[]): void {
    this.lowering.counts.stepInto(target)
    this.land(target, node, args)
  }

  private land(target: InkPart, node: string | undefined, args: Expression[], isNamed = true): void {
    const { out, variables } = this.lowering
    // Branches meet at an instruction that does nothing, and that may come before them.
    if (target.op === 'nothing' && target.follower) return this.stepTo(target.follower)
    for (const [parameter, arg] of variables.bind(target, args)) out.set(parameter, arg)
    if (node !== undefined) out.emit({ op: 'enter', node })
    const isPlace = isContainer(target) && isWrittenName(target.name) && !isBranching(target.parent!)
    out.jumpTo(target.address, isNamed && isPlace ? writtenPathOf(target) : undefined)
  }

  private nodeEntered(from: InkPart, target: InkPart): string | undefined {
    return this.lowering.map.nodeEntered(from.address, target.address)
  }

  private leadNowhere(): void {
    this.lowering.out.fail('This divert leads to no knot, stitch or label.')
    this.lowering.out.isOpen = false
  }
}
