import * as z from 'zod/mini'
import { runOrder } from '#shared/model/kinds/schemas'
import type { Opening } from '#shared/model/library'
import type { Run, RunSummary } from '#shared/model/run'
import { nothing, oneOrMore, positive, rowId, runId, specFile } from '#shared/model/schemas'
import type { Verification } from '#shared/model/verification'
import type { Job } from './events'
import { takes } from './method'

const source = z.discriminatedUnion('from', [
  /** Files and folders. `root` is a folder above them that the user lets their specs read from. */
  z.strictObject({ from: z.literal('disk'), paths: oneOrMore(z.string()), root: z.optional(z.string()) }),
  z.strictObject({ from: z.literal('bytes'), files: z.array(specFile) }),
  z.strictObject({ from: z.literal('example'), id: z.string() }),
  /** A stored version with some of its files replaced, which becomes the next version of its spec. */
  z.strictObject({ from: z.literal('version'), versionId: rowId, files: z.array(specFile) }),
])

export type Source = z.infer<typeof source>

/** The user has seen this command, and agrees to its being run. `true` agrees to whichever the spec has. */
export const allowCommand = z.optional(z.union([z.array(z.string()), z.literal(true)]))

export type CommandConsent = z.infer<typeof allowCommand>

/** Methods that run something answer when it is done, or fail with the code `cancelled`. */
export const runMethods = {
  /** What a drop does: each spec found gets a version, and a run with the settings that the user chose for it. */
  'specs.open': takes(z.strictObject({ source, encoding: z.optional(z.string()), allowCommand })).gives<
    Opening[]
  >(),
  /** What the command does: always a new run, and only with the settings given. */
  'runs.file': takes(
    z.strictObject({
      path: z.string(),
      root: z.optional(z.string()),
      planPath: z.optional(z.string()),
      encoding: z.optional(z.string()),
      /** The first that suits the kind of spec is run. */
      orders: oneOrMore(runOrder),
      allowCommand,
    }),
  ).gives<Run>(),
  'runs.start': takes(
    z.strictObject({
      versionId: rowId,
      order: runOrder,
      /** The run whose form the user filled in. What they changed there carries over to later versions. */
      formOf: z.optional(runId),
      allowCommand,
    }),
  ).gives<Run>(),
  /** Runs it again without these overrides, or without any. They no longer carry over. */
  'runs.release': takes(
    z.strictObject({ runId, keys: z.optional(oneOrMore(z.string())), allowCommand }),
  ).gives<Run>(),
  'runs.get': takes(z.strictObject({ runId })).gives<Run>(),
  /** The newest first. */
  'runs.list': takes(z.strictObject({ versionId: z.optional(rowId), limit: z.optional(positive) })).gives<
    RunSummary[]
  >(),
  /** The run to set this one beside: the pinned baseline, or else one of the version before. */
  'runs.baseline': takes(z.strictObject({ runId })).gives<Run | null>(),
  'runs.verify': takes(z.strictObject({ runId, allowCommand })).gives<Verification>(),
  'jobs.list': takes(nothing).gives<Job[]>(),
  'jobs.cancel': takes(z.strictObject({ jobId: z.int() })).gives<null>(),
  /** The files that the command line or the system has asked to have opened. Each is given once. */
  'app.waitingPaths': takes(nothing).gives<string[]>(),
}
