import { entryOf } from '#shared/model/collections'
import type { Change } from '#shared/model/compare/change'
import type { OutlineNode, StoryOutline } from '#shared/model/kinds/story/outline'
import type { StoryResult } from '#shared/model/kinds/story/result'
import { matchById, type Match } from '../../../compare/changes/change-list'
import type { Renames } from './renames'

/** What the writer did from one version of a story to another. */
export interface Revision {
  changes: Change[]
  /** The nodes of both outlines. One that was renamed is a single match, under its later id. */
  nodes: NodeMatch[]
  /** The endings that are still there under another name. */
  endings: Renames
}

export interface NodeMatch extends Match<OutlineNode> {
  /** Absent if the writer left it alone, even if only one of the searches came upon it. */
  edit?: 'added' | 'removed' | 'changed'
}

export function renaming(path: string, subject: string, before: string, after: string): Change {
  return { path, subject, before, after, area: 'wording', form: 'renamed' }
}

export function nodeRenames(nodes: readonly Match<OutlineNode>[]): Renames {
  return new Map(
    nodes.flatMap(({ before, after }) =>
      before && after && before.id !== after.id ? [[before.id, after.id]] : [],
    ),
  )
}

export function hasEnding({ endings }: StoryOutline, ending: string): boolean {
  return endings.some(({ name }) => name === ending)
}

/** Several nodes may share an ending. It was renamed only if they all went over together, to one that no other had. */
export function endingRenames(nodes: readonly Match<OutlineNode>[]): Map<string, string> {
  const kept = nodes.flatMap(({ before, after }) =>
    before && after ? [{ was: before.ending, is: after.ending }] : [],
  )
  const successors = new Map<string | undefined, Set<string | undefined>>()
  const forerunners = new Map<string | undefined, Set<string | undefined>>()
  for (const { was, is } of kept) {
    entryOf(successors, was, () => new Set()).add(is)
    entryOf(forerunners, is, () => new Set()).add(was)
  }
  return new Map(
    kept.flatMap(({ was, is }) => {
      const isOneToOne = successors.get(was)!.size === 1 && forerunners.get(is)!.size === 1
      return was !== undefined && is !== undefined && was !== is && isOneToOne ? [[was, is]] : []
    }),
  )
}

/** Between stories in different formats, only the names of their nodes can be set side by side. */
export function portRevision(before: StoryResult, after: StoryResult): Revision {
  const [was, is] = [before.format ?? 'Playgauge', after.format ?? 'Playgauge']
  return {
    changes: [{ path: 'format', subject: 'the format', before: was, after: is, area: 'story' }],
    nodes: matchById(before.outline.nodes, after.outline.nodes, ({ id }) => id).map((node) => ({
      ...node,
      edit: !node.before ? 'added' : !node.after ? 'removed' : undefined,
    })),
    endings: new Map(),
  }
}
