import type * as js from 'acorn'
import type { FunctionName } from '../tree/functions'
import { assign, call, choose, literal, sequence, variable, type TwineExpression } from '../tree/language'
import { UNKNOWN } from '../tree/values'
import { LIMITS } from '../../limits'
import { shorten, Unreadable, type PassageLowering } from '../lowering'
import { lowerChance } from './chance'
import { callLibrary, CHANGING_METHODS, isLibraryFunction, METHODS, PROPERTIES } from './library'
import { dottedName, parseExpressions, toJavaScript } from './twinescript'

interface Place {
  name: string
  path: TwineExpression[]
}

const SAME_OPERATORS = new Set(['-', '*', '/', '%', '<', '<=', '>', '>=', '==', '==='])
const READING_METHODS =
  /^(map|filter|find|findIndex|some|every|reduce|flat|sub|char|pad|repeat|replace|match|to[A-Z]|last|at$|countWith|randomMany)/

/** Lowers SugarCube's expressions. */
export class SugarCubeValues {
  /** The variable that holds the arguments of the widget being lowered. */
  widgetArguments: string | undefined
  /** For a variable that was given another's list or object, that other variable. */
  private readonly aliases = new Map<string, string>()
  /** The variables that were given the whole of another. */
  private readonly twins = new Set<string>()
  private code = ''
  /** The outermost expressions, which are run for their effect. */
  private discarded: js.AnyNode[] = []
  private depth = 0

  constructor(
    private readonly passage: PassageLowering,
    /** The properties of `setup` that passages set, and that are thus as good as variables. */
    private readonly setupNames: ReadonlySet<string>,
  ) {}

  lower(source: string): TwineExpression {
    this.code = toJavaScript(source)
    this.depth = 0
    const nodes = parseExpressions(this.code)
    this.discarded =
      nodes?.flatMap((each) => (each.type === 'SequenceExpression' ? each.expressions : each)) ?? []
    const expressions = nodes?.map((each) => this.value(each))
    if (!expressions) return this.notModelled({ start: 0, end: this.code.length })
    if (expressions.length === 0) throw new Unreadable('a value is missing')
    return expressions.length === 1 ? expressions[0]! : sequence(...expressions)
  }

  /** Notes that a variable now stands for what `value` holds, or for a part of it. */
  noteAlias(name: string, value: TwineExpression): void {
    if (value.kind === 'variable') this.twins.add(name)
    else this.twins.delete(name)
    let root = value
    while (root.kind === 'call' && (root.name === 'member' || root.name === 'pick')) root = root.args[0]!
    if (root.kind === 'variable' && root.name !== name)
      this.aliases.set(name, this.aliases.get(root.name) ?? root.name)
    else this.aliases.delete(name)
  }

  private value(node: js.AnyNode): TwineExpression {
    if (++this.depth > 2 * LIMITS.nesting) throw new Unreadable('it is too involved')
    const value =
      lowerChance(node, (part) => this.value(part)) ?? this.lowerNode(node) ?? this.notModelled(node)
    this.depth--
    return value
  }

  private values(nodes: readonly (js.AnyNode | null)[]): TwineExpression[] {
    return nodes.map((node) => (node ? this.value(node) : literal(undefined)))
  }

  private lowerNode(node: js.AnyNode): TwineExpression | undefined {
    switch (node.type) {
      case 'Literal':
        if (typeof node.value === 'string') return this.passage.text(node.value)
        return node.regex || node.bigint ? undefined : literal(node.value as number | boolean | null)
      case 'TemplateLiteral':
        return this.template(node)
      case 'Identifier':
      case 'MemberExpression':
        return this.member(node)
      case 'ChainExpression':
        return this.value(node.expression)
      case 'ArrayExpression':
        return call('list', ...this.values(node.elements))
      case 'ObjectExpression':
        if (!node.properties.every((each) => each.type === 'Property')) return undefined
        return call(
          'map',
          ...node.properties.flatMap((each) => [this.key(each.key, each.computed), this.value(each.value)]),
        )
      case 'SpreadElement':
        return { kind: 'spread', list: this.value(node.argument) }
      case 'SequenceExpression':
        return sequence(...this.values(node.expressions))
      case 'ConditionalExpression':
        return choose(this.value(node.test), this.value(node.consequent), this.value(node.alternate))
      case 'LogicalExpression':
        return this.logic(node.operator, this.value(node.left), this.value(node.right))
      case 'BinaryExpression':
        return this.operation(node.operator, this.value(node.left), this.value(node.right))
      case 'UnaryExpression':
        return this.unary(node)
      case 'UpdateExpression': {
        const step = node.operator === '++' ? 1 : -1
        // Subtracting makes a number of "5", where adding would join the two.
        const update = this.change(node.argument, (old) => call('-', old, literal(-step)))
        const isUsed = !node.prefix && !this.discarded.includes(node)
        return update && isUsed ? call('-', update, literal(step)) : update
      }
      case 'AssignmentExpression':
        return this.assignment(node)
      case 'CallExpression':
        return this.call(node)
      default:
        return undefined
    }
  }

  private template({ quasis, expressions }: js.TemplateLiteral): TwineExpression | undefined {
    if (quasis.length > LIMITS.nesting) return undefined
    const [first, ...texts] = quasis.map(({ value }) => this.passage.text(value.cooked ?? ''))
    const { passage } = this
    return texts.reduce(
      (all, text, index) => passage.joined(passage.joined(all, this.value(expressions[index]!)), text),
      first!,
    )
  }

  private key(node: js.AnyNode, computed: boolean): TwineExpression {
    return !computed && node.type === 'Identifier' ? literal(node.name) : this.value(node)
  }

  private variableOf(node: js.AnyNode): string | undefined {
    const name = dottedName(node)
    if (name === undefined) return undefined
    if (this.widgetArguments && /^[$_](args|contents)$/.test(name))
      return this.widgetArguments + name.slice(1)
    if (/^[$_][^.]+$/.test(name)) return name
    const [, store, key] = /^(State\.variables|State\.temporary|setup)\.([^.]+)$/.exec(name) ?? []
    if (store === 'setup') return this.setupNames.has(key!) ? `$${name}` : undefined
    return store && (store === 'State.variables' ? '$' : '_') + key!
  }

  private member(node: js.Identifier | js.MemberExpression): TwineExpression | undefined {
    const name = this.variableOf(node)
    if (name) return variable(name)
    const property = PROPERTIES.get(dottedName(node) ?? '')
    if (property || node.type === 'Identifier') return property
    if (/^[$_]args\.(raw|full|name)$/.test(dottedName(node) ?? '')) return undefined
    if (!this.isRootedInData(node)) return undefined
    return call('member', this.value(node.object), this.key(node.property, node.computed))
  }

  /** False for such things as `window.innerWidth`, which are better reported whole. */
  private isRootedInData(node: js.AnyNode): boolean {
    let root = node
    while (!this.variableOf(root) && (root.type === 'MemberExpression' || root.type === 'CallExpression')) {
      root = root.type === 'MemberExpression' ? root.object : root.callee
      if (isLibraryFunction(dottedName(root) ?? '')) return true
    }
    return root.type !== 'Identifier' || this.variableOf(root) !== undefined
  }

  private logic(operator: string, left: TwineExpression, right: TwineExpression): TwineExpression {
    if (operator !== '??') return { kind: operator === '&&' ? 'and' : 'or', left, right }
    return choose(call('==', this.passage.shared(left), literal(null)), right, left)
  }

  private operation(
    operator: string,
    left: TwineExpression,
    right: TwineExpression,
  ): TwineExpression | undefined {
    if (SAME_OPERATORS.has(operator)) return call(operator as FunctionName, left, right)
    if (operator === '+') return this.passage.joined(left, right)
    if (operator === 'in') return call('hasKey', left, right)
    if (operator === '**') return call('pow', left, right)
    if (operator === '!==' || operator === '!=')
      return call('not', call(operator === '!=' ? '==' : '===', left, right))
    return /^(&&|\|\||\?\?)$/.test(operator) ? this.logic(operator, left, right) : undefined
  }

  private unary({ operator, argument }: js.UnaryExpression): TwineExpression | undefined {
    if (operator === 'delete') {
      if (this.variableOf(argument) || argument.type !== 'MemberExpression')
        return this.change(argument, () => literal(undefined))
      const key = this.key(argument.property, argument.computed)
      return this.change(argument.object, (old) => call('withoutKey', old, key), true)
    }
    const value = this.value(argument)
    if (operator === '!') return call('not', value)
    if (operator === 'typeof') return call('type', value)
    if (operator === '+') return call('number', value)
    if (operator !== '-') return undefined
    return value.kind === 'value' && typeof value.value === 'number'
      ? literal(-value.value)
      : call('-', literal(0), value)
  }

  private assignment({ left, operator, right }: js.AssignmentExpression): TwineExpression | undefined {
    const value = this.value(right)
    if (operator !== '=') return this.change(left, (old) => this.operation(operator.slice(0, -1), old, value))
    const place = this.placeOf(left)
    if (place?.path.length === 0) this.noteAlias(place.name, value)
    return place && this.store(place, value, place.path.length > 0)
  }

  private placeOf(node: js.AnyNode): Place | undefined {
    const name = this.variableOf(node)
    if (name) return { name, path: [] }
    if (node.type !== 'MemberExpression' || ++this.depth > 2 * LIMITS.nesting) return undefined
    const owner = this.placeOf(node.object)
    this.depth--
    return (
      owner && {
        name: owner.name,
        path: [...owner.path, this.passage.shared(this.key(node.property, node.computed))],
      }
    )
  }

  private change(
    node: js.AnyNode,
    update: (old: TwineExpression) => TwineExpression | undefined,
    inPlace = false,
  ): TwineExpression | undefined {
    const place = this.placeOf(node)
    const value =
      place && update(place.path.reduce((owner, key) => call('member', owner, key), variable(place.name)))
    return value && this.store(place, value, inPlace || place.path.length > 0)
  }

  /** Lists and objects are copied here but shared in SugarCube, so a change in place reaches their other names. */
  private store(place: Place, value: TwineExpression, inPlace: boolean): TwineExpression {
    const original = inPlace ? (this.aliases.get(place.name) ?? place.name) : place.name
    const what = `Changing a list or an object through another name for it is not modelled.`
    const twins = [...this.twins].filter((name) => inPlace && this.aliases.get(name) === original)
    const sets = [original, ...twins].filter((name) => name !== place.name)
    if (this.widgetArguments && inPlace && original.startsWith(this.widgetArguments))
      this.passage.unmodelled(what, { escapes: true })
    else if (sets.length > 0) this.passage.unmodelled(what, { sets })
    return { kind: 'assign', ...place, value }
  }

  private call(node: js.CallExpression): TwineExpression | undefined {
    const { callee } = node
    const name = dottedName(callee) ?? ''
    if (isLibraryFunction(name)) return callLibrary(name, this.values(node.arguments), this.passage)
    if (callee.type !== 'MemberExpression' || callee.computed || !this.isRootedInData(callee.object))
      return undefined
    const { object, property } = callee
    const method = (property as js.Identifier).name
    const reading = METHODS.get(method)
    if (reading) return call(reading, ...this.values([object, ...node.arguments]))
    if (method === 'first' || method === 'last')
      return call('position', this.value(object), literal(method === 'first' ? 1 : -1))
    const changing = CHANGING_METHODS.get(method)
    if (changing) {
      const changed = this.change(object, (old) => call(changing, old, ...this.values(node.arguments)), true)
      return changed && !this.discarded.includes(node) ? this.answerOf(changing, changed) : changed
    }
    if (/^(pop|shift|pluck)$/.test(method)) return this.takeOne(object, method)
    const place = READING_METHODS.test(method) ? undefined : this.placeOf(object)
    return place && sequence(this.notModelled(node), this.store(place, literal(UNKNOWN), true))
  }

  /** What a method that changes its list gives back. */
  private answerOf(changing: FunctionName, changed: TwineExpression): TwineExpression {
    if (changing === 'reverse' || changing === 'shuffle') return changed
    if (!changing.startsWith('remove')) return call('member', changed, literal('length'))
    this.passage.unmodelled('What a deletion gives back is not modelled.', {})
    return sequence(changed, literal(UNKNOWN))
  }

  private takeOne(list: js.AnyNode, method: string): TwineExpression | undefined {
    const [index, taken] = [this.passage.story.newName(), this.passage.story.newName()]
    const removal = this.change(
      list,
      (old) => {
        const last = call('-', call('member', old, literal('length')), literal(1))
        const position =
          method === 'pluck' ? call('pick', call('keys', old)) : method === 'pop' ? last : literal(0)
        const take = assign(taken, call('member', old, variable(index)))
        return sequence(assign(index, position), take, call('removeAt', old, variable(index)))
      },
      true,
    )
    return removal && sequence(removal, variable(taken))
  }

  private notModelled({ start, end }: Pick<js.Node, 'start' | 'end'>): TwineExpression {
    // Code that starts with a brace was parsed inside brackets.
    const shift = this.code.trimStart().startsWith('{') ? 1 : 0
    const code = this.code.slice(Math.max(0, start - shift), end - shift)
    this.passage.script(
      code,
      `"${shorten(code, 50)}" is JavaScript that is not run, so its value counts as unknown.`,
    )
    return literal(UNKNOWN)
  }
}
