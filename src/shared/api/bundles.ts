import * as z from 'zod/mini'
import { bytes, oneOrMore, runId } from '#shared/model/schemas'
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

export interface BundlePiece {
  bytes: Uint8Array
  /** What to ask `bundles.more` for, or null after the last piece. */
  rest: string | null
}

export const bundleMethods = {
  /** A name for the zip, and its first piece. `piecesOf` fetches the others. */
  'bundles.export': takes(selection).gives<{ path: string } & BundlePiece>(),
  'bundles.more': takes(z.strictObject({ rest: z.string() })).gives<BundlePiece>(),
  /** The bundle's report.html alone, for printing. */
  'bundles.report': takes(selection).gives<{ name: string; html: string }>(),
  'bundles.import': takes(
    z.union([z.strictObject({ path: z.string() }), z.strictObject({ name: z.string(), bytes })]),
  ).gives<Imported>(),
}
