import * as z from 'zod/mini'
import type { CheckResult } from '#shared/model/figure'
import type { Finding } from '#shared/model/finding'
import type { Inputs, Output } from '#shared/model/game/inputs'
import { scanChoices } from '#shared/model/kinds/balance/schema'
import type { FileOnDisk, Opening } from '#shared/model/library'
import type { Problem } from '#shared/model/problem'
import type { RunFacts, RunKinds, SweepKind } from '#shared/model/run'
import { namedValues, positive, rowId, runId, scalar } from '#shared/model/schemas'
import type { SpecFile } from '#shared/model/spec-file'
import { takes } from './method'
import { allowCommand } from './runs'

const values = namedValues(scalar)
const textFile = z.strictObject({ path: z.string(), text: z.string() })
/** `before` is the text that the edit was made to. */
const change = z.extend(textFile, { before: z.string() })
/** A stored version with new text in some of its files. */
const edits = z.strictObject({ versionId: rowId, texts: z.array(textFile) })
/** The first `seeds` of a run's seeds, at every `stride`-th of its swept values. */
const previewSize = z.strictObject({ seeds: positive, stride: positive })
/** How a new version is run: with `scan`, or else as a saved file would be. */
const running = { scan: z.optional(scanChoices), allowCommand }
/** `replace` only goes over a version that the library holds, where `overwrite` goes over anything. */
const ifChanged = z.enum(['stop', 'merge', 'replace', 'overwrite'])
const template = z.union([
  z.strictObject({ example: z.string() }),
  z.strictObject({ blank: z.enum(['balance', 'story']) }),
])

export type TextFile = z.infer<typeof textFile>
export type TextChange = z.infer<typeof change>
export type Edits = z.infer<typeof edits>
export type IfChanged = z.infer<typeof ifChanged>
export type PreviewSize = z.infer<typeof previewSize>
export type Template = z.infer<typeof template>

export interface Preview {
  result: RunKinds[SweepKind]['result']
  /** It has all of the run's seeds and values, so a run would give the same result. */
  isWhole: boolean
  /** Empty unless it is whole. */
  checks: CheckResult[]
  elapsedMs: number
  /** How often rules have been compiled for previews since the workbench opened. */
  compiles: number
}

/** The names that a game's rules and formulas can use. */
export interface Vocabulary {
  language: 'rules' | 'script'
  params: Inputs['params']
  /** `ids` is absent for a table whose rows have none. */
  tables: (Omit<Inputs['tables'][number], 'rows'> & { ids?: string[] })[]
  /** Null while the rules do not compile. */
  outputs: Output[] | null
}

export interface Review {
  problems: Problem[]
  notes: Finding[]
  /** Null if the files do not read as a game. */
  vocabulary: Vocabulary | null
}

export const editorMethods = {
  /** A scan's or a map's result with other values. Nothing is stored. Null if a newer preview has taken its place. */
  'editor.preview': takes(z.strictObject({ runId, values, size: previewSize })).gives<Preview | null>(),
  /** The texts that change when the values are written into a version's files. */
  'editor.applyValues': takes(z.strictObject({ versionId: rowId, values })).gives<TextChange[]>(),
  /** Reads and compiles. Nothing is played, and no simulator is started. */
  'editor.review': takes(edits).gives<Review>(),
  /** Stores a version and runs it, and leaves the user's files alone. */
  'editor.keep': takes(z.extend(edits, running)).gives<Pick<RunFacts, 'id' | 'spec' | 'version'>>(),
  /** The user's file that `editor.save` would write to, if there is one. */
  'editor.file': takes(z.strictObject({ versionId: rowId })).gives<FileOnDisk | null>(),
  /**
   * Makes the user's files hold the version with its changes, and runs them. `saved` is what the changed ones now
   * hold. If a file is not as the edits found it, none is written and the code is `changed-outside`, unless
   * `ifChanged` says otherwise.
   */
  'editor.save': takes(
    z.strictObject({ versionId: rowId, changes: z.array(change), ifChanged, ...running }),
  ).gives<{ saved: TextFile[]; outcome: Opening['outcome'] }>(),
  /** The one file, or a zip of several. */
  'editor.copy': takes(edits).gives<SpecFile>(),
  /** The files of a new spec, ready to be opened. */
  'editor.newFiles': takes(
    z.strictObject({ template, name: z.string().check(z.trim(), z.minLength(1), z.maxLength(200)) }),
  ).gives<SpecFile[]>(),
}
