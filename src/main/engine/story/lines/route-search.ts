import { SampleDice } from '../sample/dice'
import type { Discoveries } from './discoveries'
import { LeadPicker } from './lead-picker'
import type { Lead } from './leads'
import { Strategies, type Strategy } from './strategies'

const LONGEST_ROUTE = 6_000
/** What a choice costs beside its instructions. */
const WORK_A_CHOICE = 60
/** Getting back to a lead may be a long way, so this many times that work goes into playing on from it. */
const PLAY_PER_REPLAY = 3
/** How much work, for each instruction of the story, may pass before what is wanted is looked at again. */
const WORK_BETWEEN_REVIEWS = 100
const ATTEMPTS = { least: 3, most: 100 } as const
const ATTEMPT_CHOICES = { least: 6, most: 384 }

export interface SearchBudget {
  /** Counted in instructions. */
  work: number
  /** It is given up after this much work without any progress. */
  patience: number
  /** The addresses still to be reached, and the work that they are worth. Without it, the search only plays. */
  review?(): { wanted: readonly number[]; work: number }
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

  const picker = new LeadPicker(found, dice)
  let nextReview = started
  let { work } = budget

  /** How much of the lead's playthrough to keep: up to a choice, at its end or some way before. -1 for the very start. */
  function cutOf({ trace, length }: Lead, goesOn: boolean): number {
    const isChoice = (address: number): boolean => code[address]!.op === 'offer'
    const after = goesOn
      ? trace.addresses.findIndex((address, step) => step >= length && isChoice(address))
      : -1
    if (after >= 0) return after
    const reach = dice.below(2) === 0 ? length : Math.min(length, 2 << dice.below(5))
    const latest = length - 1 - dice.below(reach + 1)
    return trace.addresses.findLastIndex((address, step) => step <= latest && isChoice(address))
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
      if (found.progress > before) left = Math.max(left, Math.min(patience, 20))
    }
  }

  /** Near goals take many short attempts, and far ones a few long ones, so each length gets about as much work. */
  function drawPatience(): number {
    let patience = ATTEMPT_CHOICES.least
    while (patience < ATTEMPT_CHOICES.most && dice.below(2) === 0) patience *= 2
    return patience
  }

  function strategyFor(lead: Lead | undefined, cut: number): Strategy {
    const manner = dice.below(8)
    if (lead && cut < lead.length && manner < 2) return strategies.varying(lead, Math.max(cut, 0))
    if (lead && manner < 4) return strategies.habitual(lead, drawPatience())
    const goal = manner === 4 ? picker.pickGoal() : undefined
    if (goal) return strategies.headingFor(goal, drawPatience())
    return dice.below(2) === 0 ? strategies.curious(drawPatience()) : strategies.stubborn(drawPatience())
  }

  function tryLead(): void {
    const lead = picker.pick()
    const cut = lead ? cutOf(lead, dice.below(2) === 0) : -1
    const before = machine.work
    found.isWatching = false
    if (lead && cut >= 0) player.play(lead.trace.ways.slice(0, cut))
    else player.restart()
    found.isWatching = true
    machine.work += picker.size + WORK_A_CHOICE
    const goBack = player.bookmark()
    const until = machine.work + PLAY_PER_REPLAY * (machine.work - before)
    for (
      let attempt = 0;
      attempt < ATTEMPTS.least || (machine.work < until && attempt < ATTEMPTS.most);
      attempt++
    ) {
      goBack()
      found.stages.startFromHere()
      playOn(strategyFor(lead, cut))
    }
    picker.charge(machine.work - before)
  }

  while (machine.work - started < work && machine.work - lastProgress.at < budget.patience) {
    if (budget.review && machine.work >= nextReview) {
      const left = budget.review()
      if (left.wanted.length === 0) return
      picker.aimAt(left.wanted)
      work = left.work
      nextReview = machine.work + WORK_BETWEEN_REVIEWS * code.length
    }
    tryLead()
    if (found.progress > lastProgress.count) lastProgress = { at: machine.work, count: found.progress }
    budget.advance?.(machine.work - started)
  }
}
