import { entryOf } from '#shared/model/collections'
import type { PassageLowering } from '../passage-lowering'
import type { StoryLowering } from '../story-lowering'
import { parseMarkup, type HarloweMarkup } from './markup'

const SEEKS_TEXT = /\((?:click|mouse-?o|replace|append|prepend)[\w-]*:\s*(?:"([^"\\]+)"|'([^'\\]+)')/gi
const TEMPORARY = /(?<![\p{L}\p{N}_$])_[\p{L}\p{N}_]+/gu
const MOST_SOUGHT_TEXTS = 100

/** What the other passages of a Harlowe story mean for each one. */
interface Surroundings {
  /** The type that each typed variable is restricted to. */
  restrictions: Map<string, string>
  /** The temporary variables that a passage may hand to another on its page, each with the passages that name it. */
  handedOn: Map<string, Set<string>>
  sought: Set<string>
  soughtByParts: Set<string>
  /** The prose of all the passages that are shown inside others. */
  proseOfParts: string[]
}

const known = new WeakMap<StoryLowering, Surroundings>()

const soughtIn = (source: string): string[] =>
  Array.from(source.matchAll(SEEKS_TEXT), (match) => match[1] ?? match[2]!)

export function surroundingsOf(story: StoryLowering): Surroundings {
  return entryOf(known, story, () => {
    const { passages, survey } = story
    const parts = passages.filter(({ name }) => survey.isPart(name))
    const handedOn = new Map<string, Set<string>>()
    const hasFooter = passages.some(({ tags }) => tags.includes('footer'))
    for (const { name, tags, text } of passages) {
      const handsOn = /\(display:/i.test(text) || tags.includes('header') || tags.includes('startup')
      if (handsOn || hasFooter)
        for (const [each] of text.matchAll(TEMPORARY)) entryOf(handedOn, each, () => new Set()).add(name)
    }
    const typed = passages.flatMap(({ text }) => [...text.matchAll(/\b(\w+)-type\s+(\$\w+)/g)])
    const sought = new Set(passages.flatMap(({ text }) => soughtIn(text)))
    return {
      restrictions: new Map(typed.map(([, type, name]) => [name!, type!])),
      handedOn,
      sought,
      soughtByParts: new Set(parts.flatMap(({ text }) => soughtIn(text))),
      proseOfParts: sought.size > 0 ? parts.flatMap(({ text }) => proseIn(parseMarkup(text))) : [],
    }
  })
}

/** The texts that are made clickable or replaced on a passage's pages. */
export class SoughtTexts {
  /** The passage's own, if it can be told when they are on the page. Any other is taken to be there. */
  readonly followed: Set<string>
  /** Those to look out for in its prose. */
  readonly marked: string[]

  constructor(private readonly passage: PassageLowering) {
    const { story, source } = passage
    const { sought, soughtByParts, proseOfParts } = surroundingsOf(story)
    const own = soughtIn(source.text)
    const prose = own.length > 0 ? [...proseIn(parseMarkup(source.text)), ...proseOfParts] : []
    const prints = /\(print:|\$\p{L}/iu.test(source.text)
    this.followed = new Set(own.filter((text) => prints || prose.some((each) => each.includes(text))))
    const others = story.survey.isPart(source.name) ? sought : soughtByParts
    this.marked = [...new Set([...this.followed, ...[...others].slice(0, MOST_SOUGHT_TEXTS)])]
  }

  /** Whether nothing but the macro that seeks it has this text, in the whole story. */
  isNowhere(text: string): boolean {
    const word = text.match(/[\p{L}\p{N}]+/u)?.[0]
    const holds = (source: string): boolean =>
      source.includes(word!) && source.replace(SEEKS_TEXT, '').includes(word!)
    return (
      word !== undefined &&
      !this.followed.has(text) &&
      !this.passage.story.passages.some((each) => holds(each.text))
    )
  }
}

function proseIn(nodes: readonly HarloweMarkup[]): string[] {
  const all = [...nodes]
  for (const node of all) if (node.type === 'hook') for (const inner of node.body) all.push(inner)
  return all.flatMap((node) => (node.type === 'text' ? [node.text] : []))
}

/** The temporary variables that the macros directly in a hook may set, for that hook and those inside it. */
export function temporariesSetIn(nodes: readonly HarloweMarkup[], source: string): string[] {
  return nodes.flatMap((node) => {
    if (node.type === 'unreadable') return node.text.match(TEMPORARY) ?? []
    if (node.type !== 'value' || node.syntax.type !== 'macro') return []
    const code = source.slice(node.syntax.start, node.syntax.end)
    return /^(if|elseif|unless|print)$/.test(node.syntax.name) ? [] : (code.match(TEMPORARY) ?? [])
  })
}
