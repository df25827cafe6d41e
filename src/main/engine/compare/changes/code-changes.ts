import { parse, type BlockStatement, type Node } from 'acorn'
import { alignChanged } from './align'

/** A piece of code that differs, as short as can be told. Offsets are into its own source. */
export interface CodeEdit {
  before?: Snippet
  after?: Snippet
}

interface Snippet {
  text: string
  offset: number
}

/** Fields of the syntax tree that only record how the code was typed. */
const LAYOUT = new Set(['start', 'end', 'raw', 'shorthand'])

/**
 * Compares syntax trees, so that comments, spacing, semicolons, quotes and redundant brackets are no change.
 * Code that does not parse is compared as text.
 */
export function codeEdits(before: string, after: string): CodeEdit[] {
  if (before === after) return []
  const [older, newer] = [treeOf(before), treeOf(after)]
  if (!older || !newer) return [{ before: { text: before, offset: 0 }, after: { text: after, offset: 0 } }]
  return differingNodes(older, newer).map(([was, is]) => ({
    before: was && snippetOf(before, was),
    after: is && snippetOf(after, is),
  }))
}

function treeOf(code: string): Node | undefined {
  try {
    return parse(code, { ecmaVersion: 'latest', allowReturnOutsideFunction: true })
  } catch {
    return undefined
  }
}

function snippetOf(code: string, { start, end }: Node): Snippet {
  return { text: code.slice(start, end).replace(/\s*\n\s*/g, ' '), offset: start }
}

type NodePair = [before: Node | undefined, after: Node | undefined]

function differingNodes(older: Node, newer: Node): NodePair[] {
  if (fingerprint(older) === fingerprint(newer)) return []
  if (isBlock(older) || isBlock(newer)) return differingLists(statementsOf(older), statementsOf(newer))
  if (older.type !== newer.type) return [[older, newer]]
  const found: NodePair[] = []
  for (const [key, was] of Object.entries(older) as [string, unknown][]) {
    const is: unknown = newer[key as keyof Node]
    if (LAYOUT.has(key) || was === is) continue
    if (isNode(was) && isNode(is)) found.push(...differingNodes(was, is))
    else if (isNodeList(was) && isNodeList(is)) found.push(...differingLists(was, is))
    else return [[older, newer]]
  }
  return found
}

function differingLists(older: Node[], newer: Node[]): NodePair[] {
  const [was, is] = [older.filter(saysSomething), newer.filter(saysSomething)]
  return alignChanged(was.map(fingerprint), is.map(fingerprint)).flatMap((pair): NodePair[] => {
    const [before, after] = [was[pair.before ?? -1], is[pair.after ?? -1]]
    return before && after ? differingNodes(before, after) : [[before, after]]
  })
}

function fingerprint(node: Node): string {
  return JSON.stringify(node, (key, value: unknown) => {
    if (LAYOUT.has(key)) return undefined
    if (Array.isArray(value)) return value.filter((item) => !isNode(item) || saysSomething(item)) as unknown[]
    return isNode(value) ? unbraced(value) : typeof value === 'bigint' ? String(value) : value
  })
}

/** `{ x++ }` means the same as `x++`. */
function unbraced(node: Node): Node {
  const [only, ...others] = isBlock(node) ? node.body : []
  return only && others.length === 0 && !only.type.endsWith('Declaration') ? unbraced(only) : node
}

function statementsOf(node: Node): Node[] {
  return isBlock(node) ? node.body : [node]
}

function isBlock(node: Node): node is BlockStatement {
  return node.type === 'BlockStatement'
}

function isNodeList(value: unknown): value is Node[] {
  return Array.isArray(value) && value.every(isNode)
}

function saysSomething(node: Node): boolean {
  return node.type !== 'EmptyStatement'
}

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value
}
