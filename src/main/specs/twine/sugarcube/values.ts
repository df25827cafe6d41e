import type * as js from 'acorn'
import { LIMITS } from '../../limits'
import { failure, rollsDice } from '../guards'
import type { PassageLowering } from '../passage-lowering'
import { Unreadable } from '../scanner'
import type { FunctionName } from '../tree/functions'
import { assign, call, choose, literal, sequence, variable, type TwineExpression } from '../tree/language'
import { ANY_TYPE, COLLECTION, TYPE, type Types } from '../tree/types'
import { UNKNOWN } from '../tree/values'
import { shorten } from '../wording'
import { lowerChance } from './chance'
import { callLibrary, CHANGING_METHODS, isLibraryFunction, METHODS, OWNERS, PROPERTIES } from './library'
import { Sharing } from './sharing'
import { dottedName, Malformed, parseExpressions, toJavaScript } from './twinescript'

interface Place {
  name: string
  path: TwineExpression[]
}

const SOMETHING = ANY_TYPE & ~TYPE.nothing
const SAME_OPERATORS = new Set(['-', '*', '/', '%', '<', '<=', '>', '>=', '==', '==='])
const READING_METHODS =
  /^(map|filter|find|findIndex|some|every|reduce|flat|sub|char|pad|repeat|replace|match|to[A-Z]|last|at$|countWith|randomMany)/

/** Lowers SugarCube's expressions. */
export class SugarCubeValues {
  /** The variable that holds the arguments of the widget being lowered. */
  widgetArguments: string | undefined
  private readonly sharing: Sharing
  private code = ''
  /** The outermost expressions, which are run for their effect. */
  private discarded: js.AnyNode[] = []
  private depth = 0
  private isLenient = false

  constructor(
    private readonly passage: PassageLowering,
    /** The properties of `setup` that passages set, and that are thus as good as variables. */
    private readonly setupNames: ReadonlySet<string>,
  ) {
    this.sharing = new Sharing(passage)
  }

  lower(source: string): TwineExpression {
    const { passage } = this
    this.code = toJavaScript(source, !passage.story.isFrom('2.37'))
    if (this.code !== toJavaScript(source))
      passage.badMarkup(
        'warning',
        'Since SugarCube 2.37, "is not" no longer means "isnot". Write it as one word.',
      )
    try {
      return this.lowerCode()
    } catch (error) {
      if (!(error instanceof Malformed)) throw error
      const code = shorten(source, 80)
      return failure(code, `SugarCube cannot read "${code}".`)
    }
  }

  /** As `lower` does, but what is looked up in nothing is undefined, as it is for a variable in prose. */
  lowerLeniently(source: string): TwineExpression {
    this.isLenient = true
    try {
      return this.lower(source)
    } finally {
      this.isLenient = false
    }
  }

  private lowerCode(): TwineExpression {
    this.depth = 0
    const nodes = parseExpressions(this.code)
    this.discarded =
      nodes?.flatMap((each) => (each.type === 'SequenceExpression' ? each.expressions : each)) ?? []
    const expressions = nodes?.map((each) => this.value(each))
    if (!expressions) return this.notModelled({ start: 0, end: this.code.length })
    if (expressions.length === 0) throw new Unreadable('a value is missing')
    return expressions.length === 1 ? expressions[0]! : sequence(...expressions)
  }

  private sourceOf({ start, end }: Pick<js.Node, 'start' | 'end'>): string {
    // Code that starts with a brace was parsed inside brackets.
    const shift = this.code.trimStart().startsWith('{') ? 1 : 0
    return this.code.slice(Math.max(0, start - shift), end - shift)
  }

  private typed(node: js.AnyNode, types: Types, need: string, value = this.value(node)): TwineExpression {
    return this.isLenient
      ? value
      : this.passage.guards.expect(value, types, shorten(this.sourceOf(node), 80), need)
  }

  /** The value that a method is called on. The story's JavaScript may have given the method to other types. */
  private ownerOf(node: js.AnyNode, method: string, value?: TwineExpression): TwineExpression {
    const { story } = this.passage
    const isAdded = story.scripts.mentions('prototype') && story.scripts.mentions(method)
    const isGone = method === 'contains' && story.isFrom('2.37')
    const types = isAdded ? SOMETHING : isGone ? 0 : (OWNERS.get(method) ?? SOMETHING)
    return this.typed(
      node,
      types,
      isGone ? 'SugarCube 2.37 has .includes() in place of .contains()' : `that has no .${method}()`,
      value,
    )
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
        return this.optional(node.expression)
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

  private optional(node: js.AnyNode): TwineExpression {
    const { isLenient } = this
    this.isLenient = true
    const value = this.value(node)
    this.isLenient = isLenient
    return value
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
    const owner = this.typed(node.object, SOMETHING, 'a property can only be read from something that exists')
    return call('member', owner, this.key(node.property, node.computed))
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
      return this.change(argument.object, (old) => call('withoutKey', old, key), 'valueOf')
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
    return place && this.store(left, place, value)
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

  /** `method` is set if the value is changed in place, and not given way to another. */
  private change(
    node: js.AnyNode,
    update: (old: TwineExpression) => TwineExpression | undefined,
    method?: string,
  ): TwineExpression | undefined {
    const found = this.placeOf(node)
    if (!found) return undefined
    const rolls: TwineExpression[] = []
    const path = found.path.map((key) => {
      if (!rollsDice(key)) return key
      const name = this.passage.story.newName()
      rolls.push(assign(name, key))
      return variable(name)
    })
    const place = { ...found, path }
    const old = valueAt(place)
    const value = update(method === undefined ? old : this.ownerOf(node, method, old))
    const stored = value && this.store(node, place, value, method !== undefined)
    return stored && rolls.length > 0 ? sequence(...rolls, stored) : stored
  }

  private store(node: js.AnyNode, place: Place, value: TwineExpression, inPlace = false): TwineExpression {
    const { name, path } = place
    const change: TwineExpression = { kind: 'assign', name, path, value }
    if (inPlace) return this.sharing.around(name, valueAt(place), change)
    if (node.type !== 'MemberExpression' || path.length === 0) return change
    const owner = valueAt({ name, path: path.slice(0, -1) })
    if (rollsDice(owner)) return change
    const checked = this.typed(
      node.object,
      COLLECTION,
      'only an object or an array can be given a property',
      owner,
    )
    return this.sharing.around(name, owner, checked === owner ? change : sequence(checked, change))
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
    if (reading) return call(reading, this.ownerOf(object, method), ...this.values(node.arguments))
    if (method === 'first' || method === 'last')
      return call('position', this.ownerOf(object, method), literal(method === 'first' ? 1 : -1))
    const changing = CHANGING_METHODS.get(method)
    if (changing) {
      const changed = this.change(
        object,
        (old) => call(changing, old, ...this.values(node.arguments)),
        method,
      )
      return changed && !this.discarded.includes(node) ? this.answerOf(changing, changed) : changed
    }
    if (/^(pop|shift|pluck)$/.test(method)) return this.takeOne(object, method)
    const place = READING_METHODS.test(method) ? undefined : this.placeOf(object)
    return place && sequence(this.notModelled(node), this.store(object, place, literal(UNKNOWN), true))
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
      method,
    )
    return removal && sequence(removal, variable(taken))
  }

  private notModelled(node: Pick<js.Node, 'start' | 'end'>): TwineExpression {
    const code = this.sourceOf(node)
    this.passage.script(
      code,
      `"${shorten(code, 50)}" is JavaScript that is not run, so its value counts as unknown.`,
    )
    return literal(UNKNOWN)
  }
}

function valueAt({ name, path }: Place): TwineExpression {
  return path.reduce((owner, key) => call('member', owner, key), variable(name))
}
