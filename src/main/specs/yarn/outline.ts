import { groupsOf } from '#shared/model/collections'
import { beatsFromTags } from '#shared/model/kinds/story/beat-tags'
import type { Located, OutlineBeat, OutlineChoice, OutlineNode } from '#shared/model/kinds/story/outline'
import type { PlayFacts, StoryDescription } from '../../engine/story/language/lowered-story'
import type { StoryProgram } from '../../engine/story/language/program'
import { conditionText, type Title, type YarnNode } from './check/nodes'
import { Links } from './links'
import type { Lowering } from './lower/lowering'
import { exitOf, type Menu, type NodeMap } from './node-map'
import type { Site } from './syntax/tree'
import { linesOf } from './syntax/walk'
import { assignmentText, wordingOf } from './wording'

function locate(map: NodeMap, { file, line }: Pick<Site, 'file' | 'line'>): Located {
  return file === map.start.site.file ? { line } : { file, line }
}

/** The start's file comes first, since it begins the story whatever its name. */
export function findBeats(map: NodeMap): OutlineBeat[] {
  const places = map.titles
    .flatMap(({ nodes }) => nodes)
    .map(({ id, title, site, headers }) => ({
      id,
      scene: title,
      tags: [
        ...[...headers].map(([key, value]) => `${key}: ${value}`),
        ...(headers.get('tags')?.split(/\s+/) ?? []),
      ],
      ...locate(map, site),
    }))
  return beatsFromTags(places.sort((a, b) => Number('file' in a) - Number('file' in b)))
}

export function buildOutline(
  lowering: Lowering,
  program: StoryProgram,
  played: PlayFacts,
): StoryDescription['outline'] {
  const { map, flow } = lowering
  const links = new Links(program, flow.detours)
  const menusOf = new Map(
    groupsOf(map.menus.values(), ({ node }) => node).map((menus) => [menus[0].node, menus]),
  )

  function choiceOf({ key, text, item: { line, body } }: Menu['choices'][number]): OutlineChoice {
    const effects = body.flatMap((each) => (each.kind === 'set' ? assignmentText(each) : []))
    return {
      key,
      text,
      targets: links.from(key),
      ...(line.condition && { condition: conditionText(line.condition) }),
      ...(effects.length > 0 && { effects }),
      ...locate(map, line.site),
    }
  }

  /** The end of a node that has jumps is no ending unless play gets there: most are only the way past its last test. */
  function exitNodes(title: Title, id: string, site: Site, isMeant: boolean): OutlineNode[] {
    const exit = exitOf(id)
    const isListed = links.has(exit) && (isMeant || played.nodes.has(exit))
    return isListed ? [{ id: exit, ending: title.name, choices: [], ...locate(map, site) }] : []
  }

  function nodesOf(title: Title, node: YarnNode): OutlineNode[] {
    const { id, site, lastLine } = node
    const menus = (menusOf.get(node) ?? []).map((menu): OutlineNode => ({
      id: menu.id,
      choices: menu.choices.map(choiceOf),
      ...locate(map, menu.choices[0]!.item.line.site),
    }))
    const choices = menus[0]?.id === id ? menus.shift()!.choices : []
    const first = map.statementsOf(node).flatMap((each) => (each.kind === 'options' ? [] : linesOf(each)))[0]
    const own: OutlineNode = {
      id,
      ...(first && { text: wordingOf(first) }),
      ...(flow.isEnding(title, node) && { ending: title.name }),
      choices,
      next: links.from(id).filter((other) => other !== id || choices.length === 0),
      ...locate(map, site),
    }
    const isMeant = map.has({ nodes: [node] }, 'stop') || flow.staysIn(title)
    return [own, ...menus, ...exitNodes(title, id, { ...site, line: lastLine }, isMeant)]
  }

  function hubNodes(title: Title): OutlineNode[] {
    const { name: id, site } = title
    return [
      { id, choices: [], next: links.from(id), ...locate(map, site) },
      ...exitNodes(title, id, site, false),
    ]
  }

  const all = map.titles
    .filter((title) => flow.isPlayed(title))
    .flatMap((title) =>
      [...(title.isGroup ? hubNodes(title) : []), ...title.nodes.flatMap((node) => nodesOf(title, node))].map(
        (node) => ({ ...node, scene: title.name }),
      ),
    )
  const ids = new Set(all.map(({ id }) => id))
  const listed = (targets: readonly string[]): string[] => targets.filter((id) => ids.has(id))
  const endings = new Set(all.flatMap(({ ending }) => ending ?? []))
  return {
    file: map.start.site.file,
    start: map.start.name,
    nodes: all.map(({ next = [], choices, ...node }) => ({
      ...node,
      choices: choices.map((choice) => ({ ...choice, targets: listed(choice.targets) })),
      ...(listed(next).length > 0 && { next: listed(next) }),
    })),
    endings: [...endings].map((name) => ({ name, ...locate(map, map.destinations.get(name)!.title.site) })),
    beats: findBeats(map),
  }
}
