import { carriesUnknowns, FUNCTIONS, type Roll } from './functions'
import type { TwineExpression } from './language'
import { isOversized, holdsUnknown, itemsOf, UNKNOWN, withMember, type TwineValue } from './values'

export interface Environment {
  read(name: string): TwineValue
  write(name: string, value: TwineValue): void
  roll: Roll
  /** Called when known values give a result that cannot be worked out. */
  giveUp(): void
}

export function evaluate(expression: TwineExpression, environment: Environment): TwineValue {
  switch (expression.kind) {
    case 'value':
      return expression.value
    case 'variable':
      return environment.read(expression.name)
    case 'spread':
      return evaluate(expression.list, environment)
    case 'sequence':
      return expression.steps.map((step) => evaluate(step, environment)).at(-1)
    case 'call': {
      const args = evaluateAll(expression.args, environment)
      if (!args) return UNKNOWN
      const vague = args.some(holdsUnknown)
      if (vague && !carriesUnknowns(expression.name)) return UNKNOWN
      return checked(FUNCTIONS[expression.name](args, environment.roll), vague, environment)
    }
    case 'choose': {
      const test = evaluate(expression.test, environment)
      if (test !== UNKNOWN) return evaluate(test ? expression.yes : expression.no, environment)
      perhaps(expression.yes, environment)
      perhaps(expression.no, environment)
      return UNKNOWN
    }
    case 'and':
    case 'or': {
      const settles = (value: TwineValue): boolean => Boolean(value) === (expression.kind === 'or')
      const left = evaluate(expression.left, environment)
      if (left !== UNKNOWN) return settles(left) ? left : evaluate(expression.right, environment)
      const right = perhaps(expression.right, environment)
      return typeof right === 'boolean' && settles(right) ? right : UNKNOWN
    }
    case 'assign': {
      const { name, oneBased = false } = expression
      const path = expression.path.map((key) => evaluate(key, environment))
      const value = evaluate(expression.value, environment)
      if (path.length === 0) environment.write(name, value)
      else {
        const owner = environment.read(name)
        const changed = withMember(owner, path, value, oneBased)
        environment.write(name, checked(changed, holdsUnknown(owner) || path.some(holdsUnknown), environment))
      }
      return value
    }
  }
}

/** Undefined if a list that is spread out is not known. */
function evaluateAll(
  expressions: readonly TwineExpression[],
  environment: Environment,
): TwineValue[] | undefined {
  const values = expressions.map((expression) => evaluate(expression, environment))
  if (!expressions.some(({ kind }) => kind === 'spread')) return values
  if (values.some((value, index) => value === UNKNOWN && expressions[index]!.kind === 'spread'))
    return undefined
  return values.flatMap(
    (value, index) => (expressions[index]!.kind === 'spread' && itemsOf(value)) || [value],
  )
}

/** Evaluates what may or may not run: whatever it would set becomes unknown. */
function perhaps(expression: TwineExpression, environment: Environment): TwineValue {
  return evaluate(expression, { ...environment, write: (name) => environment.write(name, UNKNOWN) })
}

function checked(result: TwineValue, expectedUnknown: boolean, environment: Environment): TwineValue {
  if (result === UNKNOWN ? expectedUnknown : !isOversized(result)) return result
  environment.giveUp()
  return UNKNOWN
}
