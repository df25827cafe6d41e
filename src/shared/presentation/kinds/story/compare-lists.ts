import type { StoryDifference } from '#shared/model/compare/comparison'
import { listOf } from '#shared/model/words'
import type { Side } from '../../compare/sides'
import { numeric, tabulate, textual, type DataTable } from '../../data-table'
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

/** What `itemsOf` finds in each story's difference, with the name of its run. */
function byRun<Item>(
  sides: readonly Side[],
  itemsOf: (story: StoryDifference) => Item[],
): (Item & { run: string })[] {
  return sides.flatMap(({ name, difference }) =>
    difference?.story ? itemsOf(difference.story).map((item) => ({ ...item, run: name })) : [],
  )
}

export function storyListsTable(sides: readonly Side[], mostNames = Infinity): DataTable {
  return tabulate('story-differences', 'Endings and nodes', byRun(sides, storyLists), [
    sides.length > 2 && [textual('run', 'Run'), ({ run }) => run],
    [textual('what', 'What'), ({ label }) => label],
    [numeric('count', 'Count'), ({ names }) => names.length],
    [textual('names', 'Which'), ({ names }) => listOf(names, mostNames)],
  ])
}

export function choiceVerdictsTable(sides: readonly Side[]): DataTable {
  const changed = byRun(sides, ({ verdicts }) => verdicts)
  return tabulate('changed-verdicts', 'Choices with a new verdict', changed, [
    sides.length > 2 && [textual('run', 'Run'), ({ run }) => run],
    [textual('choice', 'Choice'), ({ choice }) => choice],
    [textual('text', 'Text'), ({ text }) => text],
    [textual('before', 'Was', GLOSSARY.verdict), ({ before }) => before],
    [textual('after', 'Now'), ({ after }) => after],
  ])
}
