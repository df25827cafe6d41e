import type { Matchups, PickRecord } from '#shared/model/kinds/phase-map/matchups'
import { listOf } from '#shared/model/words'
import { runColumns, unique, type Side } from '../../compare/sides'
import { textual, type Cell, type DataTable } from '../../data-table'
import { standsAbove } from '../../game/ranking'
import { championOf, rateText, shareOf, shareText } from './matchup-sentences'

const MOST_NAMED = 3

/** The picks whose rates moved by more than chance, the largest move first, as a clause. */
export function pickMoves(before: Matchups, after: Matchups): string | undefined {
  const moves = after.picks.flatMap(({ name, rate: is }) => {
    const was = pickNamed(before, name)?.rate
    const among = Math.ceil(Math.sqrt(2 * after.picks.length)) + 1
    return was && (standsAbove(is, was, among) || standsAbove(was, is, among)) ? [{ name, was, is }] : []
  })
  const size = ({ was, is }: (typeof moves)[number]): number => Math.abs(is.value! - was.value!)
  const [largest] = moves.sort((a, b) => size(b) - size(a))
  return largest && `Wins of ${largest.name} go from ${rateText(largest.was)} to ${rateText(largest.is)}`
}

/** What could be said of the one and cannot of the other. */
export function standingChanges(before: Matchups, after: Matchups): string[] {
  const [was, is] = [championOf(before)?.name, championOf(after)?.name]
  const newly = after.dominated.filter((name) => !before.dominated.includes(name))
  const freed = before.dominated.filter((name) => pickNamed(after, name) && !after.dominated.includes(name))
  return [
    is !== was && is !== undefined && `Now ${is} beats everyone.`,
    is === undefined && was !== undefined && `No pick clearly beats everyone, as ${was} did.`,
    newly.length > 0 && `Newly dominated: ${listOf(newly, MOST_NAMED)}.`,
    freed.length > 0 && `No longer clearly dominated: ${listOf(freed, MOST_NAMED)}.`,
  ].filter((change) => change !== false)
}

/** Each pick's rate and its share of the best mix, run by run. */
export function pickTables(sides: Pick<Side<'phase-map'>, 'name' | 'run'>[]): DataTable[] {
  const all = sides.map(({ run }) => run.result.matchups)
  const names = unique(all.flatMap((matchups) => matchups?.picks.map(({ name }) => name) ?? []))
  const table = (name: string, title: string, cellOf: (pick: PickRecord, of: Matchups) => Cell): DataTable => ({
    name,
    title,
    columns: [textual('pick', 'Pick'), ...runColumns(sides)],
    rows: names.map((each) => [
      each,
      ...all.map((matchups) => {
        const pick = matchups && pickNamed(matchups, each)
        return pick ? cellOf(pick, matchups) : null
      }),
    ]),
  })
  if (names.length === 0) return []
  return [
    table('picks', 'Wins of each pick, over both seats', ({ rate }) => ({ value: rate.value, text: rateText(rate) })),
    table('best-mix', 'Shares of the best mix', (pick, matchups) => {
      const share = shareOf(matchups, pick)
      return { value: share.value, text: shareText(share, { show: 'both' }) }
    }),
  ]
}

function pickNamed({ picks }: Matchups, name: string): PickRecord | undefined {
  return picks.find((pick) => pick.name === name)
}
