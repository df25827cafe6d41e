import type { ComparedFault, Rename, StoryDifference } from '#shared/model/compare/story-difference'
import { formatPlace } from '#shared/model/problem'
import { listOf } from '#shared/model/words'
import type { Side } from '../../compare/sides'
import { numeric, tabulate, textual, type DataTable } from '../../data-table'
import { GLOSSARY } from '../../glossary'
import { FAULT_NOUNS, trapsLifted } from './compare-sentence'

export interface StoryList {
  label: string
  tone: 'good' | 'bad' | 'warning' | 'muted'
  /** Each has the id of the node that it can be seen at, if there is one. */
  items: { name: string; node?: string }[]
  /** Its nodes are to be found in the earlier run. */
  isOfBaseline?: boolean
}

type Items = StoryList['items']

const endings = (names: string[]): Items => names.map((name) => ({ name }))
const nodes = (...ids: string[][]): Items => ids.flat().map((node) => ({ name: node, node }))
const renamed = ({ before, after }: Rename): string => `${after} (was ${before})`

/** The lists that are not empty, the gravest first. */
export function storyLists(story: StoryDifference): StoryList[] {
  const lifted = trapsLifted(story)
  const lists: StoryList[] = [
    ...faultLists(story.newFaults, (noun) => ({ label: `New ${noun}s`, tone: 'bad' })),
    { label: 'Endings lost', tone: 'bad', items: endings(story.endingsLost) },
    { label: 'Newly stuck', tone: 'bad', items: nodes(story.newlyStuck) },
    { label: 'Newly doomed', tone: 'bad', items: nodes(story.newlyDoomed) },
    { label: 'Still stuck', tone: 'bad', items: nodes(story.stillStuck) },
    { label: 'Still doomed', tone: 'bad', items: nodes(story.stillDoomed) },
    ...faultLists(story.standingFaults, (noun) => ({ label: `Remaining ${noun}s`, tone: 'bad' })),
    { label: 'Perhaps still trapped', tone: 'warning', items: nodes(story.trapsNotFound) },
    { label: 'Newly unreachable', tone: 'warning', items: nodes(story.newlyUnreachable) },
    { label: 'Endings gained', tone: 'good', items: endings(story.endingsGained) },
    { label: 'No longer stuck', tone: 'good', items: nodes(lifted.stuck) },
    { label: 'No longer doomed', tone: 'good', items: nodes(lifted.doomed) },
    { label: 'Dead ends deleted', tone: 'good', items: nodes(story.stuckRemoved), isOfBaseline: true },
    { label: 'Traps deleted', tone: 'good', items: nodes(story.doomedRemoved), isOfBaseline: true },
    ...faultLists(story.mendedFaults, (noun) => ({
      label: `Mended ${noun}s`,
      tone: 'good',
      isOfBaseline: true,
    })),
    { label: 'Newly reachable', tone: 'good', items: nodes(story.newlyReachable) },
    { label: 'Nodes added', tone: 'muted', items: nodes(story.nodesAdded) },
    { label: 'Nodes removed', tone: 'muted', items: nodes(story.nodesRemoved), isOfBaseline: true },
    { label: 'Nodes changed', tone: 'muted', items: nodes(story.nodesChanged) },
    {
      label: 'Nodes renamed',
      tone: 'muted',
      items: story.nodesRenamed
        .filter(({ ending }) => !story.endingsRenamed.some(({ after }) => after === ending))
        .map((each) => ({ name: renamed(each), node: each.after })),
    },
    { label: 'Endings renamed', tone: 'muted', items: endings(story.endingsRenamed.map(renamed)) },
  ]
  return lists.filter(({ items }) => items.length > 0)
}

function faultLists(
  faults: ComparedFault[],
  headingFor: (noun: string) => Omit<StoryList, 'items'>,
): StoryList[] {
  return Object.entries(FAULT_NOUNS).map(([kind, noun]) => ({
    ...headingFor(noun),
    items: faults
      .filter((fault) => fault.kind === kind)
      .map(({ node, cause, file, line }) => {
        const from = node ?? formatPlace({ file, line })
        return { name: kind === 'broken-link' && cause !== undefined ? `${from} → ${cause}` : from, node }
      }),
  }))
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
    [numeric('count', 'Count'), ({ items }) => items.length],
    [
      textual('names', 'Which'),
      ({ items }) =>
        listOf(
          items.map(({ name }) => name),
          mostNames,
        ),
    ],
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
