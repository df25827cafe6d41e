import type { Review } from '#shared/api/editor'
import { attempt, unwrap } from '#shared/model/problem'
import { resolveScan } from '../../engine/game/resolve-settings'
import type { Context } from '../context'
import { completeSpec } from '../running/complete-spec'
import type { EditedVersion } from './edited-files'

/** Finds what is wrong with a text as it is typed. A script is also played a few times, to show its faults. */
export class Reviews {
  private latest: AbortController | undefined

  constructor(private readonly context: Context) {}

  async of(version: EditedVersion): Promise<Review> {
    const { quickPool, scriptQuickPool } = this.context
    // A half-typed script may spin, and must not hold up the next review.
    this.latest?.abort()
    const { signal } = (this.latest = new AbortController())
    const { loaded, vocabulary } = await quickPool.run('reviewEdits', version)
    const completed = await attempt(() =>
      completeSpec({ threads: quickPool, processes: scriptQuickPool, signal }, unwrap(loaded)),
    )
    if (!completed.ok)
      return { problems: loaded.ok && signal.aborted ? [] : completed.problems, notes: [], vocabulary }

    const { spec, fault } = completed.value
    const { content, notes } = spec
    if (content.kind !== 'balance') return { problems: [], notes, vocabulary }
    const settings = await attempt(() => resolveScan(content))
    return {
      problems: [...(fault ? [fault] : []), ...(settings.ok ? [] : settings.problems)],
      notes,
      vocabulary: vocabulary && { ...vocabulary, outputs: content.outputs },
    }
  }
}
