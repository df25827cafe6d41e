import { entryOf } from '#shared/model/collections'
import { bitOf, membersOf, setOf, union, without, type VariableSet } from '../dataflow/liveness'
import type { Bounds } from '../dataflow/saturation'
import type { InstructionOf, Variable } from '../language/program'
import { Reference, type Value } from '../language/values'
import type { Machine } from './machine'
import { BLANK_PAGE, type ProseState } from './prose'
import type { CallFrame, Halt, Offer, Position } from './state'
import { ValueCodes } from './value-codes'

/** One of a kind: equal parts of states are one object, which holds only what can still be read. */
interface Interned<Part> {
  id: number
  part: Part
  /** What it may read once it gets its turn. */
  live: VariableSet
  /** What it may read by way of the references and bookmarks that it holds. */
  held: VariableSet
}

interface Layout {
  id: number
  live: VariableSet
  variables: readonly Variable[]
  /** Those of them that may hold a reference or a bookmark. */
  pointers: readonly Variable[]
}

const BYTES_A_PART = 300

/** In a row, this is followed by how many variables are as they began. Any other number is a code plus 1. */
const UNCHANGED = 0

const NO_FRAME: Interned<undefined> = { id: 0, part: undefined, live: 0n, held: 0n }

/**
 * Writes a machine's state as a short row of numbers: its position, its layout, and a code for each live variable that
 * has changed. Most belong to scenes yet to come, and have not. States with one row have the same future.
 */
export class StateCodec {
  /** The row that `encode` wrote last. */
  readonly row: Uint32Array
  readonly values = new ValueCodes()
  private readonly frames = new Map<string, Interned<CallFrame>>()
  private readonly offers = new Map<string, Interned<Offer>>()
  /** For the parts that came out of `decode`. */
  private readonly known = new Map<object, Interned<CallFrame> | Interned<Offer>>()
  private readonly lastOffers = new Map<number, Interned<Offer>>()
  private readonly positionIds = new Map<string, number>()
  private readonly positions: { position: Position; layout: Layout }[] = []
  private positionBytes = 0
  private readonly layoutsByLive = new Map<VariableSet, Layout>()
  private readonly layouts: Layout[] = []
  private readonly bounds: readonly Bounds[]
  private readonly initialCodes: readonly number[]
  private readonly landmarks: ReadonlyMap<Value, VariableSet>
  /** By address of a call or an offer, what it puts aside. */
  private readonly setAside = new Map<number, { set: VariableSet; bits: VariableSet[] }>()

  constructor(private readonly machine: Machine) {
    const { program, liveness } = machine.analysed
    this.bounds = machine.analysed.bounds
    this.row = new Uint32Array(2 + 2 * program.variables.length)
    this.initialCodes = machine.initial.map((value, variable) => this.codeOf(variable, value))
    this.landmarks = new Map(
      program.landmarks.map(([name, label]) => [name, liveness.reads[program.labels[label]!]!]),
    )
  }

  /** Roughly how many bytes it holds. */
  get size(): number {
    return this.values.size + this.positionBytes + BYTES_A_PART * (this.frames.size + this.offers.size)
  }

  /** Gives the length of the row. */
  encode(): number {
    const { row, machine } = this
    const { variables, initial } = machine
    row[0] = this.positionId()
    const layout = this.withPointedTo(this.positions[row[0]]!.layout)
    row[1] = layout.id
    const live = layout.variables
    let length = 2
    let written = 0
    for (let index = 0; index < live.length; index++) {
      const variable = live[index]!
      if (variables[variable] === initial[variable]) continue
      const code = this.codeOf(variable, variables[variable])
      if (code === this.initialCodes[variable]) continue
      if (index > written) {
        row[length++] = UNCHANGED
        row[length++] = index - written
      }
      row[length++] = code + 1
      written = index + 1
    }
    return length
  }

  /** How many variables were live in the row that was written last. */
  get liveCount(): number {
    return this.layouts[this.row[1]!]!.variables.length
  }

  keyOf(): string {
    return this.row.subarray(0, this.encode()).join()
  }

  /** The id of the position that the machine is in, and the variables that can still be read from there. */
  outlook(): { position: number; live: readonly Variable[] } {
    const position = this.positionId()
    return { position, live: this.withPointedTo(this.positions[position]!.layout).variables }
  }

  /** Reads `row`, as far as this length. The variables that it leaves out get their initial values. */
  decode(length: number): void {
    const { machine, values, row } = this
    machine.restore({ position: this.positionAt(row[0]!), variables: machine.initial })
    const live = this.layouts[row[1]!]!.variables
    for (let at = 2, index = 0; at < length; at++) {
      if (row[at] === UNCHANGED) index += row[++at]!
      else machine.variables[live[index++]!] = values.valueOf(row[at]! - 1)
    }
  }

  positionAt(id: number): Position {
    return this.positions[id]!.position
  }

  private codeOf(variable: Variable, value: Value): number {
    if (typeof value !== 'number') return this.values.codeOf(value)
    const { least, most } = this.bounds[variable]!
    return this.values.codeOf(value > most ? most : value < least ? least : value)
  }

  private positionId(): number {
    const { halt, address, node, analysed, prose } = this.machine
    const { reads, sets } = analysed.liveness
    const isOver = halt.kind === 'ending' || halt.kind === 'stuck'
    const frame =
      isOver || !analysed.control.mayReturn[address] ? NO_FRAME : this.internFrame(this.machine.frame)
    const offers = isOver ? [] : this.machine.offers.map((offer) => this.internOffer(offer))
    const said = isOver || halt.kind === 'choice' ? BLANK_PAGE : prose.state
    let key = `${address} ${node} ${frame.id} ${keyOfHalt(halt)} ${this.keyOfProse(said)}`
    for (const { id } of offers) key += ` ${id}`
    return entryOf(this.positionIds, key, () => {
      this.positionBytes += BYTES_A_PART + 4 * key.length
      const waiting = [frame, ...offers]
      const live = waiting.reduce((all, each) => union(all, each.live), 0n)
      const held = waiting.reduce((all, each) => union(all, each.held), 0n)
      const layout = this.layoutOf(isOver ? 0n : reads[address]! | without(live, sets[address]!) | held)
      const parts = { frame: frame.part, offers: offers.map(({ part }) => part), prose: { ...said } }
      return this.positions.push({ position: { halt, address, node, ...parts }, layout }) - 1
    })
  }

  private keyOfProse(state: Readonly<ProseState> | undefined): string {
    if (!state || state === BLANK_PAGE) return ''
    const { use, text, gap, isGlued, isTrimming, outer } = state
    const flags = `${use[0]}${Number(isGlued)}${Number(isTrimming)}`
    return `${flags}${this.values.codeOf(text)}.${this.values.codeOf(gap)}${this.keyOfProse(outer)}`
  }

  private internFrame(innermost: CallFrame | undefined): Interned<CallFrame | undefined> {
    const fresh: CallFrame[] = []
    let outer = innermost
    for (; outer && !this.known.has(outer); outer = outer.caller) fresh.push(outer)
    const { program, liveness } = this.machine.analysed
    let caller = outer ? (this.known.get(outer) as Interned<CallFrame | undefined>) : NO_FRAME
    for (const frame of fresh.reverse()) {
      const { address, gap, wasTrimming } = frame
      const { saves, inline } = program.code[address] as InstructionOf<'call'>
      const needed = (): VariableSet =>
        liveness.reads[address + 1]! | caller.live | caller.held | liveness.afterLeaving
      const codes = this.codesOf(address, saves, frame.saved, needed)
      const prose = inline ? `${this.values.codeOf(gap)}${wasTrimming ? 't' : ''}` : ''
      caller = entryOf(this.frames, `${address} ${caller.id} ${codes.join()} ${prose}`, () => {
        const saved = codes.map((code) => this.values.valueOf(code))
        return this.remember(
          this.frames.size + 1,
          { ...frame, saved, caller: caller.part },
          saves,
          saved,
          needed(),
          caller.held,
        )
      })
    }
    return caller
  }

  private internOffer(offer: Offer): Interned<Offer> {
    // Most offers hold nothing of their own, and so are the same each time that they are made.
    const last = this.lastOffers.get(offer.address)
    if (last && isSameOffer(last.part, offer)) return last
    const interned = (this.known.get(offer) as Interned<Offer> | undefined) ?? this.internNewOffer(offer)
    this.lastOffers.set(offer.address, interned)
    return interned
  }

  private internNewOffer(offer: Offer): Interned<Offer> {
    const { program, liveness } = this.machine.analysed
    const { address, tags, choice } = offer
    const { to, captures } = program.code[address] as InstructionOf<'offer'>
    const frame = this.internFrame(offer.frame)
    const needed = (): VariableSet => liveness.reads[program.labels[to]!]! | frame.live
    const codes = this.codesOf(address, captures, offer.captured, () => needed() | frame.held)
    const key = `${address} ${frame.id} ${this.values.codeOf(tags)} ${this.values.codeOf(choice)} ${codes.join()}`
    return entryOf(this.offers, key, () => {
      const captured = codes.length === 0 ? offer.captured : codes.map((code) => this.values.valueOf(code))
      return this.remember(
        this.offers.size,
        { ...offer, captured, frame: frame.part },
        captures,
        captured,
        needed(),
        frame.held,
      )
    })
  }

  /** For the values that a call or an offer has put aside. Those that are not needed count as initial ones. */
  private codesOf(
    address: number,
    variables: readonly Variable[],
    values: readonly Value[],
    needed: () => VariableSet,
  ): number[] {
    if (variables.length === 0) return []
    const { initial, analysed } = this.machine
    const { set, bits } = entryOf(this.setAside, address, () => ({
      set: setOf(variables),
      bits: variables.map(bitOf),
    }))
    const kept = needed() & set
    return variables.map((variable, index) => {
      const isKept = (kept !== 0n && (kept & bits[index]!) !== 0n) || analysed.facts.referred.has(variable)
      return this.codeOf(variable, isKept ? values[index] : initial[variable])
    })
  }

  private remember<Part extends CallFrame | Offer>(
    id: number,
    part: Part,
    variables: readonly Variable[],
    values: readonly Value[],
    needed: VariableSet,
    inherited: VariableSet,
  ): Interned<Part> {
    const held = variables.reduce(
      (all, each, index) => union(all, this.pointedToBy(each, values[index])),
      inherited,
    )
    const interned = { id, part, live: without(needed, setOf(variables)), held }
    this.known.set(part, interned as Interned<CallFrame> | Interned<Offer>)
    return interned
  }

  private pointedToBy(variable: Variable, value: Value): VariableSet {
    if (value instanceof Reference) return bitOf(value.variable)
    return this.machine.analysed.program.variables[variable]!.isBookmark
      ? (this.landmarks.get(value) ?? 0n)
      : 0n
  }

  private withPointedTo(layout: Layout): Layout {
    let { live } = layout
    for (const variable of layout.pointers) {
      live = union(live, this.pointedToBy(variable, this.machine.variables[variable]))
    }
    return live === layout.live ? layout : this.withPointedTo(this.layoutOf(live))
  }

  private layoutOf(live: VariableSet): Layout {
    return entryOf(this.layoutsByLive, live, () => {
      const { program, facts } = this.machine.analysed
      const variables = membersOf(live)
      const pointers = variables.filter(
        (each) => program.variables[each]!.isBookmark ?? facts.mayHoldReference(each),
      )
      const layout = { id: this.layouts.length, live, variables, pointers }
      this.layouts.push(layout)
      return layout
    })
  }
}

function isSameOffer(a: Offer, b: Offer): boolean {
  return a.tags === b.tags && a.choice === b.choice && a.frame === b.frame && a.captured === b.captured
}

function keyOfHalt(halt: Halt): string {
  if (halt.kind === 'choice') return halt.options.join()
  return 'taken' in halt ? `${halt.kind}${halt.taken.join()}/${String(halt.outcomes)}` : halt.kind
}
