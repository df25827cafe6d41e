import { formatOdds, formatOddsRange } from '#shared/model/kinds/story/notation'
import type { DialogueResult } from '#shared/model/kinds/story/result'
import { formatInteger } from '#shared/model/words'
import type { DataTable } from '../../../data-table'
import { GLOSSARY } from '../../../glossary'
import { FATES } from '../labels'
import { outcomesOf, sampledPpm, type PlayedStory } from '../outcomes'

const SHORTEST = { key: 'fewest_choices', label: 'Fewest choices', numeric: true }

/** A row for each of `outcomesOf`. */
export function endingsTable(story: PlayedStory): DataTable {
  const fromSample = story.odds.certainty === 'unknown'
  return {
    name: 'endings',
    title: 'Endings',
    columns: [
      { key: 'ending', label: 'Ending' },
      { key: 'odds_ppm', label: 'Odds', numeric: true, help: GLOSSARY.odds },
      { key: 'certainty', label: 'Certainty' },
      fromSample
        ? { key: 'interval_ppm', label: '95% interval', numeric: true }
        : { key: 'sampled_ppm', label: 'Sampled', numeric: true },
      SHORTEST,
    ],
    rows: outcomesOf(story).map(({ name, ppm, text, certainty, interval, plays, witness }) => {
      const share = sampledPpm(plays, story)
      const range = interval && {
        value: `${interval.lowPpm}|${interval.highPpm}`,
        text: formatOddsRange(interval),
      }
      return [
        name,
        { value: ppm, text: ppm > 0 ? formatOdds(ppm) : text },
        certainty,
        fromSample ? (range ?? null) : { value: share, text: plays === 0 ? 'none' : formatOdds(share, true) },
        witness === undefined ? null : story.reach.witnesses[witness]!.length,
      ]
    }),
  }
}

/** Indexes into `reach.witnesses`, of all that lead to no ending: the stuck first, then the nearest. */
export function deadEndsOf({ reach: { witnesses } }: DialogueResult): number[] {
  const doomed = (at: number): number => Number(witnesses[at]!.kind === 'doomed')
  return [...witnesses.keys()]
    .filter((at) => witnesses[at]!.kind !== 'ending')
    .sort((a, b) => doomed(a) - doomed(b) || witnesses[a]!.length - witnesses[b]!.length)
}

/** A row for each of `deadEndsOf`. */
export function deadEndsTable(result: DialogueResult): DataTable {
  return {
    name: 'dead-ends',
    title: 'Dead ends',
    columns: [
      { key: 'node', label: 'Node' },
      { key: 'kind', label: 'Trouble', help: GLOSSARY.deadEnd },
      SHORTEST,
    ],
    rows: deadEndsOf(result).map((at) => {
      const { target, kind, length, guessed } = result.reach.witnesses[at]!
      return [
        target,
        { value: kind, text: FATES[kind] + (guessed ? ', perhaps' : '') },
        { value: length, text: formatInteger(length) },
      ]
    }),
  }
}
