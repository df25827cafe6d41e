import type { StoryPlayer } from '#shared/model/kinds/story/project'
import type { ChoiceNumbers } from '../machine/choice-numbers'
import type { Machine } from '../machine/machine'
import { isSideTrip } from './side-trips'
import type { SampleDice } from './dice'
import { addPlaythrough, noTrial, type ChoiceTrial, type TrialArm, type Trials } from './trials'

/** How much likelier the explorer is to take a choice that is new to them. Any route stays possible. */
const NOVELTY = 10

/** Makes the choices of one batch's playthroughs, and keeps what they show of each. */
export class Chooser {
  /** These three are by the choice's number. The last two hold the latest playthrough in which that happened. */
  private readonly byChoice: ChoiceTrial[] = []
  private readonly triedIn: number[] = []
  private readonly takenIn: number[] = []
  private playthrough = 0
  private entered: { arm: TrialArm; weight: number }[] = []

  constructor(
    private readonly numbers: ChoiceNumbers,
    private readonly dice: SampleDice,
    private readonly player: StoryPlayer,
    private readonly skipsSideTrips: boolean,
  ) {}

  get trials(): Trials {
    return new Map(this.byChoice.flatMap((trial, choice) => [[this.numbers.names[choice]!, trial]]))
  }

  choose(machine: Machine): number {
    const { playthrough, takenIn, triedIn } = this
    const choices = this.numbers.at(machine)
    const weights = this.weigh(machine, choices)
    const way = weights ? this.dice.weighted(weights) : this.dice.below(choices.length)
    takenIn[choices[way]!] = playthrough
    if (choices.length === 1) return way
    const total = weights?.reduce((sum, weight) => sum + weight) ?? choices.length
    choices.forEach((choice, option) => {
      const own = weights?.[option] ?? 1
      if (triedIn[choice] === playthrough || own === 0 || own === total) return
      triedIn[choice] = playthrough
      const { taken, passed } = (this.byChoice[choice] ??= noTrial())
      this.entered.push(
        option === way ? { arm: taken, weight: total / own } : { arm: passed, weight: total / (total - own) },
      )
    })
    return way
  }

  /** Undefined if all are equally likely. */
  private weigh({ halt, offers, analysed }: Machine, choices: readonly number[]): number[] | undefined {
    if (halt.kind !== 'choice' || (this.player === 'even' && !this.skipsSideTrips)) return undefined
    const isNew = (choice: number): boolean =>
      this.player === 'explorer' && this.takenIn[choice] !== this.playthrough
    const weights = choices.map((choice) => (isNew(choice) ? NOVELTY : 1))
    if (!this.skipsSideTrips) return weights
    const onward = halt.options.map((option, way) =>
      isSideTrip(analysed.program.code[offers[option]!.address]!) ? 0 : weights[way]!,
    )
    return onward.some(Boolean) ? onward : weights
  }

  endPlaythrough({ halt }: Machine): void {
    const ending = halt.kind === 'ending' ? halt.ending : undefined
    for (const { arm, weight } of this.entered) addPlaythrough(arm, weight, ending)
    this.entered = []
    this.playthrough++
  }
}
