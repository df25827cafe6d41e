import { SvelteMap } from 'svelte/reactivity'
import { dialsOf, suits, turnDials, type DialValues } from '#shared/model/editor/dials'
import type { Inputs, Scalar } from '#shared/model/game/inputs'
import type { Knob } from '#shared/model/game/knobs'
import { heldValuesOf, type HeldValue } from '#shared/model/overrides'
import { own } from '#shared/model/records'
import type { Run, SweepKind } from '#shared/model/run'
import { draftsOf, putDrafts } from '../../../app/drafts.svelte'

/** The dials of one run's game, and where the user has turned them. That is stored by spec, so it outlasts a new version. */
export class Dials {
  /** As the run had them, held values included. */
  readonly inputs: Inputs
  /** By dial: what is wrong with the text in its field. */
  readonly errors = new SvelteMap<string, string>()
  readonly #held: HeldValue[]
  readonly #specId: number
  readonly #byName: ReadonlyMap<string, Knob>
  /** Kept as a version, and so no longer stored. They stay on screen until its run is shown. */
  #kept = $state.raw<DialValues>({})
  readonly #turned: DialValues

  constructor(run: Run<SweepKind>, declared: Inputs) {
    this.inputs = turnDials(declared, run.settings.fixed)
    this.#held = heldValuesOf(run.overrides)
    this.#specId = run.spec.id
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It never changes.
    this.#byName = new Map(dialsOf(this.inputs).map((dial) => [dial.name, dial]))
    this.#turned = $derived(this.#fitting({ ...this.#kept, ...draftsOf(this.#specId, 'dial') }))
  }

  /** Only those that differ from the run's. */
  get turned(): DialValues {
    return this.#turned
  }

  set turned(values: DialValues) {
    const fitting = this.#fitting(values)
    const names = Object.keys({ ...this.#turned, ...fitting })
    this.#store(
      names.filter((name) => own(fitting, name) !== own(this.#turned, name)),
      fitting,
    )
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

  /** What the file has, if the run holds the dial at something else. */
  inFile(name: string): Scalar | undefined {
    return this.#held.find((held) => held.name === name)?.inFile
  }

  isTurned(name: string): boolean {
    return Object.hasOwn(this.#turned, name)
  }

  /** A value that does not suit the dial is ignored. */
  turn(name: string, value: Scalar): void {
    const dial = this.named(name)
    if (value === dial.value || suits(dial, value)) this.turned = { ...this.#turned, [name]: value }
  }

  /** These are a version's own now. */
  settle(kept: DialValues): void {
    const unmoved = Object.entries(kept).filter(([name, value]) => own(this.#turned, name) === value)
    this.#store(
      unmoved.map(([name]) => name),
      {},
    )
    this.#kept = Object.fromEntries(unmoved)
  }

  /** Only the named dials are written, so that those of another tab or version stay. */
  #store(names: string[], values: DialValues): void {
    const specId = this.#specId
    this.#kept = Object.fromEntries(Object.entries(this.#kept).filter(([name]) => !names.includes(name)))
    putDrafts(
      ...names.map((name) => ({ specId, kind: 'dial' as const, name, value: own(values, name) ?? null })),
    )
  }

  #fitting(values: DialValues): DialValues {
    const fits = ([name, value]: [string, Scalar]): boolean => {
      const dial = this.#byName.get(name)
      return dial !== undefined && value !== dial.value && suits(dial, value)
    }
    return Object.fromEntries(Object.entries(values).filter(fits))
  }
}
