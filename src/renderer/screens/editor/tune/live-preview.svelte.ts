import type { Preview, PreviewSize } from '#shared/api/editor'
import type { DialValues } from '#shared/model/editor/dials'
import { attempt, type Problems } from '#shared/model/problem'
import { sameJson } from '#shared/model/records'
import type { Run, SweepKind } from '#shared/model/run'
import { call } from '../../../host/workbench'
import { Pace } from './pace'

/** The hand has stopped once it has been still for this long. */
const REST_MS = 180
/** Matchups write out every rate, and with fewer seeds those would mean nothing. */
const FEWEST_MATCHUP_SEEDS = 100

/** Follows the hand with rough previews, one at a time and always for the latest values, and then refines. */
export class LivePreview {
  /** Undefined while no value differs from the run's. */
  shown = $state.raw<Preview>()
  problems = $state.raw<Problems>()
  /** What is shown is for earlier values. */
  isBehind = $state(false)

  readonly #runId: string
  readonly #pace: Pace
  #wanted: DialValues | undefined
  #isFollowing = false
  #rest: ReturnType<typeof setTimeout> | undefined

  constructor(run: Run<SweepKind>) {
    this.#runId = run.id
    this.#pace = new Pace(run.settings, 'matchups' in run.result ? FEWEST_MATCHUP_SEEDS : undefined)
  }

  /** With no values it still plays once, so that the first move finds the rules compiled. */
  show(values: DialValues): void {
    if (sameJson(values, this.#wanted)) return
    this.#wanted = values
    this.isBehind = true
    clearTimeout(this.#rest)
    if (!this.#isFollowing) void this.#follow()
  }

  stop(): void {
    this.#wanted = undefined
    clearTimeout(this.#rest)
  }

  async #follow(): Promise<void> {
    this.#isFollowing = true
    for (let values = this.#wanted; values; values = this.#wanted) {
      const preview = await this.#play(values, this.#pace.rough)
      if (preview) this.#pace.noteRough(preview)
      if (values !== this.#wanted) continue
      if (preview && !isEmpty(values))
        this.#rest = setTimeout(() => void this.#refine(values, preview), REST_MS)
      break
    }
    this.#isFollowing = this.isBehind = false
  }

  async #refine(values: DialValues, from: Preview): Promise<void> {
    const size = this.#pace.finerThan(from)
    const finer = size && (await this.#play(values, size))
    if (finer && values === this.#wanted) await this.#refine(values, finer)
  }

  async #play(values: DialValues, size: PreviewSize): Promise<Preview | null> {
    const outcome = await attempt(() => call('editor.preview', { runId: this.#runId, values, size }))
    this.problems = outcome.ok ? undefined : outcome.problems
    if (!outcome.ok) return null
    if (outcome.value) this.shown = isEmpty(values) ? undefined : outcome.value
    return outcome.value
  }
}

function isEmpty(values: DialValues): boolean {
  return Object.keys(values).length === 0
}
