import type { StoryScripts } from './scripts'
import type { PassageSource } from './source'

const HIDES = /display\s*:\s*none|visibility\s*:\s*hidden/i

export const hidesContent = (css: string): boolean => HIDES.test(css)

/** An element's id and classes, as selectors. */
export function selectorsOf(attributes: ReadonlyMap<string, string>): string[] {
  const listed = (key: string): string[] => attributes.get(key)?.match(/\S+/g) ?? []
  return [...listed('id').map((id) => `#${id}`), ...listed('class').map((name) => `.${name}`)]
}

/** Tells which elements a story's styles keep out of the player's sight. */
export class Styles {
  /** The ids and classes at the end of the selectors whose rules hide something. */
  private readonly hiding = new Set<string>()
  private readonly code: string

  constructor(
    passages: readonly PassageSource[],
    private readonly scripts: StoryScripts,
  ) {
    const sheets = passages.filter(({ tags, text }) => tags.includes('stylesheet') || text.includes('<style'))
    for (const rule of sheets.flatMap(({ text }) => text.split('}'))) {
      const [declarations = '', selectors = ''] = rule.split('{').reverse()
      if (!HIDES.test(declarations)) continue
      for (const [selector] of selectors.matchAll(/[#.][\w-]+(?=\s*(?:,|$))/g)) this.hiding.add(selector)
    }
    this.code = passages
      .flatMap(({ text }) => text.match(/\b(?:\$|jQuery|getElementById|querySelector)\(.*|\$\(.*/g) ?? [])
      .join()
  }

  hides(selector: string): boolean {
    return this.hiding.has(selector)
  }

  /** `forGood` if it hides itself and no code names it. */
  hidingOf(attributes: ReadonlyMap<string, string>): 'forGood' | 'perhaps' | undefined {
    const selectors = selectorsOf(attributes)
    if (!attributes.has('hidden') && !HIDES.test(attributes.get('style') ?? ''))
      return selectors.some((each) => this.hides(each)) ? 'perhaps' : undefined
    const isNamed = (name: string): boolean => this.scripts.mentions(name) || this.code.includes(name)
    return selectors.some((each) => isNamed(each.slice(1))) ? 'perhaps' : 'forGood'
  }
}
