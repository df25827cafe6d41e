import { ATTRIBUTES } from '../html'
import { inPlaceOf } from '../prose'
import { Scanner, Unreadable } from '../scanner'
import { parseCall, type Syntax } from './syntax'
import { MACRO_START, plainName, tokenizeCall, VARIABLE } from './tokens'

export type HarloweMarkup = { start: number } & (
  | { type: 'text' | 'link' | 'script'; text: string }
  /** A macro call or a variable. */
  | { type: 'value'; syntax: Syntax }
  | { type: 'unreadable'; text: string; reason: string }
  | { type: 'unclosed'; text: string }
  | { type: 'hook'; name: string | undefined; hidden: boolean; body: HarloweMarkup[]; end: number }
)

export type Hook = Extract<HarloweMarkup, { type: 'hook' }>

const PLAIN = /[^[\]()|<`$_]+/y
const LINK = /\[\[(?!\[)((?:[^\]]|\](?!\])){1,2000})\]\]/y
const HOOK_START = /(?:\|([\p{L}\p{N}_-]+)([>)]))?\[(=+)?/uy
const HOOK_END = /\](?:([<(])([\p{L}\p{N}_-]+)\|)?/uy
const VERBATIM = /`+/y
const TAG = new RegExp(`<(/?[a-z][\\w-]*)(${ATTRIBUTES})>`, 'iy')
const COMMENT = /<!--/y

interface OpenHook {
  hook: Hook
  /** A hook written `[==` has no closing bracket: it lasts as long as what holds it. */
  endless: boolean
}

export function parseMarkup(source: string, from = 0): HarloweMarkup[] {
  const scanner = new Scanner(source, from)
  const top: HarloweMarkup[] = []
  const open: OpenHook[] = []
  const body = (): HarloweMarkup[] => open.at(-1)?.hook.body ?? top

  while (!scanner.done) {
    const start = scanner.at
    const link = scanner.take(LINK)
    const opening = !link && scanner.take(HOOK_START)
    const closes = source[start] === ']' ? open.findLastIndex(({ endless }) => !endless) : -1
    if (link) body().push({ type: 'link', text: link[1]!, start })
    else if (opening) {
      const hook: Hook = {
        type: 'hook',
        name: opening[1] && plainName(opening[1]),
        hidden: opening[2] === ')',
        body: [],
        start,
        end: source.length + 1,
      }
      body().push(hook)
      open.push({ hook, endless: opening[3] !== undefined })
    } else if (closes >= 0) {
      const [, mark, name] = scanner.take(HOOK_END)!
      const { hook } = open.splice(closes)[0]!
      hook.end = start + 1
      if (name) Object.assign(hook, { name: plainName(name), hidden: mark === '(' })
    } else append(body(), takeInline(scanner))
  }
  // A bracket that is never closed is plain text, and what follows it belongs to no hook.
  while (open.length > 0) {
    const { hook, endless } = open.pop()!
    if (endless) continue
    body().pop()
    for (const node of [{ type: 'text' as const, text: '[', start: hook.start }, ...hook.body])
      append(body(), node)
  }
  return top
}

function append(body: HarloweMarkup[], node: HarloweMarkup): void {
  const last = body.at(-1)
  if (node.type === 'text' && last?.type === 'text') last.text += node.text
  else body.push(node)
}

function takeInline(scanner: Scanner): HarloweMarkup {
  const start = scanner.at
  const text = (shown: string): HarloweMarkup => ({
    type: 'text',
    text: inPlaceOf(scanner.text.slice(start, scanner.at), shown),
    start,
  })
  const plain = scanner.take(PLAIN)
  if (plain) return text(plain[0])
  if (scanner.take(MACRO_START)) return takeCall(scanner, start)
  const name = scanner.take(VARIABLE)?.[0]
  if (name) return { type: 'value', syntax: { type: 'variable', value: name, start, end: scanner.at }, start }
  const ticks = scanner.take(VERBATIM)?.[0]
  if (ticks) return text(scanner.takeUntil(ticks) ?? ticks)
  if (scanner.take(COMMENT)) return text(scanner.takeUntil('-->') === undefined ? '<!--' : '')
  const [, tag, attributes = ''] = scanner.take(TAG) ?? []
  if (tag === undefined) return text(scanner.takeCharacter())
  const content = /^(script|style)$/i.test(tag) ? scanner.takeUntil(`</${tag}>`) : undefined
  if (content !== undefined && tag.toLowerCase() === 'script') return { type: 'script', text: content, start }
  if (/\son\w+\s*=/i.test(attributes)) return { type: 'script', text: attributes, start }
  return text(/^\/?(b|i|u|s|em|strong|span)$/i.test(tag) ? '' : ' ')
}

function takeCall(scanner: Scanner, start: number): HarloweMarkup {
  const tokens = tokenizeCall(scanner.text, start)
  if (!tokens) {
    // The search for its closing bracket read to the end, and that counts as wasted.
    const opened = scanner.at
    scanner.at = scanner.text.length
    scanner.retreat(opened)
    return { type: 'unclosed', text: scanner.text.slice(start, opened), start }
  }
  scanner.at = tokens.at(-1)!.end
  try {
    return { type: 'value', syntax: parseCall(tokens), start }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    return { type: 'unreadable', text: scanner.text.slice(start, scanner.at), reason: error.message, start }
  }
}
