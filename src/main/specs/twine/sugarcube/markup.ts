import { ATTRIBUTES, readAttributes } from '../html'
import { withoutTags } from '../link-markup'
import { inPlaceOf } from '../prose'
import { Scanner } from '../scanner'

export interface MacroNode {
  type: 'macro'
  start: number
  name: string
  args: string
  /** Set if it has a closing tag. */
  body?: SugarCubeMarkup[]
}

export interface ElementNode {
  type: 'element'
  start: number
  name: string
  attributes: Map<string, string>
  body?: SugarCubeMarkup[]
}

/** `[[label|target][setter]]`, or an image that may be a link. */
export interface LinkNode {
  type: 'link'
  start: number
  isImage: boolean
  /** What stands in each pair of inner brackets. */
  parts: string[]
}

export type SugarCubeMarkup =
  | MacroNode
  | ElementNode
  | LinkNode
  | { type: 'text' | 'variable' | 'script' | 'macro-end' | 'element-end'; start: number; text: string }

const PLAIN = /[^<[$_/{"@]+/y
const MACRO_START = /<<(\/?[A-Za-z][\w-]*|[=-])/y
const MACRO_PART = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\[\[[^\]\n]{0,2000}\]\]|[^>]|>(?!>)/y
const MACRO_END = />>/y
const LINK_START = /\[(?:[<>]?(img))?(?=\[)/iy
const VARIABLE =
  /(?:\$|(?<![\p{L}\p{N}])_)[A-Za-z][\w$]*(?:\.[A-Za-z_$][\w$]*|\[(?:\d+|"[^"\n]*"|'[^'\n]*'|[$_][\w$]+)\]){0,20}/uy
const TAG = new RegExp(`<(/?)([a-z][\\w-]*)(${ATTRIBUTES})>`, 'iy')
const STYLE_MARK = /@@((?:[.#][\w.#-]+;|[\w-]+:[^;@\n]*;)*)/y
const ESCAPED_DOLLAR = /\$\$/y
const ENCLOSED_START = /\/\*|\/%|<!--|\{\{\{|"""|<nowiki>|<html>(?![^]{0,5000}?data-passage)/y
const ENCLOSED = new Map([
  ['/*', { end: '*/', isShown: false }],
  ['/%', { end: '%/', isShown: false }],
  ['<!--', { end: '-->', isShown: false }],
  ['{{{', { end: '}}}', isShown: true }],
  ['"""', { end: '"""', isShown: true }],
  ['<html>', { end: '</html>', isShown: true }],
  ['<nowiki>', { end: '</nowiki>', isShown: true }],
])
const OLD_CLOSING = /^end(if|for|switch|link|button|nobr|silently|widget|replace|append|prepend|capture)$/

/** Macros come with their bodies. HTML elements do not yet, since they cannot reach across a macro's clauses. */
export function parseMarkup(source: string): SugarCubeMarkup[] {
  const scanner = new Scanner(source)
  const nodes: SugarCubeMarkup[] = []
  while (!scanner.done) {
    const node = takeNode(scanner)
    const last = nodes.at(-1)
    if (node.type === 'text' && last?.type === 'text') last.text += node.text
    else nodes.push(node)
  }
  return nest(nodes, 'macro')
}

/** Makes what stands between an opening tag and its closing tag the body of the first. */
export function nest(flat: readonly SugarCubeMarkup[], type: 'macro' | 'element'): SugarCubeMarkup[] {
  const nodes: SugarCubeMarkup[] = []
  const open: { name: string; index: number }[] = []
  const openCounts = new Map<string, number>()
  const count = (name: string, step: number): void =>
    void openCounts.set(name, (openCounts.get(name) ?? 0) + step)
  for (const node of flat) {
    if (node.type === `${type}-end` && 'text' in node && openCounts.get(node.text)) {
      const closed = open.splice(open.findLastIndex(({ name }) => name === node.text))
      for (const { name } of closed) count(name, -1)
      const { index } = closed[0]!
      nodes[index] = { ...(nodes[index] as MacroNode | ElementNode), body: nodes.splice(index + 1) }
      continue
    }
    if (node.type === type && !node.body) {
      open.push({ name: node.name, index: nodes.length })
      count(node.name, 1)
    }
    nodes.push(node)
  }
  return nodes
}

function takeNode(scanner: Scanner): SugarCubeMarkup {
  const start = scanner.at
  const text = (shown: string): SugarCubeMarkup => ({
    type: 'text',
    text: inPlaceOf(scanner.text.slice(start, scanner.at), shown),
    start,
  })
  const plain = scanner.take(PLAIN)
  if (plain) return text(plain[0])
  const opening = scanner.take(ENCLOSED_START)?.[0]
  if (opening) {
    const { end, isShown } = ENCLOSED.get(opening)!
    const inside = scanner.takeUntil(end)
    return text(
      inside === undefined ? opening : !isShown ? '' : opening === '<html>' ? withoutTags(inside) : inside,
    )
  }
  if (scanner.take(ESCAPED_DOLLAR)) return text('$')
  const style = scanner.take(STYLE_MARK)?.[1]
  if (style !== undefined) return styleMark(style, start)
  const name = scanner.take(VARIABLE)?.[0]
  if (name) return { type: 'variable', text: name, start }
  // Of three brackets, the first is only text.
  if (scanner.text.startsWith('[[[', scanner.at)) return text(scanner.takeCharacter())
  return takeMacro(scanner) ?? takeLink(scanner) ?? takeTag(scanner) ?? text(scanner.takeCharacter())
}

/** `@@#door;.wide;color:red;` opens an element, and `@@` closes it. */
function styleMark(style: string, start: number): SugarCubeMarkup {
  if (style === '') return { type: 'element-end', text: '@@', start }
  const named = (sign: RegExp): string => Array.from(style.matchAll(sign), (match) => match[1]).join(' ')
  const attributes = new Map([
    ['id', named(/(?<!:[^;]{0,200})#([\w-]+)/g)],
    ['class', named(/(?<!:[^;]{0,200})\.([\w-]+)/g)],
    ['style', style],
  ])
  return { type: 'element', name: '@@', attributes, start }
}

function takeMacro(scanner: Scanner): SugarCubeMarkup | undefined {
  const start = scanner.at
  const name = scanner.take(MACRO_START)?.[1]
  const from = scanner.at
  if (name) while (scanner.take(MACRO_PART));
  const end = scanner.at
  if (!name || !scanner.take(MACRO_END)) {
    scanner.retreat(start)
    return undefined
  }
  const closed = name.startsWith('/') ? name.slice(1) : OLD_CLOSING.exec(name)?.[1]
  if (closed) return { type: 'macro-end', text: closed, start }
  const args = scanner.text.slice(from, end).trim()
  const code = name === 'script' ? scanner.takeUntil('<</script>>') : undefined
  return code === undefined ? { type: 'macro', name, args, start } : { type: 'script', text: code, start }
}

export function takeLink(scanner: Scanner): LinkNode | undefined {
  const start = scanner.at
  const opening = scanner.take(LINK_START)
  if (!opening) return undefined
  const { text } = scanner
  const parts: string[] = []
  let depth = 0
  let at = scanner.at
  for (let from = at; at < text.length && text[at] !== '\n'; at++) {
    if (text[at] === '[') from = depth++ === 0 ? at + 1 : from
    else if (depth > 0 && text[at] === ']' && --depth === 0) parts.push(text.slice(from, at))
    else if (depth === 0) {
      if (text[at] !== ']') break
      scanner.at = at + 1
      return { type: 'link', isImage: opening[1] !== undefined, parts, start }
    }
  }
  scanner.at = at
  scanner.retreat(start)
  return undefined
}

function takeTag(scanner: Scanner): SugarCubeMarkup | undefined {
  const start = scanner.at
  const [, slash, written, attributes = ''] = scanner.take(TAG) ?? []
  if (written === undefined) return undefined
  const name = written.toLowerCase()
  if (slash) return { type: 'element-end', text: name, start }
  const content = name === 'script' || name === 'style' ? scanner.takeUntil(`</${written}>`) : undefined
  if (content === undefined) return { type: 'element', name, attributes: readAttributes(attributes), start }
  return name === 'script'
    ? { type: 'script', text: content, start }
    : { type: 'text', text: inPlaceOf(content, ''), start }
}
