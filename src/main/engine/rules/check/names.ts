import type { Identifier } from 'acorn'
import { FUNCTIONS, LIST_MEMBERS } from '#shared/model/game/builtins'
import { suggestName } from '#shared/model/nearest-name'
import { orScript } from '../diagnostics'
import type { RulesExpression } from '../tree'
import { errorPlaceholder, lookUp, visibleNames, type CheckContext } from './context'
import { insteadOfMethod, insteadOfName, USE_A_LOOP } from './unsupported'

const BUILTIN_NAMES: string[] = FUNCTIONS.map(({ name }) => name)
const MEMBER_NAMES: string[] = LIST_MEMBERS.map(({ name }) => name)

/** `isKept` says that the value is passed or stored as it is, which a script can do with a function. */
export function checkName(
  context: CheckContext,
  { name, start: at }: Identifier,
  isKept = false,
): RulesExpression {
  const { checker } = context
  const binding = lookUp(context, name)
  if (binding?.kind === 'input') {
    return { kind: 'input', index: binding.index, operands: [], type: binding.type, at }
  }
  if (binding?.kind === 'variable') {
    const { variable, owner, readyAt } = binding
    if (owner === context.owner && at < readyAt) return checker.report(at, 'used-before-declared', name)
    return { kind: 'variable', variable, operands: [], type: variable.type, at }
  }
  if (binding ?? BUILTIN_NAMES.includes(name)) return checker.report(at, 'function-as-value', name, isKept)
  return refuseName(context, name, at)
}

/** A name that is missing is reported where it is first used. */
export function refuseName(
  context: CheckContext,
  name: string,
  at: number,
  isCalled = false,
): RulesExpression {
  const { checker } = context
  if (checker.isSwamped || checker.missingNames.has(name)) return errorPlaceholder(at)
  checker.missingNames.add(name)
  const instead = insteadOfName(name, isCalled)
  if (instead) return checker.report(at, 'unsupported', name, instead)
  const declared = visibleNames(context).filter(
    (each) => (lookUp(context, each)?.kind === 'function') === isCalled,
  )
  const suggestion = suggestName(name, isCalled ? [...declared, ...BUILTIN_NAMES] : declared)
  return checker.report(at, 'unknown-name', name, suggestion, isCalled)
}

export function refuseMethod({ checker }: CheckContext, name: string, at: number): RulesExpression {
  return checker.report(
    at,
    'unknown-method',
    name,
    insteadOfMethod(name) ?? suggestName(name, MEMBER_NAMES) ?? USE_A_LOOP,
  )
}

/** `cards.strike` names a row in a scan or a script, but not in the rules. */
export function refuseListField(
  context: CheckContext,
  name: string,
  at: number,
  holdsRecords: boolean,
): RulesExpression {
  const { checker } = context
  if (MEMBER_NAMES.includes(name)) return checker.report(at, 'function-as-value', name, false)
  const meansLength = name === 'size' || name.toLowerCase().startsWith('len')
  if (!holdsRecords || meansLength) return refuseMethod(context, name, at)
  const hint = `To find a row, write list[list.findIndex((row) => row.id === "${name}")].`
  return checker.report(at, 'unknown-method', name, orScript(hint, checker.rowIds.has(name)))
}
