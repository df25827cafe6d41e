import { dialsOf, suits, turnDials, type DialValues } from '#shared/model/editor/dials'
import type { Inputs, Scalar } from '#shared/model/game/inputs'
import type { Knob } from '#shared/model/game/knobs'
import { own } from '#shared/model/records'
import type { Run } from '#shared/model/run'
import { Remembered } from '../../../app/remembered.svelte'

/** By spec, so that they stay where they are when a saved file brings a new version. */
const turnedBySpec = new Remembered<Record<number, DialValues>>('dials', {})

/** The dials of one run's game, and where the user has turned them. */
export class Dials {
  /** As the run had them, held values included. */
  readonly inputs: Inputs
  readonly #specId: number
  readonly #byName: ReadonlyMap<string, Knob>
  #turned = $state.raw<DialValues>({})

  constructor(run: Run<'balance'>, declared: Inputs) {
    this.inputs = turnDials(declared, run.settings.fixed)
    this.#specId = run.spec.id
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It never changes.
    this.#byName = new Map(dialsOf(this.inputs).map((dial) => [dial.name, dial]))
    this.#turned = this.#fitting(turnedBySpec.current[run.spec.id] ?? {})
  }

  /** Only those that differ from the run's. */
  get turned(): DialValues {
    return this.#turned
  }

  set turned(values: DialValues) {
    this.#turned = this.#fitting(values)
    this.#remember(this.#turned)
  }

  /** A list or a record has no dial. */
  has(name: string): boolean {
    return this.#byName.has(name)
  }

  named(name: string): Knob {
    return this.#byName.get(name)!
  }

  valueOf(name: string): Scalar {
    return own(this.#turned, name) ?? this.named(name).value
  }

  isTurned(name: string): boolean {
    return Object.hasOwn(this.#turned, name)
  }

  /** A value that does not suit the dial is ignored. */
  turn(name: string, value: Scalar): void {
    const dial = this.named(name)
    if (value === dial.value || suits(dial, value)) this.turned = { ...this.#turned, [name]: value }
  }

  /** These are a version's own now. They stay on screen until its run is shown. */
  settle(kept: DialValues): void {
    const since = Object.entries(this.#turned).filter(([name, value]) => own(kept, name) !== value)
    this.#remember(Object.fromEntries(since))
  }

  #remember(values: DialValues): void {
    turnedBySpec.current = { ...turnedBySpec.current, [this.#specId]: values }
  }

  #fitting(values: DialValues): DialValues {
    const fits = ([name, value]: [string, Scalar]): boolean => {
      const dial = this.#byName.get(name)
      return dial !== undefined && value !== dial.value && suits(dial, value)
    }
    return Object.fromEntries(Object.entries(values).filter(fits))
  }
}
