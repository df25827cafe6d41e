import type { Difference } from '#shared/model/compare/comparison'
import { hasDialogue, type Certainty } from '#shared/model/kinds/story/result'
import { capitalise, count, formatInteger, listOf } from '#shared/model/words'
import { differingSettings, type ComparisonPresenter } from '../../compare/comparer'
import { storyCharts } from './compare-charts'
import { lineChangesTable } from './compare-lines'
import { choiceVerdictsTable, storyListsTable } from './compare-lists'
import { storyEffects } from './compare-sentence'

const MOST_NAMES = 8
const MOST_CHANGES_UNTALLIED = 12

export const storyComparer: ComparisonPresenter<'story'> = {
  describe(before, after, difference) {
    const story = difference.story!
    const { news, standing } = storyEffects({ story, before: before.result, after: after.result })
    const certainties = [before, after].map(({ result }) => result.odds?.certainty)
    const [first = noNews(difference, certainties), ...rest] = [...news, ...standing]
    const differing = differingSettings(difference)
    const isRemeasured = news.length > 0 && difference.changes.length === 0
    return {
      effects: [capitalise(first), ...rest],
      warnings: [
        differing.length > 0 && `The runs differ in ${listOf(differing)}, which alone can move some figures.`,
        before.result.player !== after.result.player &&
          'The runs have different players, which alone can move the odds.',
        isRemeasured &&
          'No edit explains this: another release of Playgauge may have measured one of the runs. Run that version again.',
        [before, after].some(({ result }) => result.reach?.certainty === 'unknown') &&
          `A search was cut off. ${certainties.includes('unknown') ? 'Its odds come from the sample, and only' : 'Only'} what is proved is listed as a difference.`,
        (before.result.lines === undefined) !== (after.result.lines === undefined) &&
          [before, after].every(({ result }) => hasDialogue(result)) &&
          'Lines are not compared, since an earlier release made one of the runs. Run that version again.',
        certainties.includes('estimated') &&
          'A story branches on a value that is not known, so its odds are estimates.',
      ].filter((warning) => warning !== false),
    }
  },
  tallyChanges({ changes, story }) {
    if (!story || changes.length <= MOST_CHANGES_UNTALLIED) return undefined
    const { nodesAdded: added, nodesRemoved: removed, nodesChanged: changed, nodesRenamed: renamed } = story
    const deeds = Object.entries({ added, removed, changed, renamed })
      .filter(([, nodes]) => nodes.length > 0)
      .map(([deed, { length }], at) => `${deed} ${at === 0 ? count(length, 'node') : formatInteger(length)}`)
    return deeds.length > 0 ? `${count(changes.length, 'edit')} ${listOf(deeds)}` : undefined
  },
  overlay: (sides) => ({
    charts: storyCharts(sides),
    tables: [storyListsTable(sides, MOST_NAMES), lineChangesTable(sides), choiceVerdictsTable(sides)],
    fullTables: [storyListsTable(sides), lineChangesTable(sides), choiceVerdictsTable(sides)],
  }),
}

function noNews({ story, undecidedFigures }: Difference, certainties: (Certainty | undefined)[]): string {
  const areOddsAlike = undecidedFigures!.length === 0 && story!.oddsShifts.length === 0
  if (areOddsAlike && story!.figures.length === 0) return 'every figure is the same'
  const areExact = certainties.every((each) => each === 'exact')
  return areOddsAlike && areExact ? 'the odds are the same' : 'no change in endings or odds is proved'
}
