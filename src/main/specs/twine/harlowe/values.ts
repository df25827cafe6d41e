import { failure } from '../guards'
import type { PassageLowering } from '../passage-lowering'
import { Unreadable } from '../scanner'
import type { FunctionName } from '../tree/functions'
import {
  call,
  choose,
  literal,
  OWN_VISITS,
  PAGE,
  TURNS,
  variable,
  type TwineExpression,
} from '../tree/language'
import { COLLECTION, TYPE, type Types } from '../tree/types'
import { shorten } from '../wording'
import { HarloweConditions } from './conditions'
import { surroundingsOf } from './surroundings'
import { accessOf, isBareMacro, isComparison, type Infix, type Macro, type Syntax } from './syntax'
import { HarloweValueMacros } from './value-macros'

/** How many passages play has left by (redirect:), which adds to the history but takes no turn. */
export const REDIRECTS = '#redirects'

const COLOUR =
  /^(#\w+|red|orange|yellow|lime|green|cyan|aqua|blue|navy|purple|magenta|fuchsia|white|black|gr[ae]y|transparent)$/
const ORDINAL = /^(?:(\d+)(?:st|nd|rd|th))?(last)?$/i

/** Lowers Harlowe's expressions. */
export class HarloweValues {
  readonly conditions: HarloweConditions
  /** The temporary variables that exist in the hook being lowered. */
  temporaries: readonly string[] = []
  private readonly macros: HarloweValueMacros

  constructor(
    private readonly passage: PassageLowering,
    lowerCommand: (command: Macro) => void,
  ) {
    this.conditions = new HarloweConditions(passage, this)
    this.macros = new HarloweValueMacros(passage, this, lowerCommand)
  }

  sourceOf({ start, end }: Pick<Syntax, 'start' | 'end'>): string {
    return shorten(this.passage.source.text.slice(start, end), 200)
  }

  lower(syntax: Syntax | undefined): TwineExpression {
    if (!syntax) throw new Unreadable('a value is missing')
    const refused = this.refusalOf(syntax)
    if (refused) return refused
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
        return this.macros.lower(syntax)
      case 'infix':
        return this.infix(syntax)
      case 'prefix':
        if (syntax.operator === '...')
          return {
            kind: 'spread',
            list: this.typed(syntax.operand, COLLECTION | TYPE.string, '"..." needs an array'),
          }
        if (syntax.operator === 'not') return call('not', this.conditions.truth(syntax.operand, '"not"'))
        if (syntax.operator === '+') return this.lower(syntax.operand)
        if (syntax.operator !== '-') break
        if (syntax.operand.type === 'number') return literal(-syntax.operand.value)
        return call('-', literal(0), this.typed(syntax.operand, TYPE.number, '"-" needs a number'))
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

  /** A value that has to be of one of these types. */
  typed(syntax: Syntax | undefined, types: Types, need: string): TwineExpression {
    return this.passage.guards.expect(this.lower(syntax), types, this.sourceOf(syntax!), need)
  }

  /** On the first page the history has no last passage. A link that leads there is merely left out. */
  failingWithoutHistory(syntax: Syntax, value: TwineExpression): TwineExpression {
    const { story, source } = this.passage
    if (
      !story.isFrom('1') ||
      value.kind !== 'variable' ||
      value.name !== PAGE.previous ||
      !story.mayBeFirstPage(source.name)
    )
      return value
    const code = this.sourceOf(syntax)
    return choose(
      call('is', value, literal('')),
      failure(code, `On the first page there is no ${code}.`),
      value,
    )
  }

  /** The error for code that Harlowe never accepts. Before version 3.3 it let most JavaScript through. */
  private refusalOf(syntax: Syntax): TwineExpression | undefined {
    const { story, source } = this.passage
    if (syntax.type === 'variable') {
      const { value: name } = syntax
      if (!name.startsWith('_') || this.temporaries.includes(name) || this.passage.isSnippet) return undefined
      if ([...(surroundingsOf(story).handedOn.get(name) ?? [])].some((each) => each !== source.name))
        return undefined
      return failure(
        name,
        `There is no temporary variable ${name} here. One lasts only inside the hook or passage that sets it.`,
      )
    }
    if (syntax.type === 'method' && story.isFrom('3.3'))
      return failure(
        'JavaScript',
        `${this.sourceOf(syntax)} is JavaScript, which Harlowe 3.3 does not allow in a macro.`,
      )
    if (syntax.type !== 'infix' && syntax.type !== 'prefix') return undefined
    const { operator, written = '' } = syntax
    const meant = operator === '=' || operator === 'to' ? 'is' : operator
    const isRefused =
      meant !== operator || written === '==' || (/^[!&|=]/.test(written) && story.isFrom('3.3'))
    return isRefused
      ? failure(written, `Harlowe does not take "${written}" here. Write "${meant}".`)
      : undefined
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
    if (COLOUR.test(word)) return literal(word.replace(/^#?/, '#'))
    const { it } = this.conditions
    return word === 'it' && it ? it.value() : this.passage.unknown(`"${word}"`)
  }

  private key(syntax: Syntax): TwineExpression {
    if (syntax.type !== 'word') return this.lower(syntax)
    const [isOrdinal, position = '1', fromEnd] = ORDINAL.exec(syntax.value) ?? []
    if (isOrdinal) return literal(fromEnd ? -Number(position) : Number(position))
    const isSeveral = /^(\d|lastto|(any|some|all|start|end)$)/.test(syntax.value)
    return isSeveral ? this.passage.unknown(`"${syntax.value}"`) : literal(syntax.value)
  }

  private infix(syntax: Infix): TwineExpression {
    const { passage, conditions } = this
    const { operator, left } = syntax
    const access = accessOf(syntax)
    if (access) return this.access(access.owner, access.key, this.sourceOf(syntax))
    if (
      passage.story.isBefore('3') &&
      left.type === 'infix' &&
      !left.isGrouped &&
      dependsOnGrouping(left.operator, operator)
    )
      return passage.unknown(`How Harlowe 1 and 2 group "${shorten(this.sourceOf(syntax), 40)}"`)
    if (operator === 'and' || operator === 'or') return conditions.logic(operator, syntax)
    if (isComparison(operator)) return conditions.comparison(syntax)
    return /^[-+*/%]$/.test(operator) ? this.arithmetic(syntax) : passage.unknown(`"${operator}"`)
  }

  private arithmetic(syntax: Infix): TwineExpression {
    const { passage } = this
    const { operator, left, right } = syntax
    const code = literal(this.sourceOf(syntax))
    if (operator !== '+' && operator !== '-') {
      const number = (side: Syntax): TwineExpression =>
        this.typed(side, TYPE.number, `"${operator}" needs a number`)
      const [a, b] = [number(left), number(right)]
      const isSafe = operator === '*' || (b.kind === 'value' && b.value !== 0)
      return call(operator as FunctionName, a, isSafe ? b : call('divisor', b, code))
    }
    const [a, b] = [this.lower(left), this.lower(right)]
    const areBoth = (type: Types): boolean =>
      passage.guards.isAlways(a, type) && passage.guards.isAlways(b, type)
    const adds = operator === '+'
    const plain = adds ? passage.joined(a, b) : call('-', a, b)
    if (areBoth(TYPE.number) || (adds && areBoth(TYPE.string))) return plain
    if (Object.values(TYPE).some(areBoth)) return call(adds ? 'combine' : 'takeAway', a, b)
    return call(adds ? 'plus' : 'minus', a, b, code)
  }

  private access(owner: Syntax, key: Syntax, code: string): TwineExpression {
    const { story } = this.passage
    const word = key.type === 'word' ? key.value : undefined
    if (isBareMacro(owner, 'history') && word === 'last') return variable(PAGE.previous)
    if (isBareMacro(owner, 'history') && word === 'length') {
      const redirects = story.passages.some(({ text }) => /\(redirect:/i.test(text))
      return call(
        '-',
        redirects ? call('+', variable(TURNS), variable(REDIRECTS)) : variable(TURNS),
        literal(1),
      )
    }
    if (isBareMacro(owner, 'passage') && (word === 'name' || word === 'tags')) return variable(PAGE[word])
    const whole = this.lower(owner)
    if (word === 'random') return call('pick', whole)
    const isSafe =
      word === 'length' && this.passage.guards.isAlways(whole, TYPE.list | TYPE.string | TYPE.set)
    if (isSafe) return call('length', whole)
    // A datamap may have a value named "last" or "1st".
    const isPosition = word === undefined || !this.passage.guards.isAlways(whole, TYPE.map)
    return call('valueAt', whole, isPosition ? this.key(key) : literal(word), literal(code))
  }
}

/** Whether `a first b second c` has another value if it is worked out from the right. */
function dependsOnGrouping(first: string, second: string): boolean {
  return ['and or', 'or and', '- -', '- +', '/ /', '/ *', '* %', '% *', '% %'].includes(`${first} ${second}`)
}
