import type { Identifier, Program } from 'acorn'
import { analyze, type Scope } from 'eslint-scope'
import { EDITION } from './parse'

/** A use of a name that the script does not declare. */
export interface FreeName {
  node: Identifier
  isAssigned: boolean
  /** What the script declares that can be seen from there. */
  namesInScope: () => string[]
}

export function freeNamesOf(program: Program): FreeName[] {
  const { globalScope } = analyze(program as never, {
    ecmaVersion: EDITION,
    sourceType: 'commonjs',
    impliedStrict: true,
    // Otherwise one mention of eval would make every name around it uncertain.
    ignoreEval: true,
  })
  return globalScope!.through
    .map((reference) => ({
      node: reference.identifier as Identifier,
      isAssigned: reference.isWrite(),
      namesInScope: () => namesIn(reference.from),
    }))
    .sort((a, b) => a.node.start - b.node.start)
}

function namesIn(scope: Scope | null): string[] {
  if (!scope) return []
  const declared = scope.variables.filter(({ defs }) => defs.length > 0)
  return [...declared.map(({ name }) => name), ...namesIn(scope.upper)]
}
