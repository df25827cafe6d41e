import type { NodeOf, RulesStatement } from '../tree'
import { compare } from './arithmetic'
import { emitBranches, emitEffect, emitValue } from './expressions'
import type { FunctionBuilder } from './function-builder'
import { emitForOf, emitLoop } from './loops'
import { selectAssignments } from './selection'
import { declareVariable, reserveVariable } from './variables'

export function emitStatement(builder: FunctionBuilder, node: RulesStatement): void {
  switch (node.kind) {
    case 'block':
      builder.scope(() => {
        for (const variable of node.variables) reserveVariable(builder, variable)
        for (const statement of node.body) emitStatement(builder, statement)
      })
      break
    case 'declaration':
      declareVariable(builder, node.variable, node.value && emitValue(builder, node.value))
      break
    case 'evaluation':
      emitEffect(builder, node.value)
      break
    case 'if':
      if (!selectAssignments(builder, node)) emitIf(builder, node)
      break
    case 'loop':
      builder.scope(() => emitLoop(builder, node))
      break
    case 'for-of':
      builder.scope(() => emitForOf(builder, node))
      break
    case 'switch':
      emitSwitch(builder, node)
      break
    case 'break':
    case 'continue':
      builder.add(`(br ${builder.exits[node.kind]!})`)
      break
    case 'return':
      builder.scope(() => builder.exits.return!(node))
  }
}

function emitIf(builder: FunctionBuilder, { test, yes, no }: NodeOf<'if'>): void {
  emitBranches(builder, test, () => emitStatement(builder, yes), no && (() => emitStatement(builder, no)))
}

/** One block for each case, the first innermost: a case's code follows the end of its block, and falls through. */
function emitSwitch(builder: FunctionBuilder, { subject, variables, cases }: NodeOf<'switch'>): void {
  builder.block((end) => {
    const value = builder.hold(emitValue(builder, subject))
    for (const variable of variables) reserveVariable(builder, variable)
    const labels = cases.map(() => builder.label())
    for (const label of [...labels].reverse()) builder.add(`block ${label}`)
    cases.forEach(({ match }, at) => {
      if (!match) return
      builder.scope(() =>
        builder.add(`(br_if ${labels[at]!} ${compare('===', value, emitValue(builder, match)).test!})`),
      )
    })
    builder.add(`(br ${labels[cases.findIndex(({ match }) => !match)] ?? end})`)
    for (const { body } of cases) {
      builder.add('end')
      builder.scope(() => emitStatement(builder, { kind: 'block', variables: [], body }), { break: end })
    }
  })
}
