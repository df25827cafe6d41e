import type { OutlineNode } from '#shared/model/kinds/story/outline'
import { capitalise } from '#shared/model/words'
import { fileTable, numeric, tabulate, textual, type Cell, type DataTable } from '../../../data-table'
import { GLOSSARY } from '../../../glossary'
import { FATES } from '../labels'
import { offeredAt, troublesOf, visitOf } from '../node-facts'
import type { PlayedStory } from '../outcomes'
import { formatCount } from '../sentences'

/** A row for each of `outline.nodes`. */
export function nodesTable(story: PlayedStory): DataTable {
  const { outline, depth, topology } = story
  const troubles = troublesOf(story)
  const shapes = Object.entries({
    fork: topology.forks,
    merge: topology.merges,
    'fan-out': topology.fanOuts,
  }).map(([shape, ids]) => ({ shape, ids: new Set(ids) }))
  const roleOf = ({ id, ending }: OutlineNode): Cell => {
    const trouble = troubles.get(id)
    const roles = [
      ...(trouble ? [FATES[trouble]] : []),
      ...(id === outline.start ? ['start'] : []),
      ...(ending === undefined ? [] : ['ending']),
      ...shapes.filter(({ ids }) => ids.has(id)).map(({ shape }) => shape),
    ]
    return capitalise(roles.join(', ')) || null
  }
  const route = depth.basis === 'playable' ? 'route' : 'path'
  const { shortest, longest, paths } = depth.byNode
  const pathsCell = (value: string | null = null): Cell =>
    value === null ? null : { value, text: formatCount(value) }
  return tabulate('nodes', 'Nodes', outline.nodes, [
    [textual('id', 'Node'), ({ id }) => id],
    topology.scenes.length > 0 && [textual('scene', 'Scene'), ({ scene }) => scene ?? null],
    [textual('role', 'Role', GLOSSARY.role), roleOf],
    [numeric('visit_ppm', 'Visited', GLOSSARY.visit), ({ id }, at) => visitOf(story, at, troubles.get(id))],
    [numeric('width', 'Width', GLOSSARY.width), ({ choices }) => choices.length],
    [numeric('cond_width', 'Conditional', GLOSSARY.conditional), conditionalWidthOf],
    [numeric('on_offer', 'On offer', GLOSSARY.offered), (_, at) => offeredAt(story, at)],
    [numeric('shortest_to_end', 'Shortest', GLOSSARY.shortestOn), (_, at) => shortest[at] ?? null],
    [numeric('longest_to_end', 'Longest', GLOSSARY.longestOn), (_, at) => longest[at] ?? null],
    [numeric('paths_from_here', capitalise(`${route}s on`)), (_, at) => pathsCell(paths[at])],
  ])
}

/** The same for programs to read. Its name and headings are part of the command's contract. */
export function widthDepthTable({ outline, depth: { byNode } }: PlayedStory): DataTable {
  const keys = ['id', 'scene', 'width', 'cond_width', 'shortest_to_end', 'longest_to_end', 'paths_from_here']
  const rows = outline.nodes.map((node, at) => [
    node.id,
    node.scene ?? null,
    node.choices.length,
    conditionalWidthOf(node),
    byNode.shortest[at]!,
    byNode.longest[at]!,
    byNode.paths[at]!,
  ])
  return fileTable('width_depth', keys, rows)
}

function conditionalWidthOf({ choices }: OutlineNode): number {
  return choices.filter(({ condition }) => condition !== undefined).length
}
