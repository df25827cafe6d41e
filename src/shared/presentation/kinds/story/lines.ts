import type { LineVerdict, ProsePiece, StoryLines } from '#shared/model/kinds/story/lines'
import { formatOdds } from '#shared/model/kinds/story/notation'
import { count, cutShort, formatInteger, listOf } from '#shared/model/words'
import { fileTable, tabulate, textual, type DataTable } from '../../data-table'
import { nameOfPlace } from '../../findings'
import { GLOSSARY } from '../../glossary'
import type { Fact } from './facts'

export const LINE_VERDICTS: Record<LineVerdict, string> = {
  seen: 'Seen',
  never: 'Never shown',
  unknown: 'Unknown',
}

const MOST_QUOTED = 60

export function linesSentence({ total, seen, never, unknown }: StoryLines): string {
  if (total === 0) return 'The story has no prose.'
  const whole = `${count(total, 'piece')} of prose`
  if (seen === total) return total === 1 ? `The ${whole} can be seen.` : `All ${whole} can be seen.`
  const are = (amount: number, what: string): string[] =>
    amount > 0 ? [`${formatInteger(amount)} ${amount === 1 ? 'is' : 'are'} ${what}`] : []
  const clauses = [
    `${formatInteger(seen)} can be seen`,
    ...are(never, 'never shown'),
    ...are(unknown, 'unknown'),
  ]
  return `Of ${whole}, ${listOf(clauses)}.`
}

/** While some pieces are unknown, the other two counts may each be too low by that many. */
export function linesFacts(lines: StoryLines): Fact[] {
  const fact = (label: string, verdict: LineVerdict, help: string): Fact => ({
    label,
    help,
    text: formatInteger(lines[verdict]),
    note: `${verdict !== 'unknown' && lines.unknown > 0 ? 'or more, ' : ''}of ${count(lines.total, 'piece')}`,
    certainty: lines.unknown > 0 ? 'unknown' : 'exact',
  })
  return [
    fact('Prose seen', 'seen', GLOSSARY.seenLine),
    fact('Prose never shown', 'never', GLOSSARY.deadLine),
    ...(lines.unknown > 0 ? [fact('Prose unknown', 'unknown', GLOSSARY.unknownLine)] : []),
  ]
}

/** Of a piece that is seen. */
export function shareSentence({ ppm = 0 }: ProsePiece, { sampled }: StoryLines): string {
  const sample = count(sampled, 'sampled playthrough')
  return ppm > 0
    ? `Seen in ${formatOdds(ppm)} of ${sample}.`
    : `Seen in none of ${sample}, but there is a route to it.`
}

/** On one line, and cut short if it is long. */
export function excerptOf(text: string, most = MOST_QUOTED): string {
  return cutShort(text.replace(/\s+/g, ' '), most)
}

export function deadLinesTable({ pieces }: StoryLines): DataTable {
  const dead = pieces.filter(({ verdict }) => verdict === 'never')
  return tabulate('dead-lines', 'Dead lines', dead, [
    [textual('place', 'Where'), nameOfPlace],
    [textual('text', 'Text'), ({ text }) => ({ value: text, text: excerptOf(text) })],
    [textual('reason', 'Why', GLOSSARY.deadLine), ({ reason = '' }) => reason],
  ])
}

export function linesFile({ pieces }: StoryLines): DataTable {
  return fileTable(
    'lines',
    ['file', 'line', 'node', 'kind', 'text', 'verdict', 'sample_ppm', 'guessed', 'reason'],
    pieces.map(({ file, line, node, isChoice, text, verdict, ppm, guessed, reason }) => [
      file,
      line ?? null,
      node ?? null,
      isChoice ? 'choice' : 'prose',
      text,
      verdict,
      ppm ?? null,
      guessed ? 'yes' : null,
      reason ?? null,
    ]),
  )
}
