import { literal, variable } from '../tree/language'
import { splitLink, withoutTags } from '../link-markup'
import { Unreadable, type PassageLowering } from '../lowering'
import type { Dialect, Role } from '../story-lowering'
import { HarloweChangers, isChanger, isElse, type Attached, type Chain } from './changers'
import { HarloweCommands, regionOfText } from './commands'
import { LINKS } from './macro-names'
import { parseMarkup, type HarloweMarkup, type Hook } from './markup'
import type { Syntax } from './syntax'

const ROLES: readonly Role[] = ['startup', 'header', 'footer']
const SEEKS_TEXT = /\((?:click|mouse-?o|replace|append|prepend)[\w-]*:\s*(?:"([^"\\]+)"|'([^'\\]+)')/gi
const MOST_CHANGERS = 20

export const HARLOWE: Dialect = {
  name: 'Harlowe',
  unset: 0,
  isScriptable: false,
  hasMarkup: (text) => /\[\[|\([a-z][\w-]*:|\$\p{L}|<[a-z]/iu.test(text),
  roleOf: ({ tags }) =>
    ROLES.find((role) => tags.includes(role)) ??
    (tags.some((tag) => /^debug-(startup|header|footer)$/.test(tag)) ? 'unused' : undefined),
  lower: (passage) => new HarlowePassage(passage).lower(parseMarkup(passage.source.text)),
}

class HarlowePassage {
  private readonly soughtTexts: Set<string>
  private readonly commands: HarloweCommands
  private readonly changers: HarloweChangers

  constructor(private readonly passage: PassageLowering) {
    this.soughtTexts = findSoughtTexts(passage.source.text)
    this.commands = new HarloweCommands(passage, this.soughtTexts)
    this.changers = new HarloweChangers(passage, this.commands)
  }

  lower(nodes: readonly HarloweMarkup[]): void {
    const { passage } = this
    const lastElse = nodes.findLastIndex((node) => node.type === 'value' && isElse(node.syntax))
    const chain: Chain = { shown: lastElse < 0 ? undefined : passage.story.newName(), failed: [] }
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index]!
      if (index > lastElse) chain.shown = undefined
      const attachment = attachmentAt(nodes, index)
      if (!attachment) {
        this.lowerNode(node)
        continue
      }
      const { changers, end } = attachment
      passage.begin(node.start)
      passage.guarded(this.commands.values.sourceOf(changers[0]!), () =>
        this.changers.apply(changers, this.attached(nodes[end]!, changers), chain),
      )
      index = end
    }
  }

  private attached(node: HarloweMarkup, changers: readonly Syntax[]): Attached {
    const ends = (each: HarloweMarkup): boolean =>
      each.type === 'value' && each.syntax.type === 'macro' && /^(stop|goto)$/.test(each.syntax.name)
    const hook = node.type === 'hook' ? node : undefined
    const isHidden = changers.some((each) => each.type === 'macro' && each.name === 'hidden')
    return {
      lower: () => (hook && isHidden ? this.lower(hook.body) : this.lowerNode(node)),
      runsOnce: (hook?.body ?? [node]).some(ends),
      name: hook?.name,
    }
  }

  private lowerNode(node: HarloweMarkup): void {
    const { passage, commands } = this
    switch (node.type) {
      case 'text':
        this.text(node.text, node.start)
        return
      case 'hook':
        this.hook(node)
        return
      case 'link':
        passage.begin(node.start)
        this.link(node.text)
        return
      case 'script':
        passage.begin(node.start)
        passage.script(node.text)
        return
      case 'unclosed': {
        const message = `${node.text} has no closing bracket, so the player sees it as text.`
        passage.badMarkup('warning', message, passage.siteAt(node.start))
        return
      }
      case 'unreadable':
        passage.begin(node.start)
        passage.guarded(node.text, () => {
          throw new Unreadable(node.reason)
        })
        return
      case 'value': {
        const { syntax } = node
        if (syntax.type !== 'macro') {
          passage.site = passage.siteAt(node.start)
          passage.quote(commands.values.sourceOf(syntax))
          commands.print(commands.values.lower(syntax))
          return
        }
        passage.begin(node.start)
        if (isChanger(syntax))
          passage.badMarkup('warning', `(${syntax.written}:) has no hook after it, so it does nothing.`)
        else
          passage.guarded(passage.source.text.slice(syntax.start, syntax.end), () => commands.lower(syntax))
      }
    }
  }

  private text(text: string, start: number): void {
    const { passage } = this
    passage.prose(text, start)
    for (const sought of this.soughtTexts) {
      if (text.includes(sought))
        passage.emit({ kind: 'region', site: passage.site, name: regionOfText(sought), body: [] })
    }
  }

  private hook({ name, hidden, body: nodes }: Hook): void {
    const { passage } = this
    const body = passage.gather(() => this.lower(nodes))
    if (hidden) this.changers.hidden(name, body)
    else if (name) passage.emit({ kind: 'region', site: passage.site, name: `?${name}`, body })
    else for (const statement of body) passage.emit(statement)
  }

  private link(inside: string): void {
    const { passage } = this
    const { label, target } = splitLink(inside)
    const name = passage.passageNamed(target)
    const isVariable = /^[$_]\w+$/.test(name) && !passage.story.names.has(name)
    const text = withoutTags(label)
    passage.link({ text, label: literal(text), target: isVariable ? variable(name) : literal(name) })
  }
}

/** Changers, perhaps joined by `+`, and the index of the hook, link or command that they apply to. */
function attachmentAt(
  nodes: readonly HarloweMarkup[],
  start: number,
): { changers: Syntax[]; end: number } | undefined {
  const changers: Syntax[] = []
  for (let index = start; changers.length < MOST_CHANGERS; index++) {
    const node = nodes[index]
    if (node?.type !== 'value') return undefined
    const { syntax } = node
    const isKnown = isChanger(syntax)
    changers.push(syntax)
    const gap = nodes[index + 1]
    const between = gap?.type === 'text' ? gap.text : ''
    if (between.trim() === '+') {
      index++
      continue
    }
    const end = index + (gap?.type === 'text' ? 2 : 1)
    const next = nodes[end]
    if (!next || !(isKnown ? /^[\s\\]*$/.test(between) : between === '')) return undefined
    const isCommand = syntax.type === 'macro' && /^(set|put|stop|show|hide)$/.test(syntax.name)
    if (next.type === 'hook') return isCommand || isLinkMacro(node) ? undefined : { changers, end }
    return isKnown && (next.type === 'link' || isLinkMacro(next)) ? { changers, end } : undefined
  }
  return undefined
}

function isLinkMacro(node: HarloweMarkup): boolean {
  return node.type === 'value' && node.syntax.type === 'macro' && LINKS.test(node.syntax.name)
}

/** The texts that a passage makes clickable or replaces, if it can be told when they are on the page. */
function findSoughtTexts(source: string): Set<string> {
  const sought = Array.from(source.matchAll(SEEKS_TEXT), (match) => match[1] ?? match[2]!)
  if (sought.length === 0) return new Set()
  const prose = textsIn(parseMarkup(source))
  return new Set(
    sought.filter((text) => /\(print:/i.test(source) || prose.some((each) => each.includes(text))),
  )
}

function textsIn(nodes: readonly HarloweMarkup[]): string[] {
  const all = [...nodes]
  for (const node of all) if (node.type === 'hook') for (const inner of node.body) all.push(inner)
  return all.flatMap((node) => (node.type === 'text' ? [node.text] : []))
}
