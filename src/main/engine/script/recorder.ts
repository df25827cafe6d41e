import type { TracedDecision } from '#shared/model/game/players'
import type { PlayTrace } from '#shared/model/game/trace'
import type { Place } from '#shared/model/problem'
import { finiteOrNull } from '#shared/model/records'
import { MOST_LOG_LINES, MOST_SERIES_POINTS } from '../rules/limits'
import { describe, print } from './print'

const MOST_SERIES = 100

/** Gathers what `log` and `track` record. A scan passes over both, so nothing here may end a play. */
export class Recorder {
  private readonly lines: PlayTrace['log'] = []
  private readonly series = new Map<string, (number | null)[]>()
  private readonly remarks = new Set<string>()
  private truncated = false

  /** Without `placeOfCall`, only series are kept. */
  constructor(private readonly placeOfCall?: () => Place) {}

  log(values: unknown[]): void {
    this.addLine(() => ({ text: values.map(print).join(' ') }))
  }

  decided(decision: TracedDecision): void {
    this.addLine(() => ({
      text: `${decision.player} chooses ${decision.options[decision.taken]!.name}`,
      decision,
    }))
  }

  /** What is no finite number leaves a gap, so that later points keep their positions. */
  track(name: unknown, value: unknown): void {
    if (typeof name !== 'string') return this.remark('This track is skipped. Write track("name", value).')
    if (!this.series.has(name) && this.series.size < MOST_SERIES) this.series.set(name, [])
    const points = this.series.get(name)
    if (!points || points.length >= MOST_SERIES_POINTS) return void (this.truncated = true)
    const point = typeof value === 'number' || typeof value === 'boolean' ? Number(value) : NaN
    if (!Number.isFinite(point)) this.remark(`The series "${name}" has a gap where it is ${describe(value)}.`)
    points.push(finiteOrNull(point))
  }

  get recorded(): Pick<PlayTrace, 'log' | 'series' | 'truncated'> {
    const series = Array.from(this.series, ([name, values]) => ({ name, values }))
    return { log: this.lines, series, truncated: this.truncated }
  }

  private addLine(content: () => PlayTrace['log'][number]): void {
    if (!this.placeOfCall) return
    if (this.lines.length >= MOST_LOG_LINES) return void (this.truncated = true)
    const { file, line } = this.placeOfCall()
    this.lines.push({ file, line, ...content() })
  }

  private remark(text: string): void {
    if (!this.remarks.has(text)) this.log([text])
    this.remarks.add(text)
  }
}
