import * as z from 'zod/mini'
import { nothing, rowId } from '#shared/model/schemas'
import type { DroppedPlays, StoreSpace } from '#shared/model/store-space'
import { takes } from './method'

export const spaceMethods = {
  'space.measure': takes(nothing).gives<StoreSpace>(),
  /** Of the old runs of one spec, or of all. Their results stay, and what needs their plays has them played again. */
  'space.dropPlays': takes(z.strictObject({ specId: z.optional(rowId) })).gives<DroppedPlays>(),
  /** All that `library.deleted` lists, and the store's backups. It cannot be undone. */
  'space.eraseDeleted': takes(nothing).gives<null>(),
}
