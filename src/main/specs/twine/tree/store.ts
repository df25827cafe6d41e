import { Numbering } from '#shared/model/collections'
import { isTemporary } from './language'
import type { PassageMap } from './passage-map'
import { UNKNOWN, type TwineValue, type Unpicked } from './values'

type Held = TwineValue | Unpicked

interface Layout {
  slots: Numbering<string>
  initialOf(name: string): TwineValue
}

/** The story's variables at one instant. Setting one gives a new store. */
export class VariableStore {
  private constructor(
    private readonly layout: Layout,
    private readonly lasting: readonly Held[],
    private readonly temporary: ReadonlyMap<string, Held>,
  ) {}

  static empty({ program, variables }: PassageMap): VariableStore {
    const initialOf = (name: string): TwineValue => {
      if (!name.startsWith('#')) return program.unset
      // Only markup that was put together as the story ran can ask for a count that is not kept.
      return variables.has(name) ? 0 : UNKNOWN
    }
    return new VariableStore({ slots: new Numbering(), initialOf }, [], new Map())
  }

  get(name: string): Held {
    if (isTemporary(name))
      return this.temporary.has(name) ? this.temporary.get(name) : this.layout.initialOf(name)
    const slot = this.layout.slots.of(name)
    return slot < this.lasting.length ? this.lasting[slot] : this.layout.initialOf(name)
  }

  with(name: string, value: Held): VariableStore {
    if (this.get(name) === value) return this
    const { layout } = this
    if (isTemporary(name))
      return new VariableStore(layout, this.lasting, new Map(this.temporary).set(name, value))
    const slot = layout.slots.of(name)
    const lasting = this.lasting.slice()
    if (slot > lasting.length) {
      for (const skipped of [...layout.slots].slice(lasting.length, slot))
        lasting.push(layout.initialOf(skipped))
    }
    lasting[slot] = value
    return new VariableStore(layout, lasting, this.temporary)
  }

  withoutTemporaries(): VariableStore {
    return this.temporary.size === 0 ? this : new VariableStore(this.layout, this.lasting, new Map())
  }

  /** The names of all variables that are not as they began. */
  changedNames(): string[] {
    const names = [...this.layout.slots, ...[...this.temporary.keys()].sort()]
    return names.filter((name) => this.get(name) !== this.layout.initialOf(name))
  }
}
