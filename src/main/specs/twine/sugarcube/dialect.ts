import { entryOf } from '#shared/model/collections'
import { literal, type TwineBlock } from '../tree/language'
import type { PassageLowering } from '../lowering'
import type { Dialect, Role, StoryLowering } from '../story-lowering'
import { SugarCubeMacros, type Definitions } from './macros'
import { nest, parseMarkup, type ElementNode, type LinkNode, type SugarCubeMarkup } from './markup'

const ROLES = new Map<string, Role>([
  ['StoryInit', 'silent-startup'],
  ['PassageReady', 'silent-header'],
  ['PassageHeader', 'header'],
  ['PassageFooter', 'footer'],
  ['PassageDone', 'silent-footer'],
  ['StoryBanner', 'sidebar'],
  ['StorySubtitle', 'sidebar'],
  ['StoryAuthor', 'sidebar'],
  ['StoryCaption', 'sidebar'],
  ['StoryMenu', 'sidebar'],
  ['StoryDisplayTitle', 'unused'],
  ['StoryShare', 'unused'],
  ['StoryInterface', 'unused'],
])

export const SUGARCUBE: Dialect = {
  name: 'SugarCube',
  unset: undefined,
  isScriptable: true,
  hasMarkup: (text) => /\[\[|<[<a-z]|\$[a-z]/i.test(text),
  roleOf: ({ name, tags }) =>
    ROLES.get(name) ??
    (tags.includes('init') ? 'silent-startup' : tags.includes('widget') ? 'unused' : undefined),
  lower: (passage) => new SugarCubePassage(passage).lower(parseMarkup(passage.source.text)),
}

const definitions = new WeakMap<StoryLowering, Definitions>()

/** Widgets may be used before the passage that defines them, so their names are gathered first. */
function definitionsOf(story: StoryLowering): Definitions {
  const namesBy = (pattern: RegExp): string[] =>
    story.passages
      .filter(({ tags }) => !tags.includes('script'))
      .flatMap(({ text }) => Array.from(text.matchAll(pattern), (match) => match[1]!))
  return entryOf(definitions, story, () => ({
    widgets: new Set(namesBy(/<<widget\s+["']?([\w-]+)/g)),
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
    for (const node of nest(nodes, 'element')) this.lowerNode(node)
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
          passage.emit({ kind: 'print', site: passage.site, value: macros.values.lower(node.text) }),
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
    if (link?.target) this.passage.link({ text, label: value, target: link.target, body: link.setter })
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
    const regions = [
      ...(attributes.get('id')?.split(/\s+/) ?? []).map((id) => `#${id}`),
      ...(attributes.get('class')?.split(/\s+/) ?? []).map((name) => `.${name}`),
    ]
    const content = passage.gather(() => {
      for (const node of nodes) this.lowerNode(node)
      this.elementLink(element)
    })
    const body = regions
      .filter((name) => definitionsOf(passage.story).selectors.has(name))
      .slice(0, 3)
      .reduce(
        (inner: TwineBlock, name): TwineBlock => [{ kind: 'region', site: passage.site, name, body: inner }],
        content,
      )
    for (const statement of body) passage.emit(statement)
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
