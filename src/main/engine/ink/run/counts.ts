import type { Story } from 'inkjs/engine/Story'
import type { StateSlot, Slots } from '../code/slots'
import type { SlotStore } from './store'

export const NEVER_VISITED = -1

/** Has a story keep its visit and turn counts in the store, and only as precisely as it can read them. */
export function keepCountsIn({ state }: Story, store: SlotStore, slots: Slots): void {
  // What has no slot was not compiled to be counted, which inkjs reports.
  const uncountedVisits = state.VisitCountForContainer.bind(state)
  const uncountedTurns = state.TurnsSinceForContainer.bind(state)

  state.VisitCountForContainer = (container) => {
    const slot = slots.visits.get(container!)
    if (!slot) return uncountedVisits(container)
    // A sequence reads its count only after a visit, so 0 is a whole round.
    return store.read(slot) || (slot.period ?? 0)
  }

  state.IncrementVisitCountForContainer = (container) => {
    const slot = slots.visits.get(container)
    if (slot) store.write(slot, slot.ceiling === 1 ? 1 : countOn(slot, store.read(slot)))
  }

  state.TurnsSinceForContainer = (container) => {
    const slot = slots.turnsSince.get(container)
    return slot ? store.read(slot) : uncountedTurns(container)
  }

  state.RecordTurnIndexVisitToContainer = (container) => {
    const slot = slots.turnsSince.get(container)
    if (slot) store.write(slot, 0)
  }
}

export function passTurn(cells: number[], clocks: readonly StateSlot[]): void {
  for (const slot of clocks) {
    const count = cells[slot.index]!
    if (count !== NEVER_VISITED) cells[slot.index] = countOn(slot, count)
  }
}

function countOn({ ceiling, period }: StateSlot, count: number): number {
  return period ? (count + 1) % period : Math.max(0, Math.min(count + 1, ceiling))
}
