import { seedCountOf } from '#shared/model/game/seeds'
import type { Seeds } from '#shared/model/game/settings'

/** A list of seeds stays as it is until the user changes their number. */
export function seedsFor(wanted: number, before: Seeds): Seeds {
  return wanted === seedCountOf(before) ? before : wanted
}
