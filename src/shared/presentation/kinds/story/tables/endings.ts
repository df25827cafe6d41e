import { formatOdds, formatOddsRange } from '#shared/model/kinds/story/notation'
import type { DialogueResult } from '#shared/model/kinds/story/result'
import { integerCell, numeric, tabulate, textual, type Cell, type DataTable } from '../../../data-table'
import { GLOSSARY } from '../../../glossary'
import { FATES } from '../labels'
import { outcomesOf, sampledPpm, type PlayedStory, type StoryOutcome } from '../outcomes'

const SHORTEST = numeric('fewest_choices', 'Fewest choices')

/** A row for each of `outcomesOf`. */
export function endingsTable(story: PlayedStory): DataTable {
  const fromSample = story.odds.certainty === 'unknown'
  const oddsCell = ({ ppm, text }: StoryOutcome): Cell => ({
    value: ppm,
    text: ppm > 0 ? formatOdds(ppm) : text,
  })
  const intervalCell = ({ interval }: StoryOutcome): Cell =>
    interval ? { value: `${interval.lowPpm}|${interval.highPpm}`, text: formatOddsRange(interval) } : null
  const sampledCell = ({ plays }: StoryOutcome): Cell => {
    const share = sampledPpm(plays, story)
    return { value: share, text: plays === 0 ? 'none' : formatOdds(share, true) }
  }
  return tabulate('endings', 'Endings', outcomesOf(story), [
    [textual('ending', 'Ending'), ({ name }) => name],
    [numeric('odds_ppm', 'Odds', GLOSSARY.odds), oddsCell],
    [textual('certainty', 'Certainty'), ({ certainty }) => certainty],
    fromSample
      ? [numeric('interval_ppm', '95% interval'), intervalCell]
      : [numeric('sampled_ppm', 'Sampled'), sampledCell],
    [SHORTEST, ({ witness }) => (witness === undefined ? null : story.reach.witnesses[witness]!.length)],
  ])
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
  const witnesses = deadEndsOf(result).map((at) => result.reach.witnesses[at]!)
  return tabulate('dead-ends', 'Dead ends', witnesses, [
    [textual('node', 'Node'), ({ target }) => target],
    [
      textual('kind', 'Trouble', GLOSSARY.deadEnd),
      ({ kind, guessed }) => ({ value: kind, text: FATES[kind] + (guessed ? ', perhaps' : '') }),
    ],
    [SHORTEST, ({ length }) => integerCell(length)],
  ])
}
