import type { WordCounts } from '#shared/model/kinds/story/result'
import type { DataTable } from '../../../data-table'
import { formatReadingTime } from '../details'
import type { Fact } from '../facts'

export function figuresTable(facts: Fact[]): DataTable {
  return {
    name: 'figures',
    title: 'Size, depth and width',
    columns: [
      { key: 'figure', label: 'Figure' },
      { key: 'value', label: 'Value', numeric: true },
      { key: 'note', label: 'Note' },
      { key: 'certainty', label: 'Certainty' },
    ],
    rows: facts.map(({ label, text, note = '', certainty }) => [label, text, note, certainty]),
  }
}

export function wordsTable({ least, mean, most }: WordCounts): DataTable {
  return {
    name: 'words',
    title: 'Words in a playthrough',
    columns: [
      { key: 'playthrough', label: 'Playthrough' },
      { key: 'words', label: 'Words', numeric: true },
      { key: 'seconds', label: 'Reading time', numeric: true },
      { key: 'certainty', label: 'Certainty' },
    ],
    rows: Object.entries({ Least: least, Mean: mean, Most: most }).map(([label, reading]) =>
      reading
        ? [
            label,
            reading.words,
            { value: reading.seconds, text: formatReadingTime(reading.seconds) },
            reading.certainty,
          ]
        : [label, { value: null, text: least ? 'no limit' : '–' }, null, least?.certainty ?? 'unknown'],
    ),
  }
}
