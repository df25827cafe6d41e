import type { Environment } from './evaluate'
import type { TwineStatement } from './language'
import type { Model } from './model'
import type { Fork } from './state'
import type { VariableStore } from './store'
import { fingerprint, UNKNOWN, Unpicked, type TwineValue } from './values'

/** Thrown, always as this one object, to leave a statement that has come to a fork. */
export const AT_FORK = new Error('The statement has come to a fork.')

/**
 * The variables and the dice, as one statement sees them. A statement that forks is run again from its start for
 * each way on, with the outcomes so far.
 */
export class PlayEnvironment implements Environment {
  fork: Fork | undefined
  private statement: TwineStatement | undefined
  private taken: readonly number[] = []
  private used = 0

  constructor(
    private readonly model: Model,
    public store: VariableStore,
  ) {}

  begin(statement: TwineStatement, taken: readonly number[]): void {
    this.statement = statement
    this.taken = taken
    this.used = 0
  }

  readonly read = (name: string): TwineValue => {
    if (this.model.map.program.scripted.has(name)) return UNKNOWN
    const held = this.store.get(name)
    if (!(held instanceof Unpicked)) return held
    if (!this.model.tracked.has(this.statement!)) return held.options[0]
    const prints = held.options.map(fingerprint)
    const distinct = [...new Set(prints)]
    const outcome = this.roll(distinct.map((print) => prints.filter((each) => each === print).length))
    const picked = held.options[prints.indexOf(distinct[outcome]!)]
    this.write(name, picked)
    return picked
  }

  readonly write = (name: string, value: TwineValue): void => {
    this.store = this.store.with(name, value)
  }

  readonly roll = (weights: readonly number[]): number =>
    weights.length > 1 && this.model.tracked.has(this.statement!) ? this.decide('chance', weights) : 0

  readonly giveUp = (): void => {
    if (!this.model.structure.has(this.statement!)) return
    const message =
      'A value here is too large, or of a kind that Playgauge cannot work out, so it counts as unknown.'
    this.model.notes.notModelled(this.statement!.site, message)
  }

  /** The truth of a value. If it is unknown, both are tried where that can change the way that play goes. */
  holds(value: TwineValue): boolean {
    if (value !== UNKNOWN) return Boolean(value)
    if (this.model.structure.has(this.statement!)) return this.decide('guess', [1, 1]) === 0
    if (this.model.tracked.has(this.statement!)) this.model.doubts.words = true
    return false
  }

  /** Looks at the variables without picking anything, and leaves them as they are. */
  readOnly(): Environment {
    const read = (name: string): TwineValue => {
      const held = this.store.get(name)
      return held instanceof Unpicked ? held.options[0] : held
    }
    return { read, write: () => undefined, roll: () => 0, giveUp: () => undefined }
  }

  private decide(kind: Fork['kind'], weights: readonly number[]): number {
    if (this.used < this.taken.length) return this.taken[this.used++]!
    this.fork = { kind, weights, taken: this.taken }
    throw AT_FORK
  }
}
