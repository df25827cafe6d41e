import type { FunctionName } from '../tree/functions'
import {
  call,
  choose,
  literal,
  OWN_VISITS,
  PAGE,
  TURNS,
  variable,
  visitsTo,
  type TwineExpression,
} from '../tree/language'
import { UNKNOWN } from '../tree/values'
import { LIMITS } from '../../limits'
import { shorten, Unreadable, type PassageLowering } from '../lowering'
import { variablesIn } from '../scripts'
import { CONDITIONS, DEFERRING, FUNCTION_MACROS, LINKS, MAY_NAVIGATE, STYLES } from './macro-names'
import { isComparison, type Macro, type Syntax } from './syntax'

type Infix = Extract<Syntax, { type: 'infix' }>

const TYPE_NAMES = new Map([
  ['str', 'string'],
  ['string', 'string'],
  ['num', 'number'],
  ['number', 'number'],
  ['bool', 'boolean'],
  ['boolean', 'boolean'],
])
const COLOUR =
  /^(#\w+|red|orange|yellow|lime|green|cyan|aqua|blue|navy|purple|magenta|fuchsia|white|black|gr[ae]y|transparent)$/
const ORDINAL = /^(?:(\d+)(?:st|nd|rd|th))?(last)?$/i

const not = (value: TwineExpression): TwineExpression => call('not', value)
const isMacro = (syntax: Syntax, name: string): boolean =>
  syntax.type === 'macro' && syntax.name === name && syntax.args.length === 0
const isFixed = ({ type }: Syntax): boolean => type === 'text' || type === 'number'

/** Lowers Harlowe's expressions. */
export class HarloweValues {
  /** What "it" stands for: the variable being set, or the left side of the last comparison. */
  private it: Syntax | undefined

  constructor(
    private readonly passage: PassageLowering,
    private readonly lowerCommand: (command: Macro) => void,
  ) {}

  sourceOf({ start, end }: Pick<Syntax, 'start' | 'end'>): string {
    return shorten(this.passage.source.text.slice(start, end), 200)
  }

  lower(syntax: Syntax | undefined): TwineExpression {
    if (!syntax) throw new Unreadable('a value is missing')
    switch (syntax.type) {
      case 'number':
        return literal(syntax.value)
      case 'text':
      case 'code':
        return this.passage.text(syntax.value)
      case 'variable':
        return variable(syntax.value)
      case 'word':
        return this.word(syntax.value.toLowerCase())
      case 'macro':
        return this.macro(syntax)
      case 'infix':
        return this.infix(syntax)
      case 'prefix':
        if (syntax.operator === '...') return { kind: 'spread', list: this.lower(syntax.operand) }
        if (syntax.operator === 'not') return not(this.lower(syntax.operand))
        if (syntax.operator === '+') return this.lower(syntax.operand)
        if (syntax.operator !== '-') break
        if (syntax.operand.type === 'number') return literal(-syntax.operand.value)
        return call('-', literal(0), this.lower(syntax.operand))
      case 'method':
        if (syntax.name === 'length') return call('member', this.lower(syntax.owner), literal('length'))
        if (syntax.name === '[]') return call('member', ...this.all([syntax.owner, ...syntax.args]))
        if (syntax.name === 'join') return call('join', ...this.all([syntax.owner, ...syntax.args]))
        break
      case 'hook-name':
    }
    return this.passage.unknown(`"${shorten(this.sourceOf(syntax), 40)}"`)
  }

  all(list: readonly Syntax[]): TwineExpression[] {
    return list.map((each) => this.lower(each))
  }

  /** `$a to 1`, `1 into $a` or `$a += 1`. */
  assignment(syntax: Syntax): TwineExpression {
    if (syntax.type !== 'infix' || !/^(to|into|[-+*/]?=)$/.test(syntax.operator))
      throw new Unreadable('"to" is missing')
    const { operator, left, right } = syntax
    const [target, source] = operator === 'into' ? [right, left] : [left, right]
    const place = this.placeOf(target)
    this.it = target
    const value = /^.=$/.test(operator)
      ? call(operator[0] as FunctionName, this.lower(target), this.lower(source))
      : this.lower(source)
    return { kind: 'assign', ...place, value, oneBased: true }
  }

  placeOf(syntax: Syntax): { name: string; path: TwineExpression[] } {
    if (syntax.type === 'variable') return { name: syntax.value, path: [] }
    const access = accessOf(syntax)
    if (!access) throw new Unreadable('only a variable can be set')
    const { name, path } = this.placeOf(access.owner)
    return { name, path: [...path, this.key(access.key)] }
  }

  private word(word: string): TwineExpression {
    if (word === 'true' || word === 'false') return literal(word === 'true')
    if (word === 'visit' || word === 'visits') return variable(OWN_VISITS + this.passage.source.name)
    if (word === 'turn' || word === 'turns') return variable(TURNS)
    if (COLOUR.test(word)) return literal(word)
    if (word !== 'it' || !this.it) return this.passage.unknown(`"${word}"`)
    const { it } = this
    this.it = undefined
    const value = this.passage.shared(this.lower(it))
    this.it = it
    return value
  }

  private key(syntax: Syntax): TwineExpression {
    if (syntax.type !== 'word') return this.lower(syntax)
    const [isOrdinal, position = '1', fromEnd] = ORDINAL.exec(syntax.value) ?? []
    if (isOrdinal) return literal(fromEnd ? -Number(position) : Number(position))
    const isSeveral = /^(\d|lastto|(any|some|all|start|end)$)/.test(syntax.value)
    return isSeveral ? this.passage.unknown(`"${syntax.value}"`) : literal(syntax.value)
  }

  private infix(syntax: Infix): TwineExpression {
    const { operator, left, right } = syntax
    const access = accessOf(syntax)
    if (access) return this.access(access.owner, access.key)
    if (operator === 'and' || operator === 'or') return this.logic(operator, left, right)
    if (isComparison(operator)) return this.comparison(operator, left, right)
    if (operator === '+') return this.passage.joined(this.lower(left), this.lower(right))
    if (/^[-*/%]$/.test(operator)) return call(operator as FunctionName, this.lower(left), this.lower(right))
    return this.passage.unknown(`"${operator}"`)
  }

  private access(owner: Syntax, key: Syntax): TwineExpression {
    const word = key.type === 'word' ? key.value : undefined
    if (isMacro(owner, 'history') && word === 'last') return variable(PAGE.previous)
    if (isMacro(owner, 'history') && word === 'length') return call('-', variable(TURNS), literal(1))
    if (isMacro(owner, 'passage') && (word === 'name' || word === 'tags')) return variable(PAGE[word])
    return word === 'random'
      ? call('pick', this.lower(owner))
      : call('position', this.lower(owner), this.key(key))
  }

  /** Harlowe reads `$a is 1 or 2` as two comparisons. */
  private logic(kind: 'and' | 'or', left: Syntax, right: Syntax): TwineExpression {
    const [before, after] = [lastComparison(left), lastComparison(right)]
    if (after && isFixed(left)) {
      return { kind, left: this.comparison(after.operator, left, after.right), right: this.lower(right) }
    }
    const first = this.lower(left)
    if (!before || after) return { kind, left: first, right: this.lower(right) }
    const compared = (): TwineExpression =>
      this.passage.shared(this.comparison(before.operator, before.left, right))
    if (isFixed(right)) return { kind, left: first, right: compared() }
    const mayBeCompared =
      right.type === 'variable' &&
      (before.operator === 'contains' || (before.operator === 'is' && kind === 'or'))
    const second = this.lower(right)
    const isTruth = call('is', call('type', second), literal('boolean'))
    return { kind, left: first, right: mayBeCompared ? choose(isTruth, second, compared()) : second }
  }

  private comparison(operator: string, left: Syntax, right: Syntax): TwineExpression {
    if (/ not/.test(operator)) {
      return not(this.comparison(operator.replace(/^does not (\w+)/, '$1s').replace(' not', ''), left, right))
    }
    const subject = left.type === 'word' && left.value.toLowerCase() === 'it' ? (this.it ?? left) : left
    const [whole, part] = operator === 'is in' ? [right, subject] : [subject, right]
    if (
      (operator === 'contains' || operator === 'is in') &&
      isMacro(whole, 'history') &&
      part.type === 'text'
    ) {
      this.it = subject
      return wasVisitedBefore(part.value)
    }
    const first = this.lower(left)
    this.it = subject
    if (operator === 'is a') return this.typeTest(first, right)
    if (operator.startsWith('match')) return this.passage.unknown('"matches"')
    const { owner, key } = accessOf(right) ?? {}
    if (operator === 'contains' && key?.type === 'word' && /^(any|some|all)$/.test(key.value))
      return call(
        key.value === 'all' ? 'containsAll' : 'containsAny',
        first,
        call('values', this.lower(owner)),
      )
    const second = this.lower(right)
    return operator === 'is in'
      ? call('contains', second, first)
      : call(operator as FunctionName, first, second)
  }

  private typeTest(value: TwineExpression, type: Syntax): TwineExpression {
    const word = type.type === 'word' ? type.value.toLowerCase() : ''
    const name = TYPE_NAMES.get(word)
    if (name) return call('is', call('type', value), literal(name))
    if (word !== 'even' && word !== 'odd') return this.passage.unknown(`"is a ${this.sourceOf(type)}"`)
    return call('is', call('abs', call('%', value, literal(2))), literal(word === 'odd' ? 1 : 0))
  }

  private macro(macro: Macro): TwineExpression {
    const { passage } = this
    const { name, args } = macro
    const [first, second] = args
    if (
      name === 'count' &&
      first &&
      isMacro(first, 'history') &&
      second?.type === 'text' &&
      args.length === 2
    ) {
      return call(
        '-',
        variable(visitsTo(second.value)),
        call('is', variable(PAGE.name), literal(second.value)),
      )
    }
    const direct = FUNCTION_MACROS.get(name)
    if (direct) return call(direct, ...this.all(args))
    // As a value, a changer is only whether it lets its hook be shown.
    if (STYLES.has(name)) return literal(true)
    if (name === 'if') return not(not(this.lower(first)))
    if (name === 'unless') return not(this.lower(first))
    if (LINKS.test(name)) return passage.printable(passage.gather(() => this.lowerCommand(macro)))
    switch (name) {
      case 'cond':
        return this.firstThatHolds(this.all(args))
      case 'shuffled':
        return call('shuffle', call('list', ...this.all(args)))
      case 'reversed':
        return call('reverse', call('list', ...this.all(args)))
      case 'joined':
        return call('join', call('list', ...this.all(args.slice(1))), this.lower(first))
      case 'plural':
        return call('text', this.lower(first), literal(' '), this.lower(second))
      case 'prompt':
        return passage.typed('(prompt:)')
      case 'confirm':
        return call('either', literal(true), literal(false))
      case 'visited': {
        const tag = tagSoughtBy(first)
        if (tag !== undefined) return call('>', passage.visitsToTagged([tag]), literal(0))
        if (first?.type === 'text') return call('>', variable(visitsTo(first.value)), literal(0))
      }
    }
    return this.notModelled(macro)
  }

  private firstThatHolds(values: TwineExpression[]): TwineExpression {
    if (values.length > 2 * LIMITS.nesting) throw new Unreadable('it is too involved')
    const pairs = Math.floor(values.length / 2)
    let result = values[2 * pairs] ?? literal(undefined)
    for (let index = 2 * pairs - 2; index >= 0; index -= 2)
      result = choose(values[index]!, values[index + 1]!, result)
    return result
  }

  private notModelled(macro: Macro): TwineExpression {
    const { passage } = this
    const { name, written, start, end } = macro
    const code = passage.source.text.slice(start, end)
    if (name === 'macro')
      for (const each of passage.story.scripts.effectsOf(code).sets) passage.story.scripted.add(each)
    const sets = /^(move|unpack)$/.test(name) || /\bbind\b/.test(code) ? variablesIn(code) : []
    const escapes =
      MAY_NAVIGATE.test(name) || DEFERRING.test(name) || CONDITIONS.has(name) || code.includes('[[')
    if (sets.length === 0 && !escapes) return passage.unknown(`(${written}:)`)
    passage.unmodelled(`(${written}:) is not modelled here.`, { sets, escapes })
    return literal(UNKNOWN)
  }
}

function accessOf(syntax: Syntax): { owner: Syntax; key: Syntax } | undefined {
  if (syntax.type !== 'infix') return undefined
  if (syntax.operator === "'s") return { owner: syntax.left, key: syntax.right }
  return syntax.operator === 'of' ? { owner: syntax.right, key: syntax.left } : undefined
}

/** The tag in `where its tags contains "forest"`. */
function tagSoughtBy(lambda: Syntax | undefined): string | undefined {
  const test = lambda?.type === 'prefix' && lambda.operator === 'where' ? lambda.operand : undefined
  if (test?.type !== 'infix' || test.operator !== 'contains' || test.right.type !== 'text') return undefined
  const { owner, key } = accessOf(test.left) ?? {}
  const isTags = owner?.type === 'word' && key?.type === 'word' && key.value === 'tags'
  return isTags ? test.right.value : undefined
}

function lastComparison(syntax: Syntax): Infix | undefined {
  if (syntax.type !== 'infix') return undefined
  if (syntax.operator !== 'and' && syntax.operator !== 'or')
    return isComparison(syntax.operator) ? syntax : undefined
  return lastComparison(syntax.right) ?? (isFixed(syntax.right) ? lastComparison(syntax.left) : undefined)
}

/** The history leaves out the visit that is under way. */
function wasVisitedBefore(name: string): TwineExpression {
  const over = (times: number): TwineExpression => call('>', variable(visitsTo(name)), literal(times))
  return choose(call('is', variable(PAGE.name), literal(name)), over(1), over(0))
}
