import type { OutlineChoice, StoryOutline } from '#shared/model/kinds/story/outline'
import { tabulate, textual, type Cell, type DataTable } from '../../../data-table'
import { GLOSSARY } from '../../../glossary'
import { VERDICTS } from '../labels'
import { shiftOf, verdictOf } from '../node-facts'
import type { PlayedStory } from '../outcomes'

export interface PlacedChoice {
  node: string
  choice: OutlineChoice
}

export function choicesOf({ nodes }: StoryOutline): PlacedChoice[] {
  return nodes.flatMap(({ id, choices }) => choices.map((choice) => ({ node: id, choice })))
}

export function choicesTable(story: PlayedStory, choices = choicesOf(story.outline)): DataTable {
  const verdictCell = ({ choice }: PlacedChoice): Cell => {
    const verdict = verdictOf(story, choice)
    return { value: verdict, text: VERDICTS[verdict] }
  }
  const shiftCell = ({ choice }: PlacedChoice): Cell => {
    const unsettled = verdictOf(story, choice) === 'fake' && story.shifts.certainty === 'unknown'
    return unsettled ? { value: null, text: 'unknown' } : shiftOf(story, choice)
  }
  return tabulate('choices', 'Choices', choices, [
    [textual('node', 'Node'), ({ node }) => node],
    [textual('text', 'Choice'), ({ choice }) => choice.text ?? choice.key],
    [textual('verdict', 'Verdict', GLOSSARY.verdict), verdictCell],
    [textual('largest_shift_ppm', 'Moves the odds', GLOSSARY.shift), shiftCell],
    [textual('condition', 'Offered if'), ({ choice }) => choice.condition ?? null],
    [textual('effects', 'Effects'), ({ choice }) => choice.effects?.join(', ') ?? null],
    [textual('leads_to', 'Leads to'), ({ choice }) => choice.targets.join(', ') || null],
  ])
}
