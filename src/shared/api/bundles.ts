import * as z from 'zod/mini'
import { bytes, oneOrMore, runId } from '#shared/model/schemas'
import type { SpecFile } from '#shared/model/spec-file'
import { takes } from './method'

/** With `compare`, the report opens with a comparison of the runs against the first. */
const selection = z.strictObject({ runIds: oneOrMore(runId), compare: z.boolean() })

export interface Imported {
  /** Every run in the bundle, whether new or not. */
  runIds: string[]
  addedRuns: number
  addedVersions: number
  /** Versions already in the library whose numbers went up, to make room for older ones. */
  renumberedVersions: number
  /** The runs that the bundle compares, the baseline first. Empty if it holds no comparison. */
  comparedRunIds: string[]
}

export const bundleMethods = {
  'bundles.export': takes(selection).gives<SpecFile>(),
  /** The bundle's report.html alone, for printing. */
  'bundles.report': takes(selection).gives<{ name: string; html: string }>(),
  'bundles.import': takes(
    z.union([z.strictObject({ path: z.string() }), z.strictObject({ name: z.string(), bytes })]),
  ).gives<Imported>(),
}
