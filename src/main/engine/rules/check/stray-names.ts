import type { Finding } from '#shared/model/finding'
import type { Inputs, Value } from '#shared/model/game/inputs'
import { suggestName } from '#shared/model/nearest-name'
import type { SourceText } from '#shared/model/source-text'
import { MOST_WARNINGS } from '../limits'
import { nodesOf, type Node, type NodeOf, type RulesExpression, type RulesProgram } from '../tree'
import { resolve } from '../types'

type Match = [subject: RulesExpression, wanted: RulesExpression]

/** Warns of names that the rules look for and can never find, as in `mode === "clam"`. */
export function findStrayNames(program: RulesProgram, source: SourceText, inputs: Inputs): Finding[] {
  const nodes = nodesOf(program)
  const matches = nodes.flatMap(matchesIn).filter(([, wanted]) => isName(wanted))
  if (matches.length === 0) return []

  const nameOf = (node: Node): string => program.names[(node as NodeOf<'constant'>).value]!
  const sought = new Set<Node>(matches.map(([, wanted]) => wanted))
  const made = nodes.filter((node) => isName(node) && !sought.has(node)).map(nameOf)
  const anywhere = new Set([...namesIn(inputs), ...made])

  const strays = matches.flatMap(([subject, wanted]) => {
    const param = subject.kind === 'input' ? inputs.params[subject.index] : undefined
    // A parameter without options can be set to any name.
    if (param && !param.options) return []
    const possible = param ? new Set(param.options!.map(String)) : anywhere
    return possible.has(nameOf(wanted)) ? [] : [{ wanted, param, possible }]
  })
  return strays
    .sort((a, b) => a.wanted.at - b.wanted.at)
    .slice(0, MOST_WARNINGS)
    .map(({ wanted, param, possible }) => {
      const name = nameOf(wanted)
      const fact = param
        ? `"${name}" is not an option of ${param.name}`
        : `No parameter, table cell or rule gives the name "${name}"`
      const hint = suggestName(name, [...possible].filter(Boolean)) ?? ''
      const { file, line } = source.placeAt(wanted.at)
      const message = `${fact}, so it never matches. ${hint}`.trimEnd()
      return { code: 'name-never-matches', severity: 'warning', message, file, line }
    })
}

function matchesIn(node: Node): Match[] {
  if (node.kind === 'comparison') return [node.operands, [node.operands[1], node.operands[0]]]
  if (node.kind === 'switch') return node.cases.flatMap(({ match }) => (match ? [[node.subject, match]] : []))
  const isSearch = node.kind === 'builtin' && (node.name === 'includes' || node.name === 'indexOf')
  return isSearch ? [node.operands as Match] : []
}

function isName(node: Node): boolean {
  return node.kind === 'constant' && resolve(node.type).kind === 'name'
}

function namesIn({ params, tables }: Inputs): string[] {
  const values: Value[] = [
    ...params.flatMap(({ value, options }) => options ?? value),
    ...tables.flatMap(({ rows }) => rows.flat()),
  ]
  return values.filter((value) => typeof value === 'string')
}
