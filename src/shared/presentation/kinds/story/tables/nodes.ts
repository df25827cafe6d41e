import { capitalise } from '#shared/model/words'
import type { Cell, DataTable } from '../../../data-table'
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
  const roleOf = (id: string, ending: string | undefined): Cell => {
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
  const hasScenes = topology.scenes.length > 0
  return {
    name: 'nodes',
    title: 'Nodes',
    columns: [
      { key: 'id', label: 'Node' },
      ...(hasScenes ? [{ key: 'scene', label: 'Scene' }] : []),
      {
        key: 'role',
        label: 'Role',
        help: GLOSSARY.role,
      },
      { key: 'visit_ppm', label: 'Visited', numeric: true, help: GLOSSARY.visit },
      { key: 'width', label: 'Width', numeric: true, help: GLOSSARY.width },
      { key: 'cond_width', label: 'Conditional', numeric: true, help: GLOSSARY.conditional },
      { key: 'on_offer', label: 'On offer', numeric: true, help: GLOSSARY.offered },
      {
        key: 'shortest_to_end',
        label: 'Shortest',
        numeric: true,
        help: GLOSSARY.shortestOn,
      },
      {
        key: 'longest_to_end',
        label: 'Longest',
        numeric: true,
        help: GLOSSARY.longestOn,
      },
      { key: 'paths_from_here', label: capitalise(`${route}s on`), numeric: true },
    ],
    rows: outline.nodes.map(({ id, scene, ending, choices }, at) => {
      const paths = depth.byNode.paths[at] ?? null
      return [
        id,
        ...(hasScenes ? [scene ?? null] : []),
        roleOf(id, ending),
        visitOf(story, at, troubles.get(id)),
        choices.length,
        choices.filter(({ condition }) => condition !== undefined).length,
        offeredAt(story, at),
        depth.byNode.shortest[at] ?? null,
        depth.byNode.longest[at] ?? null,
        paths === null ? null : { value: paths, text: formatCount(paths) },
      ]
    }),
  }
}
