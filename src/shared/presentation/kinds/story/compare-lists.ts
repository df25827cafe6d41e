import type { StoryDifference } from '#shared/model/compare/comparison'
import { listOf } from '#shared/model/words'
import type { Side } from '../../compare/sides'
import type { DataTable } from '../../data-table'
import { GLOSSARY } from '../../glossary'

export interface StoryList {
  label: string
  tone: 'good' | 'bad' | 'warning' | 'muted'
  of: 'endings' | 'nodes'
  names: string[]
}

/** The lists that are not empty, the gravest first. */
export function storyLists(story: StoryDifference): StoryList[] {
  const lists: StoryList[] = [
    { label: 'Endings lost', tone: 'bad', of: 'endings', names: story.endingsLost },
    { label: 'Newly stuck', tone: 'bad', of: 'nodes', names: story.newlyStuck },
    { label: 'Newly doomed', tone: 'bad', of: 'nodes', names: story.newlyDoomed },
    { label: 'Newly unreachable', tone: 'warning', of: 'nodes', names: story.newlyUnreachable },
    { label: 'Endings gained', tone: 'good', of: 'endings', names: story.endingsGained },
    { label: 'No longer stuck', tone: 'good', of: 'nodes', names: story.noLongerStuck },
    { label: 'No longer doomed', tone: 'good', of: 'nodes', names: story.noLongerDoomed },
    { label: 'Newly reachable', tone: 'good', of: 'nodes', names: story.newlyReachable },
    { label: 'Nodes added', tone: 'muted', of: 'nodes', names: story.nodesAdded },
    { label: 'Nodes removed', tone: 'muted', of: 'nodes', names: story.nodesRemoved },
    { label: 'Nodes changed', tone: 'muted', of: 'nodes', names: story.nodesChanged },
  ]
  return lists.filter(({ names }) => names.length > 0)
}

function storiesAmong(sides: readonly Side[]): { name: string[]; story: StoryDifference }[] {
  return sides.flatMap(({ name, difference }) =>
    difference?.story ? [{ name: sides.length > 2 ? [name] : [], story: difference.story }] : [],
  )
}

function runColumn(sides: readonly Side[]): DataTable['columns'] {
  return sides.length > 2 ? [{ key: 'run', label: 'Run' }] : []
}

export function storyListsTable(sides: readonly Side[], mostNames = Infinity): DataTable {
  return {
    name: 'story-differences',
    title: 'Endings and nodes',
    columns: [
      ...runColumn(sides),
      { key: 'what', label: 'What' },
      { key: 'count', label: 'Count', numeric: true },
      { key: 'names', label: 'Which' },
    ],
    rows: storiesAmong(sides).flatMap(({ name, story }) =>
      storyLists(story).map(({ label, names }) => [...name, label, names.length, listOf(names, mostNames)]),
    ),
  }
}

export function choiceVerdictsTable(sides: readonly Side[]): DataTable {
  return {
    name: 'changed-verdicts',
    title: 'Choices with a new verdict',
    columns: [
      ...runColumn(sides),
      { key: 'choice', label: 'Choice' },
      { key: 'text', label: 'Text' },
      { key: 'before', label: 'Was', help: GLOSSARY.verdict },
      { key: 'after', label: 'Now' },
    ],
    rows: storiesAmong(sides).flatMap(({ name, story }) =>
      story.verdicts.map(({ choice, text, before, after }) => [...name, choice, text, before, after]),
    ),
  }
}
