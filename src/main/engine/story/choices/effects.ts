import { CHOICE_CHANGES, type ChoiceChange } from '#shared/model/kinds/story/choices'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { ChoiceNumbers } from '../machine/choice-numbers'
import type { RoutePlayer } from '../machine/route-player'
import type { MachineSnapshot } from '../machine/state'
import { differencesOf, type OptionDifference, type OptionOutcome } from './option-outcome'
import { OptionTrial } from './option-trial'
import type { TourWatcher } from './tour'

/** In instructions: for trying every state, for trying choices again, and in all. */
const WORK = { everyState: 500_000, again: 6_000_000, all: 15_000_000 } as const
/** With more, the work for every state is surely not enough. */
const MOST_STATES = 5_000
/** A choice is tried the first few times that it is met, and then ever more seldom. */
const FIRST_MEETINGS = 8
/** Where dice have a say, a choice that is met only once still gets this many tries. */
const FIRST_ROLLS = 12

export interface SeenEffects {
  /** By `choiceName`: the most that it was seen to change. */
  byChoice: Map<string, OptionDifference>
  /** Whether every choice was tried in every state. */
  isComplete: boolean
}

export function greaterOf(a: OptionDifference | undefined, b: OptionDifference): OptionDifference {
  const rank = (changes: ChoiceChange): number => CHOICE_CHANGES.indexOf(changes)
  if (!a || rank(b.changes) < rank(a.changes)) return b
  return a.changes === b.changes && b.variables.length > 0
    ? { ...a, variables: [...new Set([...a.variables, ...b.variables])] }
    : a
}

/** Tries the choices side by side: in every state if there are few, and otherwise in those that a tour meets. */
export function watchEffects(
  withProse: AnalysedProgram,
  seed: number,
  states: number,
): TourWatcher<SeenEffects> {
  const trial = new OptionTrial(withProse, seed)
  const { machine } = trial
  const numbers = new ChoiceNumbers(machine.nodes)
  const byChoice = new Map<string, OptionDifference>()

  function tryOptions(question: MachineSnapshot): OptionOutcome[] {
    machine.restore(question)
    const names = numbers.at(machine).map((choice) => numbers.names[choice]!)
    const { outcomes, staying } = trial.outcomesOf(question)
    if (names.length < 2) return outcomes
    const differences = differencesOf([...outcomes, staying])
    names.forEach((name, way) => {
      const difference = differences[way]
      if (difference) byChoice.set(name, greaterOf(byChoice.get(name), difference))
    })
    return outcomes
  }

  const due = new Map([['', machine.start]])
  let tried = 0
  for (const state of due.values()) {
    if (states > MOST_STATES || trial.forks > 0 || machine.work > WORK.everyState) break
    for (const { variables, state: next } of tryOptions(state))
      if (!due.has(variables)) due.set(variables, next)
    tried++
  }
  if (tried === due.size && trial.forks === 0) return { found: () => ({ byChoice, isComplete: true }) }

  const meetings: number[] = []
  function atQuestion(player: RoutePlayer): void {
    const choices = numbers.at(player.machine)
    if (choices.length < 2 || machine.work > WORK.all) return
    const dueChoices = choices.filter((choice) => {
      const times = (meetings[choice] = (meetings[choice] ?? 0) + 1)
      const known = byChoice.get(numbers.names[choice]!)
      if (times === 1) return true
      const isDue = times <= FIRST_MEETINGS || Number.isInteger(Math.sqrt(times))
      return isDue && known?.changes !== 'route' && machine.work < WORK.again
    })
    if (dueChoices.length === 0) return
    const question = player.machine.save()
    const isOpen = (choice: number): boolean =>
      meetings[choice] === 1 && byChoice.get(numbers.names[choice]!)?.changes !== 'route'
    for (let roll = 0; roll < FIRST_ROLLS; roll++) {
      const { forks } = trial
      tryOptions(question)
      if (trial.forks === forks || !dueChoices.some(isOpen) || machine.work > WORK.again) break
    }
  }
  return { atQuestion, found: () => ({ byChoice, isComplete: false }) }
}
