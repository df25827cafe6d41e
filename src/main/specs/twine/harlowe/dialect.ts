import { failure } from '../guards'
import { ATTRIBUTES, readAttributes } from '../html'
import { splitLink, withoutTags } from '../link-markup'
import type { PassageLowering } from '../passage-lowering'
import { Unreadable } from '../scanner'
import type { Dialect, Role } from '../story-lowering'
import { hidesContent } from '../styles'
import { literal, variable } from '../tree/language'
import { TYPE, type Types } from '../tree/types'
import { HarloweChangers, isChanger, isElse, type Attached, type Chain } from './changers'
import { EMPTY_LINK, HarloweCommands, regionOfText } from './commands'
import { DEFERRING, LEAVING, LINKS } from './macro-names'
import { parseMarkup, type HarloweMarkup, type Hook } from './markup'
import { SoughtTexts, temporariesSetIn } from './surroundings'
import type { Syntax } from './syntax'

const ROLES: readonly Role[] = ['startup', 'header', 'footer']
const MOST_CHANGERS = 20

export const HARLOWE: Dialect = {
  name: 'Harlowe',
  unset: 0,
  isScriptable: false,
  hasMarkup: (text) => /\[\[|\([a-z][\w-]*:|\$\p{L}|<[a-z]/iu.test(text),
  rolesOf: ({ tags }) => [
    ...ROLES.filter((role) => tags.includes(role)),
    ...(tags.some((tag) => /^debug-(startup|header|footer)$/.test(tag)) ? ['unused' as const] : []),
  ],
  sortsByName: (story) => !story.isBefore('3'),
  lower: (passage) => new HarlowePassage(passage).lower(parseMarkup(passage.source.text)),
}

class HarlowePassage {
  private readonly sought: SoughtTexts
  private readonly commands: HarloweCommands
  private readonly changers: HarloweChangers

  constructor(private readonly passage: PassageLowering) {
    this.sought = new SoughtTexts(passage)
    this.commands = new HarloweCommands(passage, this.sought)
    this.changers = new HarloweChangers(passage, this.commands)
  }

  lower(nodes: readonly HarloweMarkup[]): void {
    const { passage } = this
    const { values } = this.commands
    const outer = values.temporaries
    values.temporaries = [...outer, ...temporariesSetIn(nodes, passage.source.text)]
    const lastElse = nodes.findLastIndex((node) => node.type === 'value' && isElse(node.syntax))
    const shown = lastElse < 0 ? undefined : passage.story.newName()
    const chain: Chain = { shown, goesOn: false, begun: 'no', failed: [] }
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index]!
      chain.goesOn = index < lastElse
      const attachment = attachmentAt(nodes, index, (name, types) =>
        passage.guards.canBe(variable(name), types),
      )
      if (!attachment) {
        this.lowerNode(node)
        this.noteHiding(nodes, index)
        continue
      }
      const { changers, end } = attachment
      passage.begin(node.start)
      if (attachment.lacksPlus) {
        passage.do(failure('+', 'Two changers stand side by side here. Join them with "+".'))
        index = end - 1
        continue
      }
      passage.guarded(values.sourceOf(changers[0]!), () =>
        this.changers.apply(changers, this.attached(nodes[end]!, changers), chain),
      )
      if (chain.begun === 'no') chain.begun = 'perhaps'
      index = end
    }
    values.temporaries = outer
  }

  /** HTML elements are not followed to their end here, so links after a hidden one may or may not be in it. */
  private noteHiding(nodes: readonly HarloweMarkup[], index: number): void {
    const { passage } = this
    const node = nodes[index]!
    const next = nodes[index + 1]
    if (node.type !== 'text' || !next || next.type === 'script') return
    const tag = new RegExp(`<[a-z][\\w-]*(${ATTRIBUTES})>[^<]*$`, 'i')
    const attributes = tag.exec(passage.source.text.slice(node.start, next.start))?.[1]
    if (!attributes || !passage.story.styles.hidingOf(readAttributes(attributes))) return
    passage.begin(node.start)
    passage.unmodelled('A style can hide this, and when it does is not modelled.', { escapes: true })
  }

  private attached(node: HarloweMarkup, changers: readonly Syntax[]): Attached {
    const { passage } = this
    const ends = (each: HarloweMarkup): boolean =>
      each.type === 'value' && each.syntax.type === 'macro' && /^(stop|goto)$/.test(each.syntax.name)
    const hook = node.type === 'hook' ? node : undefined
    const macros = changers.filter((each) => each.type === 'macro')
    const has = (...names: string[]): boolean => macros.some(({ name }) => names.includes(name))
    const isUnseen = macros.some(
      ({ name, args: [css] }) => name === 'css' && css?.type === 'text' && hidesContent(css.value),
    )
    if (node.type !== 'hook' && macros.some(({ name }) => DEFERRING.test(name)))
      passage.unmodelled('What this does without a hook is not modelled.', { escapes: true })
    const lower = (): void => {
      if (hook && has('verbatim', 'v6m'))
        passage.prose(passage.source.text.slice(hook.start + 1, hook.end - 1), hook.start)
      else if (isUnseen)
        passage.unseen(
          passage.gather(() => this.lowerNode(node)),
          true,
        )
      else if (hook && has('hidden')) this.lower(hook.body)
      else this.lowerNode(node)
    }
    return { lower, runsOnce: (hook?.body ?? [node]).some(ends), name: hook?.name }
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
        passage.guarded(node.text, () => this.link(node.text, node.start + '[['.length))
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
    for (const sought of this.sought.marked) {
      for (let count = text.split(sought).length - 1; count > 0; count--)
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

  private link(inside: string, start: number): void {
    const { passage, commands } = this
    const { label, target } = splitLink(inside)
    if (label === '') return passage.do(EMPTY_LINK)
    const isTargetLast = inside.endsWith(target) && (inside.includes('->') || !inside.includes('<-'))
    const [labelAt, targetAt] = isTargetLast
      ? [start, start + inside.length - target.length]
      : [start + inside.length - label.length, start]
    if (/\((set|put):/i.test(label)) {
      const nodes = parseMarkup(passage.source.text.slice(0, labelAt + label.length), labelAt)
      passage.emit({
        kind: 'aside',
        site: passage.site,
        links: false,
        body: passage.gather(() => this.lower(nodes)),
      })
    }
    const text = withoutTags(label)
    passage.link({
      text,
      label: literal(text),
      target: commands.passageAt(targetAt, targetAt + target.length),
    })
  }
}

/** Changers, perhaps joined by `+`, and the index of the hook, link or command that they apply to. */
function attachmentAt(
  nodes: readonly HarloweMarkup[],
  start: number,
  canBe: (variable: string, types: Types) => boolean,
): { changers: Syntax[]; end: number; lacksPlus?: boolean } | undefined {
  let lacksPlus = false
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
    const isSwitch = syntax.type === 'variable' && canBe(syntax.value, TYPE.boolean)
    if (syntax.type === 'variable' && !isSwitch && canBe(syntax.value, TYPE.string)) return undefined
    if (!next || !(isKnown || isSwitch ? /^[\s\\]*$/.test(between) : between === '')) return undefined
    if (isKnown && next.type === 'value' && isChanger(next.syntax)) {
      lacksPlus = true
      index = end - 1
      continue
    }
    if (lacksPlus) return isKnown && next.type === 'hook' ? { changers, end, lacksPlus } : undefined
    const isCommand = syntax.type === 'macro' && /^(set|put|stop|show|hide)$/.test(syntax.name)
    if (next.type === 'hook') return isCommand || isLinkMacro(node) ? undefined : { changers, end }
    const leaves = next.type === 'value' && next.syntax.type === 'macro' && LEAVING.has(next.syntax.name)
    return isKnown && !leaves && (next.type === 'link' || isLinkMacro(next)) ? { changers, end } : undefined
  }
  return undefined
}

function isLinkMacro(node: HarloweMarkup): boolean {
  return node.type === 'value' && node.syntax.type === 'macro' && LINKS.test(node.syntax.name)
}
