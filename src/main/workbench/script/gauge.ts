import { closeSync, openSync, readFileSync, writeSync } from 'node:fs'
import { NO_SITE } from '../../engine/script/compiled'
import type { Observer } from '../../engine/script/machine'
import { bare } from '../../engine/script/realm/bare-array'
import type { ScriptTask, Whereabouts } from './protocol'

const BYTES = 16

/** Where the playing thread is, in memory that it shares with the thread that watches it. */
export class Gauge implements Observer {
  readonly position: Record<number, number>
  private readonly seed: Record<number, number>
  private readonly counter: Record<number, number>

  constructor(readonly memory: ArrayBufferLike = new SharedArrayBuffer(BYTES)) {
    this.seed = bare(new Float64Array(memory, 0, 1))
    this.position = bare(new Int32Array(memory, 8, 1))
    this.counter = bare(new Int32Array(memory, 12, 1))
  }

  beginPlay(seed: number): void {
    this.seed[0] = seed
    this.counter[0]!++
  }

  get playsBegun(): number {
    return this.counter[0]!
  }

  get whereabouts(): Whereabouts {
    return { seed: this.seed[0]!, site: this.position[0]! }
  }
}

/** Also keeps the whereabouts in a file, which outlasts a crash. Far slower than the gauge alone. */
export function openDiary(
  gauge: Gauge,
  { file, withSites }: NonNullable<ScriptTask['diary']>,
): Observer & { close(): void } {
  const descriptor = openSync(file, 'w')
  const write = (): void => void writeSync(descriptor, new Uint8Array(gauge.memory), 0, BYTES, 0)
  const writtenPosition = {
    get 0() {
      return gauge.position[0]!
    },
    set 0(site: number) {
      if (site === gauge.position[0]) return
      gauge.position[0] = site
      write()
    },
  }
  return {
    position: withSites ? writtenPosition : gauge.position,
    beginPlay(seed) {
      gauge.beginPlay(seed)
      gauge.position[0] = NO_SITE
      write()
    },
    close: () => closeSync(descriptor),
  }
}

/** Undefined if no play was begun. */
export function readDiary(file: string): Whereabouts | undefined {
  const bytes = new Uint8Array(readFileSync(file, { flag: 'a+' }))
  return bytes.length === BYTES ? new Gauge(bytes.buffer).whereabouts : undefined
}
