import type { Depth, SceneLink, Topology } from '#shared/model/kinds/story/result'
import { listOf } from '#shared/model/words'
import { numeric, tabulate, textual, type DataTable } from '../../../data-table'

const MOST_NAMED = 8

export function wayIn({ open, conditions }: SceneLink): string {
  return open ? 'always' : `if ${conditions.join(', or if ')}`
}

export function sceneLinksTable({ sceneLinks }: Topology): DataTable {
  return tabulate('scenes', 'Ways between scenes', sceneLinks, [
    [textual('from', 'From'), ({ from }) => from],
    [textual('to', 'To'), ({ to }) => to],
    [numeric('choices', 'Choices'), ({ choices }) => choices],
    [textual('open', 'Open'), wayIn],
  ])
}

export function branchesTable({ parallels }: Topology): DataTable {
  return tabulate('branches', 'Parallel branches', parallels, [
    [textual('fork', 'Fork'), ({ fork }) => fork],
    [numeric('branches', 'Branches'), ({ branches }) => branches],
    [textual('meets_at', 'Meet again at'), ({ meetsAt }) => meetsAt],
  ])
}

export function loopsTable({ loops }: Depth): DataTable {
  return tabulate('loops', 'Loops', loops, [
    [
      textual('nodes', 'Nodes that lead to one another'),
      (ids) => ({ value: ids.join('|'), text: listOf(ids, MOST_NAMED) }),
    ],
    [numeric('size', 'Size'), (ids) => ids.length],
  ])
}
