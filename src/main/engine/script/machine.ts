import type { Inputs } from '#shared/model/game/inputs'
import type { PlayTrace } from '#shared/model/game/trace'
import { ProblemError, type Place, type Problem } from '#shared/model/problem'
import { recordOf } from '#shared/model/records'
import { outputReader, type ChanceCount, type Plays } from '../game/plays'
import type { ChoiceTally } from '../players/choice-tally'
import type { Pitch } from '../players/gym'
import { Lineup, traceOf } from '../players/lineup'
import type { Policies } from '../players/policy'
import { MOST_TURNS } from '../rules/limits'
import type { DrawSources } from './builtins/draw-source'
import { drawsFrom } from './builtins/draws'
import { portableMath, power } from './builtins/math'
import { Streams } from './builtins/streams'
import {
  NO_SITE,
  placeInStack,
  placeOfSite,
  type CompiledScript,
  type Guards,
  type RunningScript,
  type ScriptFactory,
} from './compiled'
import { fatalProblemOf, Fault, problemOfThrown, TOO_MANY_TURNS } from './faults'
import { namedInputs, type MissListener } from './inputs'
import { MAY_BE_MISSPELT, withMisspelling, type PlacedMiss } from './misspellings'
import type { BUILTIN_NAMES } from './names'
import { OutputColumns } from './outputs'
import { print } from './print'
import type { Realm } from './realm/confine'
import { Recorder } from './recorder'
import * as helpers from './builtins/helpers'

/** Lets something outside follow the plays, and say where one was that never came back. */
export interface Observer {
  position: Guards['position']
  beginPlay(seed: number): void
}

export interface ScriptPlays {
  plays: Plays
  chances: ChanceCount[]
  /** No play drew anything. */
  isDeterministic: boolean
  /** By player. */
  tallies: Map<string, ChoiceTally>
}

export interface ScriptRunner {
  /** Makes one play, and gives its outputs unchecked. */
  run(): unknown
  /** By the last play. */
  turnsTaken(): number
  /** Describes what the last play threw. It may make that play again. */
  problemOf(thrown: unknown): Problem
}

/** A play that could not finish. */
export class ScriptFault extends ProblemError {
  constructor(
    problem: Problem,
    readonly seed: number,
  ) {
    super(problem)
  }
}

/** Plays a compiled script in a confined realm. It stays usable after a fault. */
export class ScriptMachine {
  private readonly running: RunningScript
  private readonly streams = new Streams()
  private readonly budget = { turns: 0 }
  private readonly thrown: Guards['thrown'] = { error: undefined }
  private readonly chances: ChanceCount[] = []
  private readonly lineup: Lineup
  private recorder: Recorder | undefined
  /** The first error of this play that it may not survive. */
  private fatal: unknown

  constructor(
    private readonly realm: Realm,
    private readonly script: CompiledScript,
    private readonly observer: Observer,
    /** In place of the streams of each play's seed. */
    sources?: DrawSources,
  ) {
    this.lineup = new Lineup(script.seats, sources ?? this.streams)
    const { budget } = this
    const { position } = observer
    const overspent = (): never => {
      throw new Fault(TOO_MANY_TURNS)
    }
    const { countedChance, ...draws } = drawsFrom(sources ?? this.streams, (turns) => {
      if (turns > budget.turns) overspent()
      budget.turns -= turns
    })
    const log = (...values: unknown[]): void => this.recorder?.log(values)
    const builtins: Record<(typeof BUILTIN_NAMES)[number], unknown> = realm.freeze({
      ...helpers,
      ...draws,
      chance: countedChance({ tries: 0, hits: 0 }),
      log,
      track: (name: unknown, value: unknown) => this.recorder?.track(name, value),
      console: { log, info: log, warn: log, error: log, debug: log, table: log },
      Math: portableMath(draws.random),
    })
    const guards: Guards = {
      budget,
      position,
      overspent,
      power,
      thrown: this.thrown,
      caught: () => this.caught(),
      leave: (site, outputs) => ((position[0] = site), outputs),
      chanceAt: (site) => {
        const count = { place: script.sites[site]!, tries: 0, hits: 0 }
        this.chances.push(count)
        return countedChance(count)
      },
    }
    this.running = (realm.evaluate(script.code) as ScriptFactory)(guards, builtins)
  }

  /** Throws the first fault. */
  play(inputs: Inputs, seeds: Float64Array, policies?: Policies): ScriptPlays {
    this.prepare(inputs, policies)
    const tallies = this.lineup.startTallies()
    for (const count of this.chances) Object.assign(count, { tries: 0, hits: 0 })
    const columns = new OutputColumns(seeds.length)
    this.streams.wasUsed = false
    for (let row = 0; row < seeds.length; row++) {
      const seed = seeds[row]!
      const fault = this.attempt(seed, columns, row)
      if (fault) throw new ScriptFault(this.withCause(fault, inputs, seed), seed)
    }
    const chances = this.chances.filter(({ tries }) => tries > 0).map((count) => ({ ...count }))
    return { plays: columns.plays, chances, isDeterministic: !this.streams.wasUsed, tallies }
  }

  replay(inputs: Inputs, seed: number, policies?: Policies): PlayTrace {
    const columns = new OutputColumns(1)
    const recorder = new Recorder(() => this.placeOf(new Error()))
    this.prepare(inputs, policies)
    this.lineup.listener = (seat, made) => this.recorder?.decided(traceOf(seat, made))
    const fault = this.recording(recorder, () => this.attempt(seed, columns))
    if (fault) return { outputs: null, ...recorder.recorded, fault: this.withCause(fault, inputs, seed) }
    const { plays } = columns
    const outputs = recordOf(plays.columns, ({ name }) => [name, outputReader(plays, name)(0)])
    return { outputs, ...recorder.recorded }
  }

  /** Gives what a seed's play tracks, as far as it gets. Good until the machine's next task. */
  tracker(inputs: Inputs, policies?: Policies): (seed: number) => PlayTrace['series'] {
    this.prepare(inputs, policies)
    return (seed) => {
      const recorder = new Recorder()
      this.recording(recorder, () => this.attempt(seed))
      return recorder.recorded.series
    }
  }

  /** For plays whose draws come from elsewhere. Good until the machine's next task. */
  runner(inputs: Inputs): ScriptRunner {
    this.prepare(inputs)
    return {
      run: () => this.run(0),
      turnsTaken: () => MOST_TURNS - this.budget.turns,
      problemOf: (thrown) => this.withCause(this.problemOf(thrown), inputs, 0),
    }
  }

  /** For training the players. Good until the machine's next task. */
  pitch(inputs: Inputs): Pitch {
    this.setInputs(inputs)
    this.lineup.release()
    return {
      seats: this.lineup.seats,
      turnsTaken: () => MOST_TURNS - this.budget.turns,
      play: (seed, read) => {
        try {
          return read(this.run(seed))
        } catch (thrown) {
          throw new ScriptFault(this.problemOf(thrown), seed)
        }
      },
    }
  }

  private prepare(inputs: Inputs, policies?: Policies): void {
    this.setInputs(inputs)
    this.lineup.take(inputs, policies)
  }

  private setInputs(inputs: Inputs, onMiss?: MissListener): void {
    this.running.setInputs(this.realm.freeze({ ...namedInputs(inputs, onMiss), ...this.lineup.handles }))
  }

  private attempt(seed: number, columns?: OutputColumns, row = 0): Problem | undefined {
    try {
      const outputs = this.run(seed)
      columns?.add(row, outputs)
      return undefined
    } catch (thrown) {
      return this.problemOf(thrown)
    }
  }

  /** Gives what the script returns, and throws what it throws. */
  private run(seed: number): unknown {
    this.observer.beginPlay(seed)
    this.observer.position[0] = NO_SITE
    this.streams.restart(seed)
    this.budget.turns = MOST_TURNS
    this.fatal = this.thrown.error = undefined
    this.lineup.beginPlay(seed)
    // Called on its own, so that `this` leads nowhere.
    const { play } = this.running
    const outputs = play()
    this.caught()
    return outputs
  }

  private problemOf(thrown: unknown): Problem {
    const error = this.fatal ?? thrown
    return { ...problemOfThrown(error, print), ...this.placeOf(error) }
  }

  private caught(): void {
    const { error } = this.thrown
    if (this.fatal === undefined && fatalProblemOf(error)) this.fatal = error
    if (this.fatal !== undefined) throw this.fatal as Error
  }

  private recording<Result>(recorder: Recorder, work: () => Result): Result {
    this.recorder = recorder
    try {
      return work()
    } finally {
      this.recorder = undefined
    }
  }

  /** Plays the seed again with the tables watched, for the last thing that it looked for there in vain. */
  private withCause(fault: Problem, inputs: Inputs, seed: number): Problem {
    if (!MAY_BE_MISSPELT.has(fault.code)) return fault
    const misses = new Map<string, PlacedMiss>()
    this.setInputs(inputs, (miss) => {
      if (!misses.has(miss.name)) misses.set(miss.name, { ...miss, place: this.placeOf(new Error()) })
    })
    this.attempt(seed)
    return withMisspelling(fault, [...misses.values()], this.script.strayFields)
  }

  private placeOf(error: unknown): Place {
    const { script, realm, observer } = this
    const inStack = error instanceof Error ? placeInStack(script, realm.stackOf(error)) : undefined
    return inStack ?? placeOfSite(script, observer.position[0]!)
  }
}
