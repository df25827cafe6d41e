import type { OutlineChoice, StoryOutline } from '#shared/model/kinds/story/outline'
import { tabulate, textual, type Cell, type DataTable, type Field } from '../../../data-table'
import { GLOSSARY } from '../../../glossary'
import { VERDICTS } from '../labels'
import { changeOf, oddsMovedBy, shiftOf, verdictOf } from '../node-facts'
import type { PlayedStory } from '../outcomes'

export interface PlacedChoice {
  node: string
  choice: OutlineChoice
}

export function choicesOf({ nodes }: StoryOutline): PlacedChoice[] {
  return nodes.flatMap(({ id, choices }) => choices.map((choice) => ({ node: id, choice })))
}

/** For reports and files, where programs count on the order of the columns. */
export function choicesTable(story: PlayedStory): DataTable {
  const { node, text, verdict, fakeShift, written, effects } = columnsOf(story)
  return tabulate('choices', 'Choices', choicesOf(story.outline), [
    node,
    text,
    verdict,
    fakeShift,
    ...written,
    ...effects,
  ])
}

/** For the window, with what each choice does next to its text. */
export function choiceEffectsTable(story: PlayedStory, choices: PlacedChoice[]): DataTable {
  const { node, text, verdict, fakeShift, written, effects } = columnsOf(story)
  const measured = effects.length > 0 ? [...effects, verdict] : [verdict, fakeShift]
  // One column for two leaves room for the choice's own words.
  const then: ChoiceColumn = [
    textual('then', 'Effects, and where it leads'),
    ({ choice: { effects = [], targets } }) =>
      [effects.join(', '), targets.length > 0 ? `→ ${targets.join(', ')}` : ''].join(' ').trim() || null,
  ]
  return tabulate('choices', 'Choices', choices, [node, text, ...measured, written[0]!, then])
}

type ChoiceColumn = Field<PlacedChoice>

function columnsOf(
  story: PlayedStory,
): Record<'node' | 'text' | 'verdict' | 'fakeShift', ChoiceColumn> &
  Record<'written' | 'effects', ChoiceColumn[]> {
  const verdictCell = ({ choice }: PlacedChoice): Cell => {
    const verdict = verdictOf(story, choice)
    return { value: verdict, text: VERDICTS[verdict] }
  }
  const shiftCell = ({ choice }: PlacedChoice): Cell => {
    const unsettled = verdictOf(story, choice) === 'fake' && story.shifts.certainty === 'unknown'
    return unsettled ? { value: null, text: 'unknown' } : shiftOf(story, choice)
  }
  const effects: ChoiceColumn[] = [
    [textual('changes', 'Changes', GLOSSARY.choiceChanges), ({ choice }) => changeOf(story, choice)],
    [textual('shift_ppm', 'Moves the odds', GLOSSARY.shift), ({ choice }) => oddsMovedBy(story, choice)],
  ]
  return {
    node: [textual('node', 'Node'), ({ node }) => node],
    text: [textual('text', 'Choice'), ({ choice }) => choice.text ?? choice.key],
    verdict: [textual('verdict', 'Verdict', GLOSSARY.verdict), verdictCell],
    fakeShift: [textual('largest_shift_ppm', 'Shift, if fake', GLOSSARY.shift), shiftCell],
    written: [
      [textual('condition', 'Offered if'), ({ choice }) => choice.condition ?? null],
      [textual('effects', 'Effects'), ({ choice }) => choice.effects?.join(', ') ?? null],
      [textual('leads_to', 'Leads to'), ({ choice }) => choice.targets.join(', ') || null],
    ],
    effects: story.choiceEffects ? effects : [],
  }
}
