import { entryOf, Numbering } from '#shared/model/collections'
import { findCounterBounds, type CounterBounds } from './counters'
import { PAGE } from './language'
import { NEEDS, TwineLiveness } from './liveness'
import type { Model } from './model'
import { visibleItems } from './page'
import {
  UNDO,
  UNSET,
  type BlockFrame,
  type Destination,
  type HistoryEntry,
  type PageItem,
  type PageScope,
  type PlayState,
} from './state'
import type { VariableStore } from './store'
import { fingerprint, UNKNOWN } from './values'

/** Names a state by no more than can still make a difference to it. */
export class StateKeys {
  private readonly liveness: TwineLiveness
  private readonly bounds: Map<string, CounterBounds>
  /** Keeps keys short, however long the texts and lists in them. */
  private readonly parts = new Numbering<string>()
  private readonly liveSets = new Numbering<bigint>()
  private readonly itemKeys = new WeakMap<PageItem, number>()

  constructor(private readonly model: Model) {
    this.liveness = new TwineLiveness(model.map, model.tracked, model.roles.undoIgnored)
    this.bounds = findCounterBounds(model.map, model.tracked)
  }

  keyOf(state: PlayState): string {
    const { passage, store, moment, leaving, fork, frame } = state
    const isGone = leaving !== undefined && !frame
    const items = isGone ? [] : state.items
    const live = this.liveFrom(frame, this.liveAt(leaving)) | this.liveIn(items)
    let key = `${this.parts.of(passage)} ${items.map((item) => this.keyOfItem(item)).join()}`
    if (frame || isGone) key += ` ${state.shown} ${fork?.taken.join('.')} ${this.keyOfDestination(leaving)}`
    for (let each = frame; each; each = each.outer) {
      key += `@${this.model.ids.of(each.block)}.${each.index}.${this.keyOfScope(each.scope)}`
    }
    return key + this.keyOfMemory(passage, store, moment, live)
  }

  /** Whether anything that was set before a passage could make a difference from there on. */
  remembers(passage: string): boolean {
    const live = this.liveness.onEntering(passage)
    return this.liveness.namesIn(live)?.length !== 0
  }

  private liveFrom(frame: BlockFrame | undefined, afterwards: bigint): bigint {
    if (!frame) return afterwards
    const { reads, sets } = this.liveness.from(frame.block, frame.index)
    return reads | (this.liveFrom(frame.outer, afterwards) & ~sets)
  }

  private liveAt(destination: Destination | undefined): bigint {
    if (destination === undefined) return 0n
    if (destination === UNDO) return NEEDS.lastMoment
    if (destination === UNSET) return this.liveness.cameFrom
    if (destination === UNKNOWN) return this.liveness.onEntering(undefined) | this.liveness.cameFrom
    return this.liveness.onEntering(destination)
  }

  private liveIn(items: readonly PageItem[]): bigint {
    const fields = items.some(({ kind }) => kind === 'field') ? visibleItems(items) : []
    let live = 0n
    for (const item of items) {
      if (item.kind !== 'offer') continue
      let reads = this.liveness.onFollowing(item.link, this.liveAt(item.destination))
      // A field is filled in anew before each click, for as long as it is on the page.
      for (const field of item.link.trigger === 'show' ? [] : fields) {
        if (field.kind !== 'field' || field.input.path.length > 0) continue
        const outlasts = field.scope.regions.every((name) => item.scope.regions.includes(name))
        if (outlasts) reads &= ~this.liveness.bitOf(field.input.name)
      }
      live |= reads
    }
    return live
  }

  private keyOfMemory(
    passage: string,
    store: VariableStore,
    moment: HistoryEntry | undefined,
    read: bigint,
  ): string {
    const { liveness, model } = this
    // A link from a passage to itself keeps the passage before it.
    let live = read | (liveness.onPage(passage) & liveness.bitOf(PAGE.other))
    for (const name of live & liveness.cameFrom ? [PAGE.previous, PAGE.other] : []) {
      const earlier = store.get(name) as string
      if (live & liveness.bitOf(name) && model.map.pages.has(earlier)) live |= liveness.onEntering(earlier)
    }
    if (live & NEEDS.thisPage) live |= liveness.onEntering(passage)
    const values = this.keyOfValues(store, live)
    if (!model.hasUndo) return values
    if (live & NEEDS.thisMoment) return `${values}<${this.keyOfMoment(moment)}`
    const undoes = live & NEEDS.lastMoment && !model.roles.undoIgnored.has(passage)
    return undoes ? `${values}<<${this.keyOfMoment(moment?.before)}` : values
  }

  private keyOfMoment(moment: HistoryEntry['before']): string {
    if (typeof moment !== 'object') return String(moment)
    const { passage, store, before } = moment
    const live = this.liveness.onPage(passage) & ~NEEDS.thisMoment
    const own = this.keyOfMemory(passage, store, undefined, live & ~NEEDS.lastMoment)
    return `${this.parts.of(passage)}${own}${live & NEEDS.lastMoment ? `<${this.keyOfMoment(before)}` : ''}`
  }

  private keyOfValues(store: VariableStore, live: bigint): string {
    const names = this.liveness.namesIn(live)
    let key = ''
    for (const name of names ?? store.changedNames()) {
      const value = store.get(name)
      const bounds = this.bounds.get(name)
      key += names ? ' ' : ` ${this.parts.of(name)}=`
      if (typeof value === 'number')
        key += String(bounds ? Math.min(Math.max(value, bounds.least), bounds.most) : value)
      else if (typeof value === 'boolean') key += value ? 't' : 'f'
      else if (typeof value === 'string') key += `"${this.parts.of(value)}`
      else key += `'${this.parts.of(fingerprint(value))}`
    }
    return `|${this.liveSets.of(live)}${key}`
  }

  private keyOfItem(item: PageItem): number {
    return entryOf(this.itemKeys, item, () =>
      this.parts.of(`${item.kind} ${this.keyOfScope(item.scope)} ${this.describe(item)}`),
    )
  }

  private describe(item: PageItem): string {
    const { ids } = this.model
    if (item.kind === 'field') return `${ids.of(item.input)} ${fingerprint(item.options)}`
    if (item.kind !== 'offer') return item.name
    const captured = item.captured.length > 0 ? fingerprint(item.captured) : ''
    return `${ids.of(item.link)} ${item.occurrence} ${this.keyOfDestination(item.destination)} ${captured}`
  }

  private keyOfDestination(destination: Destination | undefined): string {
    return typeof destination === 'string' ? String(this.parts.of(destination)) : String(destination)
  }

  private keyOfScope({ route, regions, shows }: PageScope): string {
    return `${route}${shows[0]}${regions.map((name) => this.parts.of(name)).join('.')}`
  }
}
