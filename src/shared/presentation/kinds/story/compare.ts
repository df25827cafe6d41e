import type { StoryDifference } from '#shared/model/compare/comparison'
import { quoted } from '#shared/model/kinds/story/notation'
import { formatQuantity } from '#shared/model/quantity'
import { capitalise, count, listOf } from '#shared/model/words'
import { differingSettings, type ComparisonPresenter } from '../../compare/comparer'
import { formatOddsShift } from '../../compare/format-figure'
import { storyCharts } from './compare-charts'
import { choiceVerdictsTable, storyListsTable } from './compare-lists'

const MOST_EFFECTS_TOLD = 3
const MOST_NAMES = 8

export const storyComparer: ComparisonPresenter<'story'> = {
  describe(before, after, difference) {
    const story = difference.story!
    const fallback = story.figures.length > 0 ? 'no difference is proved' : 'every figure is the same'
    const [first = fallback, ...rest] = storyEffects(story)
    const differing = differingSettings(difference)
    const certainties = [before, after].map(({ result }) => result.odds?.certainty)
    // An outline does not hold all the logic of a story in another tool's format.
    const isUnseen = after.result.format !== undefined && before.spec.hash !== after.spec.hash
    return {
      effects: [capitalise(first), ...rest.slice(0, MOST_EFFECTS_TOLD - 1)],
      unlistedCause: isUnseen ? 'the files differ, though not in any node or choice' : undefined,
      warnings: [
        differing.length > 0 && `The runs differ in ${listOf(differing)}, which alone can move some figures.`,
        certainties.includes('unknown') &&
          'A search was cut off. Its odds come from the sample, and only what is proved is listed as a difference.',
        certainties.includes('estimated') &&
          'A story branches on a value that is not known, so its odds are estimates.',
      ].filter((warning) => warning !== false),
    }
  },
  overlay: (sides) => ({
    charts: storyCharts(sides),
    tables: [storyListsTable(sides, MOST_NAMES), choiceVerdictsTable(sides)],
    fullTables: [storyListsTable(sides), choiceVerdictsTable(sides)],
  }),
}

function quotedList(names: string[]): string {
  return listOf(names.map(quoted), 3)
}

function storyEffects(story: StoryDifference): string[] {
  const named = (noun: string, names: string[], one: string, many = one): string | false =>
    names.length > 0 &&
    `the ${noun}${names.length > 1 ? 's' : ''} ${quotedList(names)} ${names.length > 1 ? many : one}`
  const [shift] = story.oddsShifts.filter(
    ({ ending }) => ![...story.endingsGained, ...story.endingsLost].includes(ending),
  )
  const figure = story.figures.find(({ before, after }) => before !== null && after !== null)
  return [
    named('ending', story.endingsLost, 'can no longer be reached'),
    named('ending', story.endingsGained, 'can now be reached'),
    story.newlyStuck.length > 0 && `players can now get stuck at ${quotedList(story.newlyStuck)}`,
    story.noLongerStuck.length > 0 && `players no longer get stuck at ${quotedList(story.noLongerStuck)}`,
    shift !== undefined &&
      `the ${shift.estimated ? 'estimated ' : ''}odds of "${shift.ending}" went ${formatOddsShift(shift.beforePpm, shift.afterPpm)}`,
    named('node', story.newlyUnreachable, 'is now unreachable', 'are now unreachable'),
    story.verdicts.length > 0 &&
      `${count(story.verdicts.length, 'choice has', 'choices have')} a new verdict`,
    figure !== undefined &&
      shift === undefined &&
      `${figure.label.toLowerCase()} went from ${formatQuantity({ value: figure.before!, unit: figure.unit })} to ${formatQuantity({ value: figure.after!, unit: figure.unit })}`,
  ].filter((effect) => effect !== false)
}
