import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression } from '../../../engine/story/language/program'
import { UNKNOWN } from '../../../engine/story/language/values'
import { isVisits, PAGE, type TwineExpression } from '../tree/language'
import type { PassageMap } from '../tree/passage-map'
import { partsOf } from '../tree/walk'
import type { Code } from './code'
import { spreadName } from './library'
import type { Variables } from './variables'

type ExpressionOf<Kind> = Extract<TwineExpression, { kind: Kind }>

export const isUnknown = (value: Expression): Expression => apply('isUnknown', value)

const assignmentsIn = (expression: TwineExpression): ExpressionOf<'assign'>[] =>
  partsOf(expression).filter((part) => part.kind === 'assign')
const hasEffects = (expression: TwineExpression): boolean => assignmentsIn(expression).length > 0

/** Lowers expressions. What one sets is emitted as instructions, ahead of the code that uses its value. */
export class Expressions {
  /** The variables that may hold a form field's value before it is picked. */
  private readonly fields: Set<string>

  constructor(
    private readonly code: Code,
    private readonly variables: Variables,
    private readonly map: PassageMap,
  ) {
    this.fields = new Set(
      map.statements.flatMap((each) => (each.kind === 'input' && each.options ? [each.name] : [])),
    )
  }

  value(expression: TwineExpression): Expression {
    switch (expression.kind) {
      case 'value':
        return constant(expression.value)
      case 'variable':
        return expression.name === PAGE.name ? read(this.variables.page) : this.read(expression.name)
      case 'spread':
        return this.value(expression.list)
      case 'sequence': {
        const last = expression.steps.at(-1)
        for (const step of expression.steps.slice(0, -1)) this.run(step)
        return last ? this.value(last) : constant(undefined)
      }
      case 'call':
        return this.call(expression)
      case 'choose':
        return this.choose(expression)
      case 'and':
      case 'or':
        return this.junction(expression)
      case 'assign':
        return this.assign(expression, true)
    }
  }

  /** As `value`, for what may be kept and later name the way back. */
  name(expression: TwineExpression): Expression {
    if (expression.kind === 'variable') return this.read(expression.name)
    if (expression.kind !== 'choose' || hasEffects(expression)) return this.value(expression)
    const { test, yes, no } = expression
    return { kind: 'choose', test: this.value(test), yes: this.name(yes), no: this.name(no) }
  }

  /** For its effects alone, among which are its errors. */
  run(expression: TwineExpression): void {
    if (expression.kind === 'assign') this.assign(expression, false)
    else if (expression.kind === 'sequence') for (const step of expression.steps) this.run(step)
    else this.settled(this.value(expression))
  }

  /** A value that can be used twice, with its dice rolled once. */
  settled(value: Expression): Expression {
    return value.kind === 'variable' ? value : this.kept(value)
  }

  read(name: string): Expression {
    if (this.map.program.scripted.has(name)) return constant(UNKNOWN)
    const variable = this.variables.named(name)
    if (this.fields.has(name))
      this.code.emit({ op: 'set', variable, value: apply('pickField', read(variable)) })
    return read(variable)
  }

  set(name: string, value: Expression): void {
    this.code.emit({ op: 'set', variable: this.variables.named(name), value })
  }

  /** A value that later assignments leave as it is. */
  private kept(value: Expression): Expression {
    if (value.kind === 'value') return value
    const variable = this.variables.fresh()
    this.code.emit({ op: 'set', variable, value })
    return read(variable)
  }

  private inOrder(expressions: readonly TwineExpression[]): Expression[] {
    const lastEffect = expressions.findLastIndex(hasEffects)
    return expressions.map((each, index) =>
      index < lastEffect ? this.kept(this.value(each)) : this.value(each),
    )
  }

  private call({ name, args: written }: ExpressionOf<'call'>): Expression {
    const args = this.inOrder(written)
    if (written.some(({ kind }) => kind === 'spread')) {
      const lists = args.map((arg, index) =>
        apply(written[index]!.kind === 'spread' ? 'spread' : 'tuple', arg),
      )
      return { kind: 'call', name: spreadName(name), args: lists }
    }
    // In pairs, the machine can tell when counts of visits have passed every number that they are compared with.
    const countsVisits =
      written.length > 0 && written.every((arg) => arg.kind === 'variable' && isVisits(arg.name))
    if (countsVisits && (name === 'sum' || name === 'min')) return inPairs(name === 'sum' ? '+' : name, args)
    return { kind: 'call', name, args }
  }

  private choose({ test: written, yes, no }: ExpressionOf<'choose'>): Expression {
    const test = this.value(written)
    if (!hasEffects(yes) && !hasEffects(no))
      return { kind: 'choose', test, yes: this.value(yes), no: this.value(no) }
    return this.fork(
      this.settled(test),
      [yes, no],
      () => this.value(yes),
      () => this.value(no),
    )
  }

  private junction({ kind, left: first, right }: ExpressionOf<'and' | 'or'>): Expression {
    if (!hasEffects(right)) return { kind, left: this.value(first), right: this.value(right) }
    const left = this.settled(this.value(first))
    const [stop, goOn] = [(): Expression => left, (): Expression => this.value(right)]
    return kind === 'and' ? this.fork(left, [right], goOn, stop) : this.fork(left, [right], stop, goOn)
  }

  /** If the test is unknown, so is all that the `sides` may set. */
  private fork(
    test: Expression,
    sides: readonly TwineExpression[],
    yes: () => Expression,
    no: () => Expression,
  ): Expression {
    const { code } = this
    const variable = this.variables.fresh()
    const give = (value: Expression): void => code.emit({ op: 'set', variable, value })
    code.when(
      isUnknown(test),
      () => {
        for (const { name } of sides.flatMap(assignmentsIn)) this.set(name, constant(UNKNOWN))
        give(constant(UNKNOWN))
      },
      () =>
        code.when(
          test,
          () => give(yes()),
          () => give(no()),
        ),
    )
    return read(variable)
  }

  private assign(
    { name, path, value, oneBased = false }: ExpressionOf<'assign'>,
    isUsed: boolean,
  ): Expression {
    if (path.length === 0) {
      this.set(name, this.name(value))
      return read(this.variables.named(name))
    }
    const keys = this.inOrder([...path, value])
    const member = isUsed ? this.kept(keys.pop()!) : keys.pop()!
    this.set(name, apply('withMember', this.read(name), member, constant(oneBased), ...keys))
    return member
  }
}

function inPairs(name: string, args: readonly Expression[]): Expression {
  if (args.length === 1) return args[0]!
  const half = args.length >> 1
  return apply(name, inPairs(name, args.slice(0, half)), inPairs(name, args.slice(half)))
}
