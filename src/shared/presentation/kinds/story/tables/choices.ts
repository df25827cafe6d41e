import type { OutlineChoice, StoryOutline } from '#shared/model/kinds/story/outline'
import type { DataTable } from '../../../data-table'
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
  return {
    name: 'choices',
    title: 'Choices',
    columns: [
      { key: 'node', label: 'Node' },
      { key: 'text', label: 'Choice' },
      { key: 'verdict', label: 'Verdict', help: GLOSSARY.verdict },
      { key: 'largest_shift_ppm', label: 'Moves the odds', help: GLOSSARY.shift },
      { key: 'condition', label: 'Offered if' },
      { key: 'effects', label: 'Effects' },
      { key: 'leads_to', label: 'Leads to' },
    ],
    rows: choices.map(({ node, choice }) => {
      const verdict = verdictOf(story, choice)
      const unsettled = verdict === 'fake' && story.shifts.certainty === 'unknown'
      return [
        node,
        choice.text ?? choice.key,
        { value: verdict, text: VERDICTS[verdict] },
        unsettled ? { value: null, text: 'unknown' } : shiftOf(story, choice),
        choice.condition ?? null,
        choice.effects?.join(', ') ?? null,
        choice.targets.join(', ') || null,
      ]
    }),
  }
}
