import * as z from 'zod/mini'
import type { Opening } from '#shared/model/library'
import { oneOrMore, rowId, scalar, whole } from '#shared/model/schemas'
import { takes } from './method'

const name = z.string().check(z.minLength(1))
const values = z.union([oneOrMore(scalar), z.strictObject({ from: z.int(), to: z.int() })])
const walkthrough = z.strictObject({ choices: z.array(z.string()), reaches: z.optional(name) })
const finding = z.strictObject({ code: name, at: z.optional(name), because: z.optional(z.string()) })
/** `place` is how many of the other beats come before it. */
const beat = z.strictObject({ act: z.union([z.int(), name]), tension: z.int(), place: whole })

/** Null, or `isListed: false`, takes the thing out of the project. */
const edit = z.discriminatedUnion('set', [
  z.strictObject({ set: z.enum(['entries', 'endings', 'ignore']), name, isListed: z.boolean() }),
  z.strictObject({ set: z.enum(['inputs', 'externals']), name, values: z.nullable(values) }),
  z.strictObject({ set: z.literal('accept'), finding, isListed: z.boolean() }),
  z.strictObject({ set: z.literal('walkthrough'), name, walkthrough: z.nullable(walkthrough) }),
  z.strictObject({ set: z.literal('beat'), node: name, beat: z.nullable(beat) }),
])

/** The versions on either side of an edit, and the project's text before it, if there was a project. */
const undo = z.strictObject({ fromId: rowId, toId: rowId, before: z.nullable(z.string()) })

export type ProjectEdit = z.infer<typeof edit>
export type ProjectUndo = z.infer<typeof undo>

export interface ProjectSaved {
  /** The project's path from the spec's folder. Null if there is no file to reach, and only the library has it. */
  file: string | null
  outcome: Opening['outcome']
  /** Null if it did not run. */
  undo: ProjectUndo | null
}

export const projectMethods = {
  /**
   * Changes a story's project file as it is now, or makes one beside the story, and runs it as the next version of
   * the same spec. Nothing is written if the project would not read.
   */
  'project.edit': takes(z.strictObject({ versionId: rowId, edits: oneOrMore(edit) })).gives<ProjectSaved>(),
  /** Puts the file back, or removes the one that the edit made, unless it has been changed since. */
  'project.undo': takes(undo).gives<Opening['outcome']>(),
}
