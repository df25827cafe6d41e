/** Checks on what the rules change. They need the whole tree, with its types settled. */
import { callsIn, changedBy, descendants, isRandom } from '../tree'
import type { RulesExpression, Node, NodeOf, Routine, RulesVariable } from '../tree'
import { isReference, resolve } from '../types'
import type { Checker } from './context'

export function checkEffects(checker: Checker, routines: Routine[]): void {
  const effectsOfCalling = effectsOf(routines)
  for (const node of routines.flatMap(({ body }) => descendants(body))) {
    const changed = changedBy(node)
    if (changed && isAlwaysGiven(changed)) checker.report(changed.at, 'read-only')
    if (node.kind === 'note') checkNote(checker, node, effectsOfCalling)
  }
}

/** A value that may be a table's or the rules' own is checked when it is changed, at run time. */
function isAlwaysGiven(value: RulesExpression): boolean {
  const type = resolve(value.type)
  if (!isReference(type)) return false
  const isRow = value.kind === 'index' && value.operands[0].kind === 'input'
  return value.kind === 'input' || isRow || (type.given && !type.made)
}

function checkNote(checker: Checker, note: NodeOf<'note'>, effectsOfCalling: Map<Routine, string>): void {
  for (const argument of note.operands) {
    const effect =
      effectIn(argument, []) ??
      callsIn(argument)
        .map(({ callee }) => effectsOfCalling.get(callee))
        .find(Boolean)
    if (effect)
      checker.report(argument.at, 'note-with-effect', note.series === undefined ? 'log' : 'track', effect)
  }
}

/** For each function with an effect, its own or that of one it calls: "calls draw, which changes a list". */
function effectsOf(routines: Routine[]): Map<Routine, string> {
  const effects = new Map<Routine, string>()
  const callers = new Map(routines.map((routine) => [routine, new Set<Routine>()]))
  for (const routine of routines) {
    const effect = effectIn(routine.body, routine.params)
    if (effect) effects.set(routine, `calls ${routine.name}, which ${effect}`)
    for (const { callee } of callsIn(routine.body)) callers.get(callee)!.add(routine)
  }
  // Callers join the end of the map while it is walked.
  for (const [routine, effect] of effects) {
    for (const caller of callers.get(routine)!) if (!effects.has(caller)) effects.set(caller, effect)
  }
  return effects
}

/** What this code does that would be seen outside it. It may change its own variables, lists and records. */
function effectIn(root: Node, params: RulesVariable[]): string | undefined {
  const nodes = descendants(root)
  const ownVariables = new Set([...params, ...nodes.flatMap(variablesDeclaredBy)])
  const ownObjects = new Set<RulesVariable>()
  const isOwn = (value: RulesExpression): boolean =>
    value.kind === 'variable' ? ownObjects.has(value.variable) : isFresh(value)
  for (const node of nodes) {
    if (node.kind !== 'declaration' || !node.value || !isFresh(node.value)) continue
    if (node.variable.assignments.every(({ operands }) => isFresh(operands[1]))) ownObjects.add(node.variable)
  }

  for (const node of nodes) {
    if (node.kind === 'builtin' && isRandom(node.name)) return 'draws a random number'
    const changed = changedBy(node)
    if (changed && !isOwn(changed))
      return `changes a ${resolve(changed.type).kind === 'list' ? 'list' : 'record'}`
    const target = node.kind === 'assignment' ? node.operands[0] : undefined
    if (target?.kind === 'variable' && !ownVariables.has(target.variable))
      return `changes "${target.variable.name}"`
  }
  return undefined
}

function variablesDeclaredBy(node: Node): RulesVariable[] {
  if (node.kind === 'declaration' || node.kind === 'for-of') return [node.variable]
  return node.kind === 'iteration' ? node.arrow.params : []
}

/** Whether this makes a new list or record each time. */
function isFresh(value: RulesExpression): boolean {
  if (value.kind !== 'builtin' && value.kind !== 'iteration')
    return value.kind === 'list' || value.kind === 'record'
  if (value.name === 'sort' || value.name === 'reverse') return isFresh(value.operands[0])
  return ['slice', 'repeat', 'map', 'filter'].includes(value.name)
}
