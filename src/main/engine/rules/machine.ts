import type { Inputs, Scalar } from '#shared/model/game/inputs'
import type { PlayTrace } from '#shared/model/game/trace'
import { ProblemError, type Problem } from '#shared/model/problem'
import { recordOf } from '#shared/model/records'
import type { ChanceCount } from '../game/plays'
import { signatureOf, type CompiledRules } from './compiled'
import { FAULT_CODES, HostFault } from './faults'
import { ChanceCounters } from './host/chance-counters'
import { Heap } from './host/heap'
import { instantiate, type Instance } from './host/instance'
import { ReplayRecorder } from './host/recorder'
import { writeInputs, type WrittenInputs } from './host/write-inputs'
import { CHUNK, columnAddress, seedsAddress, SLOT } from './layout'
import { seedsIn, type SeedSlice } from './seed-slice'

/** A play that could not finish. Its problem names the line. */
export class RulesFault extends ProblemError {
  constructor(
    problem: Problem,
    readonly seed: number,
  ) {
    super(problem)
  }
}

/** Plays compiled rules. It stays usable after a fault. */
export class RulesMachine {
  private readonly instance: Instance
  private readonly heap: Heap
  private readonly counters: ChanceCounters
  private inputs: (WrittenInputs & { count: number }) | undefined
  private recorder: ReplayRecorder | undefined
  private isQuick = false
  /** Holds the columns of the last `play`. New ones for each batch would keep the garbage collector busy. */
  private results = new Float64Array()
  private readonly chunk = new Float64Array(CHUNK)

  constructor(readonly rules: CompiledRules) {
    this.instance = instantiate(rules.wasm, {
      fault: (code, site, first, second) => {
        throw new HostFault(FAULT_CODES[code]!, site, [Number(first), Number(second)])
      },
      refill: (bytes, site) => {
        if (this.isQuick) throw new HostFault('out-of-memory', site)
        return this.heap.refill(bytes, site)
      },
      keep: (address, shape) => this.heap.keep(address, shape),
      release: (count) => this.heap.release(count),
      collect: (count) => {
        this.heap.collect()
        this.heap.release(count)
      },
      openNote: (site, series) => this.recorder?.openNote(site, series) ?? false,
      addToNote: (value, shape) => this.recorder?.addToNote(value, shape),
      closeNote: () => this.recorder?.closeNote(),
    })
    this.heap = new Heap(this.instance, rules.shapes)
    this.counters = new ChanceCounters(this.instance, rules)
  }

  /** The values, the names and the number of rows may differ from those that the rules were compiled with. */
  setInputs(inputs: Inputs): void {
    if (signatureOf(inputs) !== this.rules.signature)
      throw new Error('The rules were compiled for other inputs.')
    const count = inputs.params.length + inputs.tables.length
    this.inputs = { ...writeInputs(this.instance, this.rules, inputs), count }
  }

  /**
   * One column for each output: booleans as 0 and 1, names as indexes into `names`. The next call overwrites them.
   * Throws the first fault.
   */
  play(seeds: SeedSlice): { columns: Float64Array[]; names: string[] } {
    const columns = this.columnsFor(seeds.length)
    this.counters.clear()
    let quick = this.written.narrow
    for (let start = 0; start < seeds.length; start += CHUNK) {
      const chunk = seedsIn(seeds, start, this.chunk)
      const played = quick ? this.playQuickly(chunk) : 0
      // Where one play was too much for the quick version, its neighbours are likely to be too.
      if (quick && played < chunk.length) {
        quick = false
        this.counters.takeBack(() => this.playQuickly(chunk.subarray(played, played + 1)))
      }
      for (let row = played; row < chunk.length; row++) {
        const fault = this.playCarefully(chunk[row]!, row)
        if (fault) throw new RulesFault(fault, chunk[row]!)
      }
      columns.forEach((column, output) => column.set(this.outputColumn(output, chunk.length), start))
    }
    return { columns, names: this.keepOnlyUsedNames(columns) }
  }

  /** How each `chance` call fared in the last `play`. */
  get chances(): ChanceCount[] {
    return this.counters.read()
  }

  /** The log and the series are empty unless the rules were compiled for replay. */
  replay(seed: number): PlayTrace {
    const recorder = new ReplayRecorder(this.rules, this.instance.memory, this.written.names)
    let fault: Problem | undefined
    this.recorder = recorder
    do {
      recorder.restart()
      fault = this.playCarefully(seed, 0)
    } while (fault && recorder.blame(fault.message))
    this.recorder = undefined
    if (fault) return { outputs: null, ...recorder.recorded, fault }

    const outputs = recordOf(this.rules.outputs, ({ name, type }, at): [string, Scalar] => {
      const value = this.outputColumn(at, 1)[0]!
      return [name, type === 'name' ? this.written.names[value]! : type === 'boolean' ? value === 1 : value]
    })
    return { outputs, ...recorder.recorded }
  }

  private get written(): NonNullable<typeof this.inputs> {
    if (!this.inputs) throw new Error('The machine has no inputs yet.')
    return this.inputs
  }

  private columnsFor(rows: number): Float64Array[] {
    const { outputs } = this.rules
    if (this.results.length < outputs.length * rows) this.results = new Float64Array(outputs.length * rows)
    return outputs.map((_, at) => this.results.subarray(at * rows, (at + 1) * rows))
  }

  /** Returns how many seeds were played before one needed the careful version. */
  private playQuickly(seeds: Float64Array): number {
    const { instance } = this
    if (!instance.playQuickly) return 0
    new Float64Array(instance.memory.buffer, seedsAddress(this.written.count)).set(seeds)
    this.isQuick = true
    try {
      instance.playQuickly(seeds.length)
    } catch {
      // Whatever stopped it, the careful version will either get past or explain.
    }
    this.isQuick = false
    return instance.played.value
  }

  private playCarefully(seed: number, row: number): Problem | undefined {
    this.heap.reset()
    try {
      this.instance.playCarefully(seed, row * SLOT)
      return undefined
    } catch (error) {
      // A function with thousands of variables can fill the stack before it is 200 calls deep.
      const fault = error instanceof RangeError ? new HostFault('too-many-nested-calls', 0) : error
      if (fault instanceof HostFault) return fault.toProblem(this.rules.places)
      throw error
    }
  }

  private outputColumn(output: number, rows: number): Float64Array {
    return new Float64Array(this.instance.memory.buffer, columnAddress(this.written.count, output), rows)
  }

  /** Renumbers the names in the columns, so that a batch does not carry every name in the tables. */
  private keepOnlyUsedNames(columns: Float64Array[]): string[] {
    const renumbered = new Map<number, number>()
    for (const column of columns.filter((_, at) => this.rules.outputs[at]!.type === 'name')) {
      column.forEach((index, row) => {
        if (!renumbered.has(index)) renumbered.set(index, renumbered.size)
        column[row] = renumbered.get(index)!
      })
    }
    return [...renumbered.keys()].map((index) => this.written.names[index]!)
  }
}
