import type { PlayTrace } from '#shared/model/game/trace'
import type { CompiledRules } from '../compiled'
import { LIST, SLOT } from '../layout'
import { MOST_LOG_LINES, MOST_SERIES_POINTS } from '../limits'
import { readSlot } from './instance'

/** A list or record is cut short once this many values of it are printed, or this deep. */
const MOST_VALUES_PRINTED = 200
const DEEPEST_PRINTED = 4

interface Note {
  site: number
  series: number
  words: string[]
}

/**
 * Gathers what `log` and `track` record. A scan never evaluates their arguments, so a fault in one must not end a
 * replay either: the machine starts the play over, and this time the recorder skips that call from there on.
 */
export class ReplayRecorder {
  private log: PlayTrace['log'] = []
  private points: number[][] = []
  private truncated = false
  private open: Note | undefined
  private notesSeen = 0
  /** By site: the number of the note that faulted, and why. */
  private readonly failures = new Map<number, { from: number; reason: string }>()

  constructor(
    private readonly rules: CompiledRules,
    private readonly memory: WebAssembly.Memory,
    private readonly names: string[],
  ) {}

  restart(): void {
    this.log = []
    this.points = this.rules.series.map(() => [])
    this.truncated = false
    this.open = undefined
    this.notesSeen = 0
  }

  /** Returns whether a note was being evaluated, and so is to blame for the fault. */
  blame(reason: string): boolean {
    if (this.open) this.failures.set(this.open.site, { from: this.notesSeen, reason })
    return this.open !== undefined
  }

  openNote(site: number, series: number): boolean {
    if (this.open) return false
    this.notesSeen++
    const failure = this.failures.get(site)
    if (failure?.from === this.notesSeen) {
      this.addLine(site, `This ${series < 0 ? 'log' : 'track'} is skipped from here on. ${failure.reason}`)
    }
    if (failure && this.notesSeen >= failure.from) return false
    const isFull =
      series < 0 ? this.log.length >= MOST_LOG_LINES : this.points[series]!.length >= MOST_SERIES_POINTS
    if (isFull) this.truncated = true
    else this.open = { site, series, words: [] }
    return !isFull
  }

  addToNote(value: number, shape: number): void {
    const { series, words } = this.open!
    if (series < 0) words.push(this.print(value, shape, 0, { left: MOST_VALUES_PRINTED }))
    else this.points[series]!.push(value)
  }

  closeNote(): void {
    const { site, series, words } = this.open!
    if (series < 0) this.addLine(site, words.join(' '))
    this.open = undefined
  }

  get recorded(): Pick<PlayTrace, 'log' | 'series' | 'truncated'> {
    const series = this.rules.series.map((name, at) => ({ name, values: this.points[at]! }))
    return {
      log: this.log,
      series: series.filter(({ values }) => values.length > 0),
      truncated: this.truncated,
    }
  }

  private addLine(site: number, text: string): void {
    const { file, line } = this.rules.places[site]!
    this.log.push({ file, line, text })
  }

  private print(value: number, shapeIndex: number, depth: number, budget: { left: number }): string {
    const shape = this.rules.shapes[shapeIndex]!
    budget.left--
    if (shape.kind === 'name') return this.names[value]!
    if (shape.kind !== 'list' && shape.kind !== 'record')
      return String(shape.kind === 'boolean' ? value !== 0 : value)

    const view = new DataView(this.memory.buffer)
    const part = (address: number, of: number): string =>
      this.print(readSlot(view, address), of, depth + 1, budget)
    const join = (count: number, each: (at: number) => string): string => {
      const parts: string[] = []
      while (parts.length < count && budget.left > 0 && depth < DEEPEST_PRINTED)
        parts.push(each(parts.length))
      return (parts.length < count ? [...parts, '…'] : parts).join(', ')
    }
    if (shape.kind === 'list') {
      const items = view.getUint32(value + LIST.items, true)
      return `[${join(readSlot(view, value), (at) => part(items + at * SLOT, shape.item))}]`
    }
    const field = (at: number): string => {
      const { name, offset, shape: of } = shape.fields[at]!
      return `${name}: ${part(value + offset, of)}`
    }
    return shape.fields.length === 0 ? '{}' : `{ ${join(shape.fields.length, field)} }`
  }
}
