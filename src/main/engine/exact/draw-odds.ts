import { Sum } from '../statistics/chances'

/** How one draw can come out. Ranks count from 0, the likeliest. */
export interface DrawOdds {
  size: number
  outcomeAt(rank: number): number
  chanceAt(rank: number): number
  /** Of this rank and all after it. */
  chanceFrom(rank: number): number
  /** Of outcomes that have no rank, since they go on without end. */
  unlisted: number
}

/** The numbers from `first` on. Nothing is listed, since there may be billions. */
export function evenOdds(size: number, first = 0): DrawOdds {
  return {
    size,
    outcomeAt: (rank) => first + rank,
    chanceAt: () => 1 / size,
    chanceFrom: (rank) => (size - rank) / size,
    unlisted: 0,
  }
}

/** The numbers from `first` on, with these chances. Those that have none are left out. */
export function listedOdds(chances: ArrayLike<number>, first = 0, unlisted = 0): DrawOdds {
  const ranked: number[] = []
  for (let at = 0; at < chances.length; at++) if (chances[at]! > 0) ranked.push(at)
  ranked.sort((a, b) => chances[b]! - chances[a]!)
  const fromRank = ranked.slice()
  const sum = new Sum()
  for (let rank = ranked.length - 1; rank >= 0; rank--)
    fromRank[rank] = sum.add(chances[ranked[rank]!]!).value
  return {
    size: ranked.length,
    outcomeAt: (rank) => first + ranked[rank]!,
    chanceAt: (rank) => chances[ranked[rank]!]!,
    chanceFrom: (rank) => fromRank[rank]!,
    unlisted,
  }
}
