import type { PassageLowering } from '../passage-lowering'
import type { TwineBlock } from '../tree/language'
import type { MacroNode, SugarCubeMarkup } from './markup'

/** Lowers what stands between a macro's tags. */
export class MacroBodies {
  constructor(
    private readonly passage: PassageLowering,
    /** Emits them where the passage has come to. */
    readonly lower: (nodes: readonly SugarCubeMarkup[]) => void,
  ) {}

  of({ body = [] }: Pick<MacroNode, 'body'>, captures?: string[]): TwineBlock {
    return this.passage.gather(() => this.lower(body), captures)
  }

  inline(block: TwineBlock): void {
    for (const statement of block) this.passage.emit(statement)
  }
}

/** What a link's body prints is thrown away, but for what it puts elsewhere on the page. */
export function withoutOutput(block: TwineBlock): TwineBlock {
  return block.flatMap((each): TwineBlock => {
    if (each.kind === 'text' || (each.kind === 'link' && each.trigger === 'click')) return []
    if (each.kind === 'print' || each.kind === 'include' || each.kind === 'region')
      return [{ kind: 'aside', site: each.site, links: false, body: [each] }]
    if (each.kind === 'loop') return [{ ...each, body: withoutOutput(each.body) }]
    if (each.kind !== 'if') return [each]
    return [
      { ...each, branches: each.branches.map((branch) => ({ ...branch, body: withoutOutput(branch.body) })) },
    ]
  })
}
