import { randomBytes } from 'node:crypto'
import { setImmediate as breathe } from 'node:timers/promises'
import { PRODUCT_VERSION } from '#shared/model/product'
import type { RunKind } from '#shared/model/run'
import { overridesOf } from '../../engine/kinds/overrides'
import { Recording } from '../../store/recordings'
import { addRun } from '../../store/runs'
import { untilUnlocked, write } from '../../store/sqlite'
import type { Context } from '../context'
import type { JobControl } from '../job-queue'
import type { Settings } from './analyse'
import { measure } from './measure'
import type { OpenSubject } from './open-subject'

const ID_BYTES = 6

export interface RunRequest {
  kind: RunKind
  settings: Settings
  /** Called in the transaction that adds the run, so that a spec that fails leaves the library as it was. */
  versionId: () => number
}

/** Measures, and stores the run whole or not at all. Gives its id. */
export async function recordRun(
  context: Context,
  open: OpenSubject,
  { kind, settings, versionId }: RunRequest,
  { report, signal }: JobControl,
): Promise<string> {
  const { db } = context
  const startedAt = performance.now()
  const recording = new Recording(db)
  try {
    const content = await measure(
      context,
      open,
      { kind, settings },
      {
        onProgress: report,
        onBatch: (chunk) => recording.add(chunk),
      },
    )
    await untilUnlocked(db, signal)
    // A Ctrl-C that came while the figures were being worked out is only heard after a whole turn of the event loop.
    await breathe().then(() => breathe())
    signal.throwIfAborted()
    const run = {
      ...content,
      id: randomBytes(ID_BYTES).toString('hex'),
      overrides: overridesOf(open.subject, kind, settings),
      elapsedMs: Math.round(performance.now() - startedAt),
      createdAt: new Date().toISOString(),
      productVersion: PRODUCT_VERSION,
      label: '',
      note: '',
    }
    write(db, () => {
      addRun(db, versionId(), run, recording)
      context.onCommitting?.(run.id)
    })
    context.emit({ type: 'library-changed' })
    return run.id
  } catch (error) {
    recording.discard()
    throw error
  }
}
