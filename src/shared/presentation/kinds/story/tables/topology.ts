import type { Depth, SceneLink, Topology } from '#shared/model/kinds/story/result'
import { listOf } from '#shared/model/words'
import type { DataTable } from '../../../data-table'

const MOST_NAMED = 8

export function wayIn({ open, conditions }: SceneLink): string {
  return open ? 'always' : `if ${conditions.join(', or if ')}`
}

export function sceneLinksTable({ sceneLinks }: Topology): DataTable {
  return {
    name: 'scenes',
    title: 'Ways between scenes',
    columns: [
      { key: 'from', label: 'From' },
      { key: 'to', label: 'To' },
      { key: 'choices', label: 'Choices', numeric: true },
      { key: 'open', label: 'Open' },
    ],
    rows: sceneLinks.map((link) => [link.from, link.to, link.choices, wayIn(link)]),
  }
}

export function branchesTable({ parallels }: Topology): DataTable {
  return {
    name: 'branches',
    title: 'Parallel branches',
    columns: [
      { key: 'fork', label: 'Fork' },
      { key: 'branches', label: 'Branches', numeric: true },
      { key: 'meets_at', label: 'Meet again at' },
    ],
    rows: parallels.map(({ fork, branches, meetsAt }) => [fork, branches, meetsAt]),
  }
}

export function loopsTable({ loops }: Depth): DataTable {
  return {
    name: 'loops',
    title: 'Loops',
    columns: [
      { key: 'nodes', label: 'Nodes that lead to one another' },
      { key: 'size', label: 'Size', numeric: true },
    ],
    rows: loops.map((ids) => [{ value: ids.join('|'), text: listOf(ids, MOST_NAMED) }, ids.length]),
  }
}
