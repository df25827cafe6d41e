import { entryOf } from '#shared/model/collections'
import { assign, isTemporary, literal, type TwineBlock } from '../tree/language'
import type { PassageLowering } from '../passage-lowering'
import { variablesIn } from '../scripts'
import { selectorsOf } from '../styles'
import type { Dialect, StoryLowering } from '../story-lowering'
import { SugarCubeMacros, type Definitions } from './macros'
import { ownMacrosOf } from './own-macros'
import { rolesOf } from './roles'
import { nest, parseMarkup, type ElementNode, type LinkNode, type SugarCubeMarkup } from './markup'

export const SUGARCUBE: Dialect = {
  name: 'SugarCube',
  unset: undefined,
  isScriptable: true,
  drawsOffPage: true,
  hasMarkup: (text) => /\[\[|<[<a-z]|\$[a-z]/i.test(text),
  rolesOf,
  lower(passage) {
    const { name, text } = passage.source
    new SugarCubePassage(passage).lower(parseMarkup(text))
    if (name !== 'StoryInit' || passage.isSnippet) return
    for (const each of variablesIn(text).filter(isTemporary)) passage.do(assign(each, literal(undefined)))
  },
}

const WIDGET = /<<widget\s+["']?([\w-]+)/g

const definitions = new WeakMap<StoryLowering, Definitions>()

/** Widgets may be used before the passage that defines them, so their names are gathered first. */
function definitionsOf(story: StoryLowering): Definitions {
  const namesBy = (pattern: RegExp, passages = story.passages): string[] =>
    passages
      .filter(({ tags }) => !tags.includes('script'))
      .flatMap(({ text }) => Array.from(text.matchAll(pattern), (match) => match[1]!))
  return entryOf(definitions, story, () => ({
    widgets: new Set(namesBy(WIDGET)),
    lateWidgets: new Set(
      namesBy(
        WIDGET,
        story.passages.filter((each) => rolesOf(each, story).length === 0),
      ),
    ),
    ownMacros: ownMacrosOf(story.scripts),
    selectors: new Set(namesBy(/<<(?:replace|append|prepend|remove)\s+["']?([#.][\w-]+)/g)),
    setupNames: new Set(
      namesBy(/<<set\s+setup\.(\w+)\s*(?:=|to\b)/g).filter((name) => !story.scripts.mentions(name)),
    ),
  }))
}

class SugarCubePassage {
  private readonly macros: SugarCubeMacros

  constructor(private readonly passage: PassageLowering) {
    this.macros = new SugarCubeMacros(passage, definitionsOf(passage.story), (nodes) => this.lower(nodes))
  }

  lower(nodes: readonly SugarCubeMarkup[]): void {
    const stop = nodes.findIndex((node) => node.type === 'macro' && node.name === 'stop')
    for (const node of nest(stop < 0 ? nodes : nodes.slice(0, stop + 1), 'element')) this.lowerNode(node)
    if (stop < 0) return
    const rest = this.passage.gather(() => {
      for (const node of nest(nodes.slice(stop + 1), 'element')) this.lowerNode(node)
    })
    if (rest.length > 0) this.passage.when(literal(false), 'it came before <<stop>>', rest)
  }

  private lowerNode(node: SugarCubeMarkup): void {
    const { passage, macros } = this
    switch (node.type) {
      case 'text':
        passage.prose(node.text, node.start)
        return
      case 'variable':
        passage.site = passage.siteAt(node.start)
        passage.quote(node.text)
        passage.guarded(node.text, () =>
          passage.emit({ kind: 'print', site: passage.site, value: macros.values.lowerLeniently(node.text) }),
        )
        return
      case 'macro':
        passage.begin(node.start)
        passage.guarded(`<<${node.name} ${node.args}>>`, () => macros.lower(node))
        return
      case 'link':
        passage.begin(node.start)
        passage.guarded(node.parts.join(' '), () => this.link(node))
        return
      case 'script':
        passage.begin(node.start)
        passage.script(node.text)
        return
      case 'element':
        this.element(node)
        return
      case 'macro-end':
        passage.badMarkup('error', `<</${node.text}>> closes nothing.`, passage.siteAt(node.start))
        return
      case 'element-end':
    }
  }

  private link(node: LinkNode): void {
    const { text, value, link } = this.macros.args.link(node)
    if (link?.target)
      this.passage.link({
        text,
        label: value,
        target: link.target,
        body: this.macros.links.beforeLeaving(link.setter),
      })
    else if (!node.isImage) this.passage.prose(text)
  }

  private element(element: ElementNode): void {
    const { passage } = this
    const { attributes, body: nodes = [], start } = element
    const handlers = [...attributes].filter(([key]) => key.startsWith('on')).map(([, code]) => code)
    if (handlers.length > 0) {
      passage.begin(start)
      passage.script(handlers.join(';'))
    }
    const content = passage.gather(() => {
      for (const node of nodes) this.lowerNode(node)
      this.elementLink(element)
    })
    const body = selectorsOf(attributes)
      .filter((name) => definitionsOf(passage.story).selectors.has(name))
      .slice(0, 3)
      .reduce(
        (inner: TwineBlock, name): TwineBlock => [{ kind: 'region', site: passage.site, name, body: inner }],
        content,
      )
    const hiding = passage.story.styles.hidingOf(attributes)
    if (hiding) passage.unseen(body, hiding === 'forGood')
    else for (const statement of body) passage.emit(statement)
  }

  /** `<a data-passage="Hall" data-setter="$lamp to true">`. On a picture or a sound, it names the file. */
  private elementLink({ name, attributes, body = [], start }: ElementNode): void {
    const { passage } = this
    const { values } = this.macros
    const [fixed, computed, setter] = ['data-passage', '@data-passage', 'data-setter'].map((key) =>
      attributes.get(key),
    )
    if ((fixed ?? computed) === undefined || /^(img|audio|video|source)$/.test(name)) return
    passage.begin(start)
    passage.guarded(`${computed ?? ''} ${setter ?? ''}`, () => {
      const label = body.map((node) => (node.type === 'text' ? node.text : '')).join('')
      passage.link({
        text: label.trim() || (fixed ?? computed!),
        target: fixed === undefined ? values.lower(computed!) : literal(fixed),
        body: passage.gather(() => {
          if (setter) passage.do(values.lower(setter), setter)
        }),
      })
    })
  }
}
