import { entryOf } from '#shared/model/collections'
import type { InstructionOf } from '../language/program'
import type { SampleDice } from '../sample/dice'
import type { Discoveries } from './discoveries'
import type { Lead } from './leads'
import { findGates } from './reasons'

/** Of the work. The rest goes to whatever was new, since the key to a gate may lie anywhere. */
const SHARE_AT_GATES = 0.7

/** A test that has only come out one way, with something that is wanted behind the other. */
interface ClosedGate {
  address: number
  hidden: number
  spent: number
}

/** Shares the search's work among the places that it could go on from. */
export class LeadPicker {
  private gates: ClosedGate[] = []
  private readonly known = new Map<number, ClosedGate>()
  private readonly spent = { atGates: 0, inAll: 0 }
  private last: { lead?: Lead; gate?: ClosedGate } = {}

  constructor(
    private readonly found: Discoveries,
    private readonly dice: SampleDice,
  ) {}

  /** What picking costs. */
  get size(): number {
    return this.gates.length + this.found.untaken.size
  }

  aimAt(wanted: readonly number[]): void {
    const { found, known } = this
    const before = findGates(found.player.machine.analysed, (address) => found.hasRun(address))
    for (const gate of this.gates) gate.hidden = 0
    for (const each of wanted) {
      const address = before.get(each)?.address
      if (address !== undefined && found.untaken.has(address))
        entryOf(known, address, () => ({ address, hidden: 0, spent: 0 })).hidden++
    }
    this.gates = [...known.values()].filter(({ hidden }) => hidden > 0)
  }

  /** Undefined for the start of the story. */
  pick(): Lead | undefined {
    const { found, spent } = this
    const gate = spent.atGates <= SHARE_AT_GATES * spent.inAll ? this.mostNeglectedGate() : undefined
    const lead = gate
      ? this.towards(gate)
      : this.leastTried(this.dice.below(3) === 0 ? [...found.untaken.values()] : found.leads)
    this.last = { lead, gate }
    return lead
  }

  /** Says how much work went into the last pick. */
  charge(work: number): void {
    const { lead, gate } = this.last
    for (const each of [lead, gate]) if (each) each.spent += work
    if (gate) this.spent.atGates += work
    this.spent.inAll += work
  }

  /** The nearest miss at some gate. */
  pickGoal(): Lead | undefined {
    const gate = this.anyOf(this.gates)
    return gate && this.found.untaken.get(gate.address)
  }

  /** Each gets work in proportion to what it hides. */
  private mostNeglectedGate(): ClosedGate | undefined {
    let best: ClosedGate | undefined
    for (const gate of this.gates) {
      if (!this.found.untaken.has(gate.address)) continue
      if (!best || (gate.spent + 1) * best.hidden < (best.spent + 1) * gate.hidden) best = gate
    }
    return best
  }

  /** Its nearest miss, or the way to some value of a variable that it reads, most often one that comes near to passing it. */
  private towards({ address }: ClosedGate): Lead {
    const { stages, untaken, player } = this.found
    const { test } = player.machine.analysed.program.code[address] as InstructionOf<'branch'>
    const nearMiss = untaken.get(address)!
    const manner = this.dice.below(4)
    const values =
      manner > 0 && this.anyOf(stages.towards(test, manner > 1 ? nearMiss.distanceOf : undefined))
    return (values && this.leastTried(values)) || nearMiss
  }

  /** Of a few, the one that has had the least work. */
  private leastTried(leads: readonly Lead[]): Lead | undefined {
    if (leads.length === 0) return undefined
    return [0, 1, 2].map(() => this.anyOf(leads)!).reduce((a, b) => (b.spent < a.spent ? b : a))
  }

  private anyOf<Item>(items: readonly Item[]): Item | undefined {
    return items[this.dice.below(items.length || 1)]
  }
}
