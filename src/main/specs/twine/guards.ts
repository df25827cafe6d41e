import type { Demand } from './tree/engine-errors'
import { traitsOf } from './tree/functions'
import { assign, call, literal, variable, type TwineExpression } from './tree/language'
import { isWithin, type Types } from './tree/types'
import { partsOf } from './tree/walk'
import type { PassageLowering } from './passage-lowering'

const calls = (expression: TwineExpression, trait: 'fails' | 'usesPlay'): boolean =>
  partsOf(expression).some((part) => part.kind === 'call' && traitsOf(part.name)[trait])

export const mayFail = (expression: TwineExpression): boolean => calls(expression, 'fails')
export const rollsDice = (expression: TwineExpression): boolean => calls(expression, 'usesPlay')

/** An error that the engine always shows for this code. */
export function failure(code: string, message: string): TwineExpression {
  return call('fail', literal(code), literal(message))
}

/** Makes a passage's code fail where it would in the real engine. */
export class EngineGuards {
  constructor(private readonly passage: PassageLowering) {}

  canBe(value: TwineExpression, types: Types): boolean {
    return (this.passage.story.survey.typesOf(value) & types) !== 0
  }

  isAlways(value: TwineExpression, types: Types): boolean {
    return isWithin(this.passage.story.survey.typesOf(value), types)
  }

  expect(value: TwineExpression, ...demand: Demand): TwineExpression {
    return value.kind === 'spread' || this.isAlways(value, demand[0])
      ? value
      : call('expect', value, literal(demand))
  }

  /** Works `value` out now, and gives what stands for it afterwards. That is null if it failed. */
  attempt(value: TwineExpression): TwineExpression {
    const name = this.passage.story.newName()
    this.passage.do(assign(name, literal(null)))
    this.passage.do(assign(name, value))
    return variable(name)
  }

  /** For code after whose failure the engine does something that is not modelled. */
  orEscape(value: TwineExpression): TwineExpression {
    if (!mayFail(value)) return value
    const { passage } = this
    const result = this.attempt(value)
    passage.when(call('is', result, literal(null)), '', [{ kind: 'escape', site: passage.site }])
    return result
  }
}
