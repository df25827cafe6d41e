import { entryOf } from '#shared/model/collections'
import type { StoryFunction } from '../../../engine/story/language/library'
import type { Value } from '../../../engine/story/language/values'
import type { SourceSite, TwineBlock, TwineProgram } from '../tree/language'
import type { BuiltMarkup } from '../tree/passage-map'

/** Markup that a story puts together as it runs. Each text comes after the key of its place and a line break. */
export class MarkupBuilder {
  private readonly sites = new Map<string, SourceSite>()

  constructor(private readonly program: TwineProgram) {}

  parseAll(placedTexts: readonly string[]): BuiltMarkup {
    const built: BuiltMarkup = new Map()
    for (const placed of placedTexts) {
      const cut = placed.indexOf('\n')
      const [place, text] = [placed.slice(0, cut), placed.slice(cut + 1)]
      entryOf(built, place, () => new Map<string, TwineBlock>()).set(text, this.parse(place, text))
    }
    return built
  }

  /** Each takes the key of a place and a value that is printed there. */
  functions(): Record<string, StoryFunction> {
    return {
      placedMarkup: {
        apply: ([place, value]) =>
          this.proseOf(place, value) === undefined && `${place as string}\n${value as string}`,
      },
      withoutMarkup: { apply: ([place, value]) => this.proseOf(place, value) },
    }
  }

  /** Undefined if it has markup that does more than style it. */
  private proseOf(place: Value, value: Value): Value {
    if (typeof value !== 'string') return value ?? ''
    const block = this.parse(place as string, value)
    return block.every((each) => each.kind === 'text') ? block.map(({ text }) => text).join(' ') : undefined
  }

  private parse(place: string, text: string): TwineBlock {
    const site = entryOf(this.sites, place, () => JSON.parse(place) as SourceSite)
    return this.program.parseMarkup!(text, site)
  }
}
