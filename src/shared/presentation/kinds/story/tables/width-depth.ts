import type { DialogueResult, StoryResult } from '#shared/model/kinds/story/result'
import type { DataTable } from '../../../data-table'

/** Its name and headings are part of the command's contract. */
export function widthDepthTable({ outline, depth: { byNode } }: StoryResult & DialogueResult): DataTable {
  const keys = ['id', 'scene', 'width', 'cond_width', 'shortest_to_end', 'longest_to_end', 'paths_from_here']
  return {
    name: 'width_depth',
    title: 'Width and depth by node',
    columns: keys.map((key) => ({ key, label: key })),
    rows: outline.nodes.map(({ id, scene, choices }, at) => [
      id,
      scene ?? null,
      choices.length,
      choices.filter(({ condition }) => condition !== undefined).length,
      byNode.shortest[at]!,
      byNode.longest[at]!,
      byNode.paths[at]!,
    ]),
  }
}
