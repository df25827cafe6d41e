import type { PlayerReport } from '#shared/model/game/players'
import { addTally, emptyTally, reportOfTally, type ChoiceTally } from './choice-tally'

/** What a batch tells of one player. */
export interface PlayerNotes extends Pick<PlayerReport, 'skill' | 'goal' | 'learning'> {
  tally: ChoiceTally
}

export function addPlayerNotes(
  totals: Map<string, PlayerNotes>,
  more: ReadonlyMap<string, PlayerNotes>,
): void {
  for (const [name, notes] of more) {
    if (!totals.has(name)) totals.set(name, { ...notes, tally: emptyTally() })
    addTally(totals.get(name)!.tally, notes.tally)
  }
}

/** From each point's notes by player, each player's reports along the points. */
export function reportsAlong(
  points: readonly ReadonlyMap<string, PlayerNotes>[],
): Record<string, PlayerReport[]> {
  const reportOf = ({ skill, goal, learning, tally }: PlayerNotes): PlayerReport => ({
    skill,
    goal,
    ...reportOfTally(tally, skill === 'trained'),
    ...(learning && { learning }),
  })
  return Object.fromEntries(
    Array.from(points[0]!.keys(), (name) => [name, points.map((notes) => reportOf(notes.get(name)!))]),
  )
}
