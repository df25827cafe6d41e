import { apply, constant } from '../../../engine/story/language/assembler'
import type { GameHooks } from '../../../engine/story/language/game-hooks'
import type { Label, StoryProgram } from '../../../engine/story/language/program'
import type { Title } from '../check/nodes'
import { lowerGroup } from './groups'
import type { Lowering } from './lowering'
import { lowerBody } from './statements'

export function lowerYarn(lowering: Lowering): { program: StoryProgram; hooks: GameHooks } {
  const { out, map, flow, needs } = lowering
  const beginAt = (id: string): Label => {
    const { file, line } = map.destinations.get(id)!.title.site
    out.place = { file, line }
    const label = out.mark()
    flow.begin(id)
    return label
  }
  const start = beginAt(map.start.name)
  const entries = new Map(needs?.entries.map((id) => [id, beginAt(id)]))
  for (const title of map.titles) if (flow.isPlayed(title)) lowerTitle(lowering, title)
  out.place = { file: map.start.site.file }
  lowering.visits.finish()
  const texts = new Map(
    [...map.menus.values()].flatMap(({ choices }) => choices.map(({ key, text }) => [key, text])),
  )
  return {
    program: out.finish(),
    hooks: {
      start,
      entries,
      answers: lowering.formulas.answers,
      textOf: (choice) => texts.get(choice as string) ?? '',
    },
  }
}

function lowerTitle(lowering: Lowering, title: Title): void {
  const { out, flow } = lowering
  const enter = (id: string, site: Title['site']): void => {
    lowering.here = { title, id }
    lowering.at(site)
    out.mark(flow.labelOf(id))
    out.emit({ op: 'enter', node: id })
  }
  if (title.isGroup) {
    enter(title.name, title.site)
    const empty = lowering.map.emptyMembers.get(title.name)
    if (empty) {
      lowering.at(empty)
      lowering.formulas.keep(
        apply(
          'fail',
          constant(`it leaves out this empty node, and then misses it in the group "${title.name}".`),
        ),
      )
    }
    lowerGroup(
      lowering,
      title.nodes.map(({ id, site, when }) => ({
        site,
        conditions: when,
        play: () => out.emit({ op: 'jump', to: flow.labelOf(id) }),
      })),
    )
    lowering.at(title.site)
    flow.return()
  }
  for (const { id, site, body, lastLine } of title.nodes) {
    enter(id, site)
    lowerBody(lowering, body)
    lowering.at({ ...site, line: lastLine })
    flow.return()
  }
}
