import { setTimeout as delay } from 'node:timers/promises'
import type { Preview } from '#shared/api/editor'
import type { Input } from '#shared/api/methods'
import { dialsOf } from '#shared/model/editor/dials'
import type { Knob } from '#shared/model/game/knobs'
import { attempt, ProblemError, unwrap } from '#shared/model/problem'
import { Recent } from '#shared/model/recent'
import { recordOf } from '#shared/model/records'
import { asSweep } from '#shared/model/run'
import type { Check } from '../../engine/checks/check'
import type { Game } from '../../engine/game/game'
import { findKnob, valueFor } from '../../engine/game/knob-values'
import type { Training } from '../../engine/players/training'
import { getRunSummary } from '../../store/runs'
import type { Context } from '../context'
import { storedSpec } from '../running/complete-spec'
import { scriptMaker } from '../script/run-script'
import { withKeptTrainings } from './kept-trainings'
import { scanPreview, type PreviewOrder, type PreviewScan } from './scan-preview'

/** A superseded preview stops at its next batch. Its thread is warm, so it is worth this long a wait. */
const HANDOVER_MS = 30
const TRAININGS_KEPT = 150

interface Tunable {
  game: Game
  checks: Check[]
  dials: Knob[]
  trainings: Recent<Training>
}

/** Plays the version that is being tuned, compiled once, with whatever values are asked for last. */
export class Previews {
  private compiled: { hash: string; tunable: Promise<Tunable> } | undefined
  private compiles = 0
  private latest: AbortController | undefined
  private underWay: Promise<unknown> | undefined

  constructor(private readonly context: Context) {}

  async play({ runId, values: given, size }: Input<'editor.preview'>): Promise<Preview | null> {
    const run = asSweep(getRunSummary(this.context.db, runId), 'be tuned live', 'no-live-tuning')
    this.latest?.abort()
    const { signal } = (this.latest = new AbortController())
    const key = run.spec.hash
    const { game, checks, dials, trainings } = await this.tunable(key, run.version.id)
    const values = recordOf(Object.entries(given), ([name, value]) => [
      name,
      valueFor(findKnob(dials, name), value),
    ])
    await Promise.race([this.underWay, delay(HANDOVER_MS)])
    if (signal.aborted) return null

    const order = { game, checks, settings: run.settings, values, size }
    const outcome = await (this.underWay = attempt(() => this.scan(key, order, trainings, signal)))
    return this.latest.signal === signal ? { ...unwrap(outcome), compiles: this.compiles } : null
  }

  private async scan(
    key: string,
    order: PreviewOrder,
    trainings: Recent<Training>,
    signal: AbortSignal,
  ): Promise<PreviewScan> {
    const { quickPool, scriptQuickPool } = this.context
    const { script } = order.game
    // A script's plays come from other processes, so this thread gathers them as it does for a run.
    if (script)
      return scanPreview(withKeptTrainings(scriptMaker(scriptQuickPool, script, signal), trainings), order)
    const superseded = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
    signal.addEventListener('abort', () => Atomics.store(superseded, 0, 1))
    return quickPool.run('preview', { ...order, key, superseded })
  }

  private tunable(hash: string, versionId: number): Promise<Tunable> {
    if (this.compiled?.hash !== hash) {
      this.compiled = { hash, tunable: this.compile(versionId) }
      this.compiled.tunable.catch(() => (this.compiled = undefined))
    }
    return this.compiled.tunable
  }

  private async compile(versionId: number): Promise<Tunable> {
    const { content, checks } = await storedSpec(this.context, versionId)
    if (content.kind !== 'balance')
      throw new ProblemError({
        code: 'no-live-tuning',
        message: 'A game that a simulator plays cannot be tuned live.',
      })
    this.compiles++
    return { game: content, checks, dials: dialsOf(content.inputs), trainings: new Recent(TRAININGS_KEPT) }
  }
}
