import { LIMITS } from '../../limits'
import { failure } from '../guards'
import type { PassageLowering } from '../passage-lowering'
import { Unreadable } from '../scanner'
import { variablesIn } from '../scripts'
import type { FunctionName } from '../tree/functions'
import { call, choose, literal, PAGE, variable, visitsTo, type TwineExpression } from '../tree/language'
import { withSuggestion } from '../tree/notes'
import { TYPE } from '../tree/types'
import { UNKNOWN } from '../tree/values'
import {
  ARGUMENT_TYPES,
  CONDITIONS,
  DEFERRING,
  FUNCTION_MACROS,
  LINKS,
  MAY_NAVIGATE,
  STYLES,
} from './macro-names'
import { accessOf, isBareMacro, type Macro, type Syntax } from './syntax'
import type { HarloweValues } from './values'

const isColour = (macro: string): boolean => /^(rgb|hsl|lch)a?$/.test(macro)

/** Lowers the Harlowe macros that stand inside an expression, such as (either:) and (visited:). */
export class HarloweValueMacros {
  constructor(
    private readonly passage: PassageLowering,
    private readonly values: HarloweValues,
    private readonly lowerCommand: (command: Macro) => void,
  ) {}

  lower(macro: Macro): TwineExpression {
    const { passage } = this
    const { name, args } = macro
    const [first, second] = args
    if (
      name === 'count' &&
      first &&
      isBareMacro(first, 'history') &&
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
    if (direct) return this.direct(direct, macro)
    if (isColour(name)) return passage.unknown(`(${macro.written}:)`)
    // As a value, a changer is only whether it lets its hook be shown.
    if (STYLES.has(name)) return literal(true)
    if (name === 'if') return this.values.conditions.truth(first, '(if:)')
    if (name === 'unless') return call('not', this.values.conditions.truth(first, '(unless:)'))
    if (LINKS.test(name)) return passage.printable(passage.gather(() => this.lowerCommand(macro)))
    switch (name) {
      case 'cond':
        return this.firstThatHolds(
          args.map((arg, index) =>
            index % 2 === 0 && index < args.length - 1
              ? this.values.conditions.truth(arg, '(cond:)')
              : this.values.lower(arg),
          ),
        )
      case 'shuffled':
        return call('shuffle', call('list', ...this.values.all(args)))
      case 'reversed':
        return call('reverse', call('list', ...this.values.all(args)))
      case 'joined':
        return call('join', call('list', ...this.values.all(args.slice(1))), this.values.lower(first))
      case 'plural': {
        if (!first) throw new Unreadable('a value is missing')
        const count = this.values.conditions.operand(first)
        const number = count.value()
        const many = args[2]
          ? this.values.lower(args[2])
          : call('text', this.values.lower(second), literal('s'))
        return call(
          'text',
          number,
          literal(' '),
          choose(call('is', call('abs', count.value()), literal(1)), this.values.lower(second), many),
        )
      }
      case 'prompt':
        return passage.playersText('(prompt:)')
      case 'confirm':
        return call('either', literal(true), literal(false))
      case 'visited': {
        const tag = tagSoughtBy(first)
        if (tag !== undefined) return call('>', passage.visitsToTagged([tag]), literal(0))
        if (first?.type === 'text' && !passage.story.names.has(first.value))
          return failure(
            first.value,
            withSuggestion(
              `(visited:) names "${first.value}", but no passage has that name.`,
              first.value,
              passage.story.names,
            ),
          )
        if (first?.type === 'text') return call('>', variable(visitsTo(first.value)), literal(0))
      }
    }
    return this.notModelled(macro)
  }

  private direct(name: FunctionName, { args, written }: Macro): TwineExpression {
    const code = `(${written}:)`
    const fixed = args.every((arg) => arg.type !== 'prefix' || arg.operator !== '...')
    if (name === 'map' && fixed) {
      const keys = args
        .filter((arg, index) => index % 2 === 0 && arg.type === 'text')
        .map((arg) => this.values.sourceOf(arg))
      if (args.length % 2 === 1) return failure(code, `${code} has a name without a value.`)
      if (new Set(keys).size < keys.length) return failure(code, `${code} has the same name twice.`)
    }
    if (
      name === 'random' &&
      this.passage.story.isFrom('3.3') &&
      args.some((arg) => arg.type === 'number' && !Number.isInteger(arg.value))
    )
      return failure(code, `${code} needs whole numbers.`)
    const type = ARGUMENT_TYPES.get(name)
    if (type)
      return call(
        name,
        ...args
          .map((arg) => this.values.typed(arg, TYPE[type], `${code} needs a ${type}`))
          .map((arg) => (name === 'number' ? call('numeral', arg, literal(code)) : arg)),
      )
    return call(
      name,
      ...this.values
        .all(args)
        .map((arg) =>
          name === 'text' && arg.kind !== 'spread' && this.passage.guards.canBe(arg, TYPE.list)
            ? call('string', arg)
            : arg,
        ),
    )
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

/** The tag in `where its tags contains "forest"`. */
function tagSoughtBy(lambda: Syntax | undefined): string | undefined {
  const test = lambda?.type === 'prefix' && lambda.operator === 'where' ? lambda.operand : undefined
  if (test?.type !== 'infix' || test.operator !== 'contains' || test.right.type !== 'text') return undefined
  const { owner, key } = accessOf(test.left) ?? {}
  const isTags = owner?.type === 'word' && key?.type === 'word' && key.value === 'tags'
  return isTags ? test.right.value : undefined
}
