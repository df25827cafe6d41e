import type { Matchups, PickRecord } from '#shared/model/kinds/phase-map/matchups'
import { listOf } from '#shared/model/words'
import { numeric, tabulate, textual, type Cell, type DataTable } from '../../data-table'
import { standsAbove } from '../../game/ranking'
import { championOf, rateText } from './matchup-sentences'

const MOST_NAMED = 3

/** The picks whose rates moved by more than chance, the largest move first, as a clause. */
export function pickMoves(before: Matchups, after: Matchups): string | undefined {
  const among = after.picks.length
  const moves = after.picks.flatMap(({ name, rate: is }) => {
    const was = pickNamed(before, name)?.rate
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

/** Each pick's rate in a version, beside what it is with other values, if there are any. */
export function tunedPicksTable(version: string, before: Matchups, after: Matchups | undefined): DataTable {
  const rateIn = (matchups: Matchups | undefined, name: string): Cell => {
    const rate = matchups && pickNamed(matchups, name)?.rate
    return rate ? { value: rate.value, text: rateText(rate) } : null
  }
  return tabulate('preview', 'Wins of each pick, over both seats', before.picks, [
    [textual('pick', 'Pick'), ({ name }) => name],
    [numeric('before', version), ({ name }) => rateIn(before, name)],
    [numeric('preview', 'Preview'), ({ name }) => rateIn(after, name)],
  ])
}

function pickNamed({ picks }: Matchups, name: string): PickRecord | undefined {
  return picks.find((pick) => pick.name === name)
}
