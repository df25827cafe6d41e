import { entryOf } from '#shared/model/collections'
import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Variable } from '../../../engine/story/language/program'
import { isOperator, type InkPart, type PartOf } from '../code/parts'
import { DivertTarget, VOID } from '../library/values'
import { NOT_THREADS } from './choices'
import { plusOne } from './counts'
import type { Lowering } from './lowering'

const NOT_COUNTED = 'This count was left out when the story was compiled. Compile it with all visits counted.'

/** Operators, Ink's own functions, and the counting and shuffling of sequences. */
export class BuiltIns {
  /** The generator of inkjs, in a story that calls SEED_RANDOM. The seed is undefined until then. */
  private readonly generator: { seed: Variable; previous: Variable } | undefined
  /** By instruction, since the text of a choice is lowered twice. */
  private readonly memories = new Map<InkPart, Variable>()

  constructor(private readonly lowering: Lowering) {
    const { program, out } = lowering
    if (program.uses('SEED_RANDOM'))
      this.generator = { seed: out.declare(), previous: out.declare({ initial: constant(0) }) }
  }

  operate(part: PartOf<'operator'>): void {
    const { out } = this.lowering
    out.push(this.resultOf(part, out.popSome(part.operands)))
  }

  readCount({ target }: PartOf<'count'>): Expression {
    return countIn(this.lowering.counts.visitsTo(target))
  }

  /** How often a sequence has been passed before, counted only as far as it can tell. */
  countPass(part: InkPart): Expression {
    const { program, out } = this.lowering
    const count = entryOf(this.memories, part, () =>
      out.declare({ initial: constant(0), description: 'passes through this sequence' }),
    )
    const [length, use] = [program.near(part.address, 1), program.near(part.address, 2)]
    const limit = length?.op === 'value' && length.value.type === 'plain' && constant(length.value.value)
    const before = out.fixed(read(count))
    const isBounded = limit && use?.op === 'operator' && isOperator(use, 'MIN', '%')
    out.set(count, isBounded ? apply(use.name, plusOne(count), limit) : plusOne(count))
    return before
  }

  shuffle(part: InkPart): Expression {
    const { out } = this.lowering
    const [count, length] = out.popSome(2) as [Expression, Expression]
    const dealt = entryOf(this.memories, part, () => out.declare({ initial: constant('') }))
    const pathSum = part.parent!.path.split('').reduce((sum, letter) => sum + letter.charCodeAt(0), 0)
    return this.draw(
      (result) => {
        out.set(result, apply('deal', read(dealt), length))
        out.set(dealt, apply('dealtWith', read(dealt), length, read(result)))
      },
      (result, seed) =>
        out.set(result, apply('seededDeal', apply('+', seed, constant(pathSum)), count, length)),
    )
  }

  private resultOf(part: PartOf<'operator'>, args: Expression[]): Expression {
    const { out, counts } = this.lowering
    const { generator } = this
    switch (part.name) {
      case 'CHOICE_COUNT':
        return { kind: 'offered', among: NOT_THREADS }
      case 'TURNS':
        return read(counts.turns)
      case 'READ_COUNT':
        return this.countOf(part, args[0]!, (container) => counts.visitsTo(container))
      case 'TURNS_SINCE':
        return this.countOf(part, args[0]!, (container) => counts.turnsSince(container))
      case 'SEED_RANDOM':
        out.settle()
        out.set(generator!.seed, apply(part.name, ...args))
        out.set(generator!.previous, constant(0))
        return constant(VOID)
      case 'RANDOM':
      case 'LIST_RANDOM':
        return generator ? this.maybeSeeded(part.name, args, generator.previous) : apply(part.name, ...args)
      default:
        return apply(part.name, ...args)
    }
  }

  private countOf(
    part: InkPart,
    target: Expression,
    find: (container: InkPart) => Variable | undefined,
  ): Expression {
    const { out, counts } = this.lowering
    const containers = counts.askedAbout(part)
    if (target.kind === 'value' && target.value instanceof DivertTarget)
      return countIn(containers[0] && find(containers[0]))
    out.settle()
    const [result, done] = [out.spill(), out.label()]
    const cases = containers.map((container) => ({ container, label: out.label() }))
    out.emit({
      op: 'switch',
      value: apply('pathOf', target),
      cases: cases.map(({ container, label }) => [container.path, label]),
    })
    out.fail(NOT_COUNTED)
    for (const { container, label } of cases) {
      out.mark(label)
      out.set(result, countIn(find(container)))
      out.emit({ op: 'jump', to: done })
    }
    out.mark(done)
    return read(result)
  }

  private maybeSeeded(name: string, operands: Expression[], previous: Variable): Expression {
    const { out } = this.lowering
    out.settle()
    const args = operands.map((operand) => out.fixed(operand))
    return this.draw(
      (result) => out.set(result, apply(name, ...args)),
      (result, seed) => {
        const advance = (): void => out.set(previous, apply('nextSeeded', seed, read(previous)))
        // An empty list draws nothing.
        if (name === 'RANDOM') advance()
        else out.when(args[0]!, advance)
        out.set(result, apply(`seeded${name}`, read(previous), ...args))
      },
    )
  }

  private draw(
    byDice: (result: Variable) => void,
    bySeed: (result: Variable, seed: Expression) => void,
  ): Expression {
    const { out } = this.lowering
    out.settle()
    const result = out.spill()
    const seed = this.generator && read(this.generator.seed)
    if (!seed) byDice(result)
    else
      out.when(
        apply('isSet', seed),
        () => bySeed(result, seed),
        () => byDice(result),
      )
    return read(result)
  }
}

function countIn(variable: Variable | undefined): Expression {
  return variable === undefined ? apply('fail', constant(NOT_COUNTED)) : read(variable)
}
