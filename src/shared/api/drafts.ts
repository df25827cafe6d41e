import * as z from 'zod/mini'
import { nothing, positive, rowId, scalar } from '#shared/model/schemas'
import { takes } from './method'

const edit = z.strictObject({
  path: z.string(),
  text: z.string(),
  /** What the user's file should hold. */
  before: z.string(),
  /** The text that it started from, and the number of the version that has that text. */
  base: z.string(),
  version: positive,
})

const address = { specId: rowId, name: z.string() }
const draft = z.discriminatedUnion('kind', [
  z.strictObject({ ...address, kind: z.literal('edit'), value: z.nullable(edit) }),
  z.strictObject({ ...address, kind: z.literal('dial'), value: z.nullable(scalar) }),
])

/** One file as it stands in the editor. */
export type Edit = z.infer<typeof edit>
/** A change to a spec that has not been kept: an edit by its file's path, or a dial by its name. */
export type Draft = z.infer<typeof draft>

export const draftMethods = {
  'drafts.list': takes(nothing).gives<Draft[]>(),
  /** A null value removes its draft. `writer` comes back in the event, so that a window knows its own. */
  'drafts.put': takes(z.strictObject({ drafts: z.array(draft), writer: z.string() })).gives<null>(),
}
