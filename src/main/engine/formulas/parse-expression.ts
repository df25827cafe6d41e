import type { AnyNode, CallExpression, MemberExpression } from 'acorn'
import type { Output } from '#shared/model/game/inputs'
import type { Knob } from '#shared/model/game/knobs'
import { suggestName } from '#shared/model/nearest-name'
import type { FormulaExpression } from './formula'
import type { FormulaSyntax } from './syntax'

export interface FormulaNames {
  outputs: readonly Output[]
  knobs: readonly Knob[]
  /** Whether some play could give an output that is not among `outputs`, as a script's can. */
  mayGive?: (name: string) => boolean
}

type Applied = Extract<FormulaExpression, { kind: 'apply' }>['operator']

const BINARY = new Map<string, Applied>([
  ...(['+', '-', '*', '/', '%', '<', '<=', '>', '>=', '==', '!=', '&&', '||', '??'] as const).map(
    (each) => [each, each] as const,
  ),
  ['===', '=='],
  ['!==', '!='],
])
const FUNCTIONS = ['min', 'max', 'abs', 'floor', 'ceil', 'round', 'sum'] as const satisfies Applied[]

/** Reads what stands inside an aggregate: a value of one play. */
export class ExpressionParser {
  constructor(
    private readonly syntax: FormulaSyntax,
    private readonly names: FormulaNames,
  ) {}

  parse(node: AnyNode): FormulaExpression {
    const { syntax } = this
    switch (node.type) {
      case 'ParenthesizedExpression':
      case 'ChainExpression':
        return this.parse(node.expression)
      case 'Literal':
        if (node.regex || node.bigint) break
        return {
          ...this.spelling(node),
          kind: 'constant',
          value: syntax.numberOf(node) ?? (node.value as string | boolean | null),
        }
      case 'Identifier':
        return this.named(node)
      case 'MemberExpression':
        return this.knob(node) ?? this.member(node)
      case 'CallExpression':
        return this.call(node)
      case 'ConditionalExpression':
        return this.apply(node, '?:', [node.test, node.consequent, node.alternate])
      case 'UnaryExpression':
        if (node.operator === '!' || node.operator === '-')
          return this.apply(node, node.operator, [node.argument])
        break
      case 'BinaryExpression':
      case 'LogicalExpression':
        if (BINARY.has(node.operator))
          return this.apply(node, BINARY.get(node.operator)!, [node.left, node.right])
        break
      case 'AssignmentExpression':
        return syntax.refuse(
          node,
          'formula-syntax',
          'A formula cannot set anything.',
          'To compare, write == in place of =.',
        )
      default:
    }
    return syntax.refuseSyntax(node.start)
  }

  /** An output wins over a parameter of the same name. */
  private named(node: AnyNode): FormulaExpression {
    const name = this.syntax.textOf(node)
    const outputs = this.names.outputs.map((each) => each.name)
    const output = { ...this.spelling(node), kind: 'output', name } as const
    if (outputs.includes(name)) return output
    const found = this.knob(node) ?? (this.names.mayGive?.(name) ? output : undefined)
    return (
      found ??
      this.syntax.refuse(
        node,
        'formula-unknown-output',
        `No play returns an output "${name}".`,
        suggestName(name, outputs),
      )
    )
  }

  private knob(node: AnyNode): FormulaExpression | undefined {
    const path = this.syntax.pathOf(node)
    const knob = this.names.knobs.find(({ name }) => name === path)
    return knob && { ...this.spelling(node), kind: 'knob', name: path, value: knob.value }
  }

  private member(node: MemberExpression): FormulaExpression {
    if (node.computed && node.property.type !== 'Literal') this.syntax.refuseSyntax(node.property.start)
    return {
      ...this.spelling(node),
      kind: 'member',
      owner: this.parse(node.object),
      key: this.syntax.keyOf(node.property),
    }
  }

  private call(node: CallExpression): FormulaExpression {
    const { syntax } = this
    const { callee, arguments: given } = node
    const isIncludes = callee.type === 'MemberExpression' && syntax.keyOf(callee.property) === 'includes'
    const name = isIncludes ? 'includes' : FUNCTIONS.find((each) => each === syntax.calleeOf(callee))
    if (!name) {
      const hint = `Here a formula sees one play at a time, and may use ${FUNCTIONS.join(', ')}, list.length and list.includes(x).`
      return syntax.refuse(
        node,
        'formula-unknown-name',
        `There is no function "${syntax.textOf(callee)}" for one play.`,
        hint,
      )
    }
    const takesMany = name === 'min' || name === 'max'
    if (
      given.length === 0 ||
      (given.length > 1 && !takesMany) ||
      syntax.clausesOf(given).plain.length < given.length
    ) {
      syntax.refuse(node, 'formula-arguments', `${name} takes one argument${takesMany ? ' or more' : ''}.`)
    }
    return this.apply(node, name, isIncludes ? [callee.object, ...given] : given)
  }

  private apply(node: AnyNode, operator: Applied, operands: AnyNode[]): FormulaExpression {
    const parsed = operands.map((operand) =>
      this.parse(operand.type === 'SpreadElement' ? operand.argument : operand),
    )
    return { ...this.spelling(node), kind: 'apply', operator, operands: parsed }
  }

  private spelling(node: AnyNode): Pick<FormulaExpression, 'text' | 'place'> {
    return { text: this.syntax.textOf(node), place: this.syntax.placeOf(node) }
  }
}
