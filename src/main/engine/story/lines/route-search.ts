import { SampleDice } from '../sample/dice'
import type { Discoveries, Lead } from './discoveries'
import { findGates } from './reasons'
import { Strategies, type Strategy } from './strategies'

const LONGEST_ROUTE = 6_000
/** What a choice costs beside its instructions. */
const WORK_A_CHOICE = 60
/** Getting back to a lead may be a long way, so this many times that work goes into playing on from it. */
const PLAY_PER_REPLAY = 3
/** How much work, for each instruction of the story, may pass before what is wanted is looked at again. */
const WORK_BETWEEN_REVIEWS = 100
const ATTEMPTS = { least: 3, most: 40 } as const

export interface SearchBudget {
  /** Counted in instructions. */
  work: number
  /** It is given up after this much work without any progress. */
  patience: number
  /** The addresses still to be reached. Without it, the search only plays until its work is done. */
  wanted?(): readonly number[]
  advance?(work: number): void
}

/**
 * Searches for routes as a fuzzer does: goes back to where something was new or a test nearly came out the other way,
 * and plays on from there in several manners.
 */
export function searchRoutes(found: Discoveries, seed: number, budget: SearchBudget): void {
  const { player } = found
  const { machine } = player
  const { code } = machine.analysed.program
  const dice = new SampleDice(seed)
  const taken = new Uint32Array(code.length)
  const strategies = new Strategies(dice, taken)
  const started = machine.work
  let lastProgress = { at: started, count: found.progress }

  /** For each address that is wanted, that of the test in front of it. So a test that hides much is tried often. */
  let gates: number[] = []
  let nextReview = started

  /** The less tried of a few. */
  function pickLead(leads: readonly Lead[]): Lead | undefined {
    if (leads.length === 0) return undefined
    return [0, 1, 2].map(() => leads[dice.below(leads.length)]!).reduce((a, b) => (b.tries < a.tries ? b : a))
  }

  /** How much of the lead's playthrough to keep: up to a choice, at its end or some way before. -1 for the very start. */
  function cutOf({ trace, length }: Lead, goesOn: boolean): number {
    const isChoice = (address: number, step: number): boolean => code[address]!.op === 'offer' && step >= 0
    const after = goesOn ? trace.addresses.findIndex((address, step) => isChoice(address, step - length)) : -1
    if (after >= 0) return after
    const reach = dice.below(2) === 0 ? length : Math.min(length, 2 << dice.below(5))
    const latest = length - 1 - dice.below(reach + 1)
    return trace.addresses.findLastIndex((address, step) => isChoice(address, latest - step))
  }

  function playOn({ choose, atFork, patience }: Strategy): void {
    player.pickAtFork = atFork
    for (let left = patience; left > 0 && player.trace.ways.length < LONGEST_ROUTE; left--) {
      const { halt } = machine
      if (halt.kind !== 'choice' && halt.kind !== 'start') return
      const offers =
        halt.kind === 'choice' ? halt.options.map((option) => machine.offers[option]!.address) : []
      const way = offers.length > 0 ? choose(offers) : 0
      if (offers.length > 0) taken[offers[way]!]!++
      const before = found.progress
      machine.work += WORK_A_CHOICE
      player.move(way)
      found.afterMove()
      if (found.progress > before) left = Math.max(left, 20)
    }
  }

  function tryLead(): void {
    const untaken = [...found.untaken.values()]
    const inTheWay = gates.flatMap((address) => found.untaken.get(address) ?? [])
    const any = inTheWay.length > 0 ? [inTheWay[dice.below(inTheWay.length)]!] : []
    const lead = pickLead([any, any, inTheWay, untaken][dice.below(6)] ?? []) ?? pickLead(found.leads)
    const goesOn = dice.below(lead?.distance === undefined ? 3 : 2) > 0
    const cut = lead ? cutOf(lead, goesOn) : -1
    const before = machine.work
    found.isWatching = false
    if (lead && cut >= 0) player.play(lead.trace.ways.slice(0, cut))
    else player.restart()
    found.isWatching = true
    if (lead) lead.tries++
    machine.work += untaken.length + gates.length + WORK_A_CHOICE
    const [snapshot, { trace }] = [machine.save(), player]
    const until = machine.work + PLAY_PER_REPLAY * (machine.work - before)
    for (
      let attempt = 0;
      attempt < ATTEMPTS.least || (machine.work < until && attempt < ATTEMPTS.most);
      attempt++
    ) {
      machine.restore(snapshot)
      player.trace = { ...trace, ways: trace.ways.slice(), addresses: trace.addresses.slice() }
      const manner = dice.below(4)
      const goal = pickLead(inTheWay)
      if (lead && cut < lead.length && manner < 3) playOn(strategies.varying(lead, Math.max(cut, 0)))
      else if (goal && manner === 0) playOn(strategies.headingFor(goal))
      else playOn(dice.below(2) === 0 ? strategies.curious() : strategies.stubborn())
    }
  }

  while (machine.work - started < budget.work && machine.work - lastProgress.at < budget.patience) {
    if (budget.wanted && machine.work >= nextReview) {
      const wanted = budget.wanted()
      if (wanted.length === 0) return
      const before = findGates(machine.analysed, (address) => found.hasRun(address))
      gates = wanted.flatMap((address) => before.get(address)?.address ?? [])
      nextReview = machine.work + WORK_BETWEEN_REVIEWS * code.length
    }
    tryLead()
    if (found.progress > lastProgress.count) lastProgress = { at: machine.work, count: found.progress }
    budget.advance?.(machine.work - started)
  }
}
