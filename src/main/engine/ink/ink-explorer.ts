import { entryOf } from '#shared/model/collections'
import type { StoryValue } from '#shared/model/kinds/story/outline'
import type { Situation, StoryMove } from '../story/graph/explorer'
import { LazyMove } from '../story/graph/lazy-move'
import type { AnalysedInk } from './analysed-ink'
import { union } from './code/liveness'
import type { StateSlot } from './code/slots'
import { NEVER_VISITED, passTurn } from './run/counts'
import { InkMachine, type Halt } from './run/machine'
import { Memo } from './run/memo'
import type { InkSnapshot } from './run/snapshots'
import { SlotStore, type Access } from './run/store'
import { showValue, ValueTable } from './run/values'

/** A draw with more outcomes than this is made in stages, so that no one state costs the whole budget. */
const WIDEST_DRAW = 32

/** What the parts of the work cost, in instructions, and how many of those count as one state of the budget. */
const COST = { run: 40, move: 6, slotsPerInstruction: 4, state: 60 } as const

/** Stands for all the values of a variable that the story cannot tell apart. */
const ANY = -1

export interface InkState {
  readonly stop: Stop
  /** Pairs of a slot and its value, in rising order, for the slots that differ from the start. */
  readonly changed: readonly number[]
  /** The nodes still to be passed before the stop. */
  readonly via: readonly string[]
  /** The outcomes that are left, in a draw that is made in stages. */
  readonly range?: readonly [first: number, count: number]
}

/** A halt, with what the story can still read from there. */
interface Stop {
  id: number
  halt: Halt
  /** By slot. */
  isLive: Uint8Array
}

interface Step {
  stop: Stop
  via: readonly string[]
  words: number
  writes: readonly Access[]
}

/** An Ink story as a graph of states. */
export class InkExplorer {
  readonly start: InkState
  protected readonly machine: InkMachine
  private readonly values = new ValueTable()
  private readonly store: SlotStore
  private readonly variables: readonly StateSlot[]
  private readonly initial: readonly number[]
  /** The slots that change with every choice. */
  private readonly clocks: readonly StateSlot[]
  private readonly stops = new Map<string, Stop>()
  private readonly memo = new Memo<Step>()
  private overhead = 0

  constructor(protected readonly ink: AnalysedInk) {
    const { program, slots, map } = ink
    this.store = new SlotStore(slots.all.length)
    this.machine = new InkMachine(ink, this.store, this.values)
    this.variables = [...slots.variables.values()]
    const { cells } = this.store
    for (const [name, { index }] of slots.variables) {
      cells[index] = this.values.idOf(program.story.variablesState.GetVariableWithName(name)!)
    }
    for (const { index } of slots.turnsSince.values()) cells[index] = NEVER_VISITED
    this.initial = [...cells]
    this.clocks = [slots.turns, ...slots.turnsSince.values()]
    const halt: Halt = { kind: 'chance', snapshot: this.machine.start, outcomes: 1, node: map.flowAt(0)!.id }
    this.start = { stop: this.stopOf(halt), changed: [], via: [] }
  }

  keyOf({ stop, changed, via, range }: InkState): string {
    const parts: (number | string)[] = [stop.id, via.join(' '), range?.join(' ') ?? '']
    for (let at = 0; at < changed.length; at += 2) {
      const slot = changed[at]!
      const seen = this.seenAs(stop, slot, changed[at + 1]!)
      if (seen !== this.seenAs(stop, slot, this.initial[slot]!)) parts.push(slot, seen)
    }
    return parts.join()
  }

  expand(state: InkState): Situation<InkState> {
    const [passed, ...via] = state.via
    if (passed !== undefined)
      return { node: passed, kind: 'chance', moves: [{ to: { ...state, via }, weight: 1 }] }
    const { halt } = state.stop
    const { node } = halt
    switch (halt.kind) {
      case 'ending':
        return { node, kind: 'ending', ending: this.ink.map.endingAt(node) }
      case 'choice': {
        const moves = halt.offers.map((offer) => {
          const { key } = this.ink.map.choiceAt(offer.point)
          return new LazyMove(key, () => this.follow(state, offer, 0))
        })
        return { node, kind: 'choice', moves }
      }
      default:
        return {
          node,
          kind: halt.kind,
          moves: this.draw(state, halt.snapshot, state.range ?? [0, halt.outcomes]),
        }
    }
  }

  valuesOf({ changed }: InkState): StoryValue[] {
    const cells = [...this.initial]
    apply(changed, cells)
    return this.variables.map(({ index }) => showValue(this.values.at(cells[index]!)))
  }

  effort(): number {
    return Math.floor((this.machine.work + this.overhead) / COST.state)
  }

  /** A slot's value, as far as the story can still tell it from others. */
  private seenAs({ halt, isLive }: Stop, slot: number, value: number): number {
    const variable = this.variables[slot]
    if (!variable) return value
    if (isLive[slot]) return this.values.isAtLeast(value, variable.ceiling) ? ANY : value
    const showsOrigins = this.ink.liveness.readsOrigins && halt.kind !== 'ending'
    return (showsOrigins ? this.values.emptiedId(value) : undefined) ?? ANY
  }

  private draw(
    state: InkState,
    snapshot: InkSnapshot,
    [first, count]: readonly [number, number],
  ): (StoryMove<InkState> & { weight: number })[] {
    if (count <= WIDEST_DRAW) {
      return Array.from(
        { length: count },
        (_, index) => new LazyMove('', () => this.follow(state, snapshot, first + index)),
      )
    }
    const size = Math.max(Math.ceil(count / WIDEST_DRAW), Math.min(WIDEST_DRAW, Math.ceil(Math.sqrt(count))))
    return Array.from({ length: Math.ceil(count / size) }, (_, index) => {
      const weight = Math.min(size, count - index * size)
      return { to: { ...state, range: [first + index * size, weight] }, weight }
    })
  }

  /** Between moves the store is as it was at the start, so a move costs only as much as has changed. */
  private follow(state: InkState, from: InkSnapshot, outcome: number): StoryMove<InkState> {
    const { cells } = this.store
    apply(state.changed, cells)
    const ticking = 'point' in from ? this.clocks : []
    passTurn(cells, ticking)
    const { stop, via, words, writes } = this.step(from, outcome)
    for (const [slot, value] of writes) cells[slot] = value

    const touched = [...writes.map(([slot]) => slot), ...ticking.map(({ index }) => index)]
    for (let at = 0; at < state.changed.length; at += 2) touched.push(state.changed[at]!)
    const changed: number[] = []
    for (const slot of Uint32Array.from(touched).sort()) {
      // A witness shows every variable, even one that cannot be read any more.
      const isKept = slot < this.variables.length || stop.isLive[slot] === 1
      if (isKept && cells[slot] !== this.initial[slot]) changed.push(slot, cells[slot]!)
      cells[slot] = this.initial[slot]!
    }
    this.overhead += COST.move + Math.floor(touched.length / COST.slotsPerInstruction)
    return { to: { stop, changed, via }, words }
  }

  private step(from: InkSnapshot, outcome: number): Step {
    const key = `${from.id} ${outcome}`
    const known = this.memo.recall(key, (slot) => this.store.cells[slot]!)
    if (known) return known
    this.store.clearLog()
    const { halt, via, words } = this.machine.run(from, outcome)
    const { reads, writes } = this.store.footprintSince(0)
    const step = { stop: this.stopOf(halt), via, words, writes }
    this.memo.remember(key, reads, step)
    this.overhead += COST.run
    return step
  }

  private stopOf(halt: Halt): Stop {
    const ways = 'offers' in halt ? halt.offers : 'snapshot' in halt ? [halt.snapshot] : []
    const detail = 'outcomes' in halt ? halt.outcomes : ''
    const key = `${halt.kind} ${ways.map(({ id }) => id).join()} ${detail} ${halt.node}`
    return entryOf(this.stops, key, () => {
      const isLive = this.ink.liveness.flagsOf(union(ways.map(({ live }) => live)))
      return { id: this.stops.size, halt, isLive }
    })
  }
}

function apply(changed: readonly number[], cells: number[]): void {
  for (let at = 0; at < changed.length; at += 2) cells[changed[at]!] = changed[at + 1]!
}
