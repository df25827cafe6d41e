import type * as Syntax from 'acorn'
import type { Inputs, InputType, Output, ScalarType } from '#shared/model/game/inputs'
import { rowIdsOf } from '#shared/model/game/knobs'
import { throwIfAny } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import { diagnose } from '../diagnostics'
import { callsIn, descendants, type Routine, type RulesProgram, type RulesStatement } from '../tree'
import {
  describeType,
  isReference,
  listType,
  recordType,
  resolve,
  type ListType,
  type RecordType,
  type Type,
} from '../types'
import { bind, Checker, enterScope, type BlockScope, type CheckContext } from './context'
import { checkEffects } from './effects'
import { checkRoutine, newRoutine, returnsValue } from './routines'
import { checkStatements, declareVariables } from './statements'

/** The second phase: syntax to the typed tree. Throws every mistake that it finds, in the order of the source. */
export function checkRules(syntax: Syntax.Program, source: SourceText, inputs: Inputs): RulesProgram {
  const checker = new Checker(new Set(inputs.tables.flatMap((table) => rowIdsOf(table) ?? [])))
  const main = newRoutine('', Math.max(source.text.trimEnd().length - 1, 0))
  const context = enterScope({ checker, scope: scopeOf(inputs), owner: main, routine: main })
  const variables = declareVariables(context, syntax.body)
  const declared = declareFunctions(context, syntax)

  const body = syntax.body.flatMap((node): RulesStatement[] => {
    if (node.type !== 'FunctionDeclaration') return checkStatements(context, node)
    const routine = declared.get(node)!
    checkRoutine({ ...context, owner: routine }, node, routine)
    return []
  })
  main.body = { kind: 'block', variables, body }
  if (!returnsValue(syntax)) checker.report(main.at, 'no-outputs')
  const outputs = checkOutputs(checker, main, syntax)
  checkEffects(checker, [main, ...declared.values()])

  const found = checker.diagnostics.sort((a, b) => a.at - b.at)
  throwIfAny(found.map(({ at, diagnostic }) => diagnose(source, at, ...diagnostic)))
  return {
    main,
    functions: guardEarlyUses(context),
    inputCount: inputs.params.length + inputs.tables.length,
    outputs,
    names: [...checker.names],
    series: [...checker.series],
    floored: checker.floored,
  }
}

function scopeOf({ params, tables }: Inputs): BlockScope {
  // The readers give decimals, lists and records only to scripts.
  const typeOf = (type: InputType): Type => ({ kind: type as ScalarType })
  const typed: [string, Type][] = params.map(({ name, type }) => [name, typeOf(type)])
  for (const { name, columns } of tables) {
    const fields = new Map<string, Type>(columns.map((column) => [column.name, typeOf(column.type)]))
    typed.push([name, listType(recordType(fields, 'given'), 'given')])
  }
  return { bindings: new Map(typed.map(([name, type], index) => [name, { kind: 'input', index, type }])) }
}

function declareFunctions(context: CheckContext, syntax: Syntax.Program): Map<Syntax.Node, Routine> {
  const declared = new Map<Syntax.Node, Routine>()
  for (const node of syntax.body) {
    if (node.type !== 'FunctionDeclaration') continue
    const routine = newRoutine(node.id.name, node.start, node.params)
    bind(context, routine.name, node.id.start, { kind: 'function', routine })
    if (!returnsValue(node.body)) context.checker.withoutResult.add(routine)
    declared.set(node, routine)
  }
  return declared
}

function checkOutputs(checker: Checker, main: Routine, syntax: Syntax.Program): Output[] {
  const result = resolve(main.result)
  const returned = descendants(main.body).find(
    (node) => node.kind === 'return' && node.value?.type && resolve(node.value.type) === result,
  )
  const value = returned?.kind === 'return' ? returned.value : undefined
  const at = value?.at ?? main.at
  if (result.kind !== 'record' || result.fields.size === 0) {
    const isExplained = !returnsValue(syntax) || (result.kind === 'unknown' && checker.diagnostics.length > 0)
    if (!isExplained) checker.report(at, 'no-outputs')
    return []
  }
  return [...result.fields].flatMap(([name, field]): Output[] => {
    const type = resolve(field)
    if (!isReference(type)) return [{ name, type: type.kind === 'unknown' ? 'integer' : type.kind }]
    const written = value?.kind === 'record' ? value.operands[value.keys.lastIndexOf(name)] : undefined
    checker.report(written?.at ?? at, 'bad-output', name, describeType(type), isScriptOutput(type))
    return []
  })
}

/** A list of numbers or names, or a record of numbers. */
function isScriptOutput(type: ListType | RecordType): boolean {
  if (type.kind === 'list') return ['integer', 'name', 'unknown'].includes(resolve(type.item).kind)
  return [...type.fields.values()].every((field) => resolve(field).kind === 'integer')
}

/**
 * A function can be called above the declaration of a top-level variable that it uses. Whether it then
 * touches the variable is only known at run time. Returns the functions that can be called at all.
 */
function guardEarlyUses({ scope, owner: main }: CheckContext): Routine[] {
  const reached = new Set<Routine>()
  for (const call of callsIn(main.body).sort((a, b) => a.at - b.at)) {
    const pending = [call.callee]
    for (const routine of pending) {
      if (reached.has(routine)) continue
      reached.add(routine)
      for (const node of descendants(routine.body)) {
        if (node.kind === 'call') pending.push(node.callee)
        const binding = node.kind === 'variable' ? scope.bindings.get(node.variable.name) : undefined
        if (node.kind !== 'variable' || binding?.kind !== 'variable') continue
        if (binding.variable === node.variable && binding.readyAt > call.at) node.variable.guarded = true
      }
    }
  }
  return [...reached]
}
