import type { WordCounts } from '#shared/model/kinds/story/result'
import { numeric, tabulate, textual, type DataTable } from '../../../data-table'
import { formatReadingTime } from '../details'
import type { Fact } from '../facts'

export function figuresTable(facts: Fact[]): DataTable {
  return tabulate('figures', 'Size, depth and width', facts, [
    [textual('figure', 'Figure'), ({ label }) => label],
    [numeric('value', 'Value'), ({ text }) => text],
    [textual('note', 'Note'), ({ note = '' }) => note],
    [textual('certainty', 'Certainty'), ({ certainty }) => certainty],
  ])
}

export function wordsTable({ least, mean, most }: WordCounts): DataTable {
  const lacking = { value: null, text: least ? 'no limit' : '–' }
  return tabulate(
    'words',
    'Words in a playthrough',
    Object.entries({ Least: least, Mean: mean, Most: most }),
    [
      [textual('playthrough', 'Playthrough'), ([label]) => label],
      [numeric('words', 'Words'), ([, reading]) => reading?.words ?? lacking],
      [
        numeric('seconds', 'Reading time'),
        ([, reading]) => reading && { value: reading.seconds, text: formatReadingTime(reading.seconds) },
      ],
      [textual('certainty', 'Certainty'), ([, reading]) => (reading ?? least)?.certainty ?? 'unknown'],
    ],
  )
}
