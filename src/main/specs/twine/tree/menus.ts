import { closureOf } from '#shared/model/collections'
import { textOf, type TwineBlock, type TwineLink, type TwineProgram, type TwineStatement } from './language'
import type { PassageMap } from './passage-map'
import type { Roles } from './roles'

/** A menu that is the only way to more of the story than this is how the story is played. */
const LARGEST_SHARE_BEHIND_MENUS = 1 / 4

/** The links in the header, footer and sidebar, if the story can be played without them. */
export function findSideLinks(map: PassageMap, roles: Roles): TwineLink[] {
  const { start, header, footer } = map.program
  const onward = (name: string): string[] => roles.destinationsIn(roles.contentsOf(name))
  const without = closureOf([start], onward).size
  const all = closureOf([start, ...roles.menuPages], onward).size
  if (all - without - roles.menuPages.size > all * LARGEST_SHARE_BEHIND_MENUS) return []
  return [header, footer]
    .flatMap((block) => map.contentsOf(block))
    .filter((each): each is TwineLink => each.kind === 'link' && each.trigger === 'click')
    .filter(({ target }) => textOf(target) !== undefined)
}

/** Each link becomes code that is not modelled, so that nothing is proved of what is left. */
export function withoutLinks(program: TwineProgram, links: readonly TwineLink[]): TwineProgram {
  const unwanted = new Set<TwineStatement>(links)
  const rewrite = (block: TwineBlock): TwineBlock =>
    block.map((each): TwineStatement => {
      if (unwanted.has(each)) return { kind: 'escape', site: each.site }
      if (each.kind !== 'if') return 'body' in each ? { ...each, body: rewrite(each.body) } : each
      return { ...each, branches: each.branches.map((branch) => ({ ...branch, body: rewrite(branch.body) })) }
    })
  const passages = new Map(program.passages)
  for (const [name, passage] of passages) {
    if (passage.special) passages.set(name, { ...passage, body: rewrite(passage.body) })
  }
  return { ...program, passages }
}
