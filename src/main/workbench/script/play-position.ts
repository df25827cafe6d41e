import { closeSync, openSync, readFileSync, writeSync } from 'node:fs'
import { NO_SITE } from '../../engine/script/compiled'
import type { Observer } from '../../engine/script/machine'
import type { ScriptTask, PlayPosition } from './protocol'

const BYTES = 16

/** Where the playing thread is, in memory that it shares with the thread that watches it. */
export class SharedPosition implements Observer {
  readonly position: Int32Array
  private readonly seed: Float64Array
  private readonly counter: Int32Array

  constructor(readonly memory: ArrayBufferLike = new SharedArrayBuffer(BYTES)) {
    this.seed = new Float64Array(memory, 0, 1)
    this.position = new Int32Array(memory, 8, 1)
    this.counter = new Int32Array(memory, 12, 1)
  }

  beginPlay(seed: number): void {
    this.seed[0] = seed
    this.counter[0]!++
  }

  get playsBegun(): number {
    return this.counter[0]!
  }

  get current(): PlayPosition {
    return { seed: this.seed[0]!, site: this.position[0]! }
  }
}

/** Also keeps the position in a file, which outlasts a crash. Far slower than shared memory alone. */
export function openCrashLog(
  shared: SharedPosition,
  { file, withSites }: NonNullable<ScriptTask['crashLog']>,
): Observer & { close(): void } {
  const descriptor = openSync(file, 'w')
  const write = (): void => void writeSync(descriptor, new Uint8Array(shared.memory), 0, BYTES, 0)
  const writtenPosition = {
    get 0() {
      return shared.position[0]!
    },
    set 0(site: number) {
      if (site === shared.position[0]) return
      shared.position[0] = site
      write()
    },
  }
  return {
    position: withSites ? writtenPosition : shared.position,
    beginPlay(seed) {
      shared.beginPlay(seed)
      shared.position[0] = NO_SITE
      write()
    },
    close: () => closeSync(descriptor),
  }
}

/** Undefined if no play was begun. */
export function readCrashLog(file: string): PlayPosition | undefined {
  const bytes = new Uint8Array(readFileSync(file, { flag: 'a+' }))
  return bytes.length === BYTES ? new SharedPosition(bytes.buffer).current : undefined
}
