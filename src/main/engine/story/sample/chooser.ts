import type { StoryPlayer } from '#shared/model/kinds/story/project'
import { ChoiceNumbers } from '../machine/choice-numbers'
import type { Machine } from '../machine/machine'
import type { Dice } from './dice'
import { addPlaythrough, noTrial, type Trial, type TrialArm, type Trials } from './trials'

/** How much likelier the explorer is to take a choice that is new to them. Any route stays possible. */
const NOVELTY = 10

/** Makes the choices of one batch's playthroughs, and keeps what they show of each. */
export class Chooser {
  private readonly numbers = new ChoiceNumbers()
  /** These three are by the choice's number. The last two hold the latest playthrough in which that happened. */
  private readonly byChoice: Trial[] = []
  private readonly triedIn: number[] = []
  private readonly takenIn: number[] = []
  private playthrough = 0
  private entered: { arm: TrialArm; weight: number }[] = []

  constructor(
    private readonly dice: Dice,
    private readonly player: StoryPlayer,
  ) {}

  get trials(): Trials {
    return new Map(this.byChoice.flatMap((trial, choice) => [[this.numbers.names[choice]!, trial]]))
  }

  choose(machine: Machine): number {
    const { playthrough, takenIn, triedIn } = this
    const choices = this.numbers.at(machine)
    const weights: number[] | undefined =
      this.player === 'explorer'
        ? choices.map((each) => (takenIn[each] === playthrough ? 1 : NOVELTY))
        : undefined
    const way = weights ? this.dice.weighted(weights) : this.dice.below(choices.length)
    takenIn[choices[way]!] = playthrough
    if (choices.length === 1) return way
    const total = weights?.reduce((sum, weight) => sum + weight) ?? choices.length
    choices.forEach((choice, option) => {
      if (triedIn[choice] === playthrough) return
      triedIn[choice] = playthrough
      const { taken, passed } = (this.byChoice[choice] ??= noTrial())
      const own = weights?.[option] ?? 1
      this.entered.push(
        option === way ? { arm: taken, weight: total / own } : { arm: passed, weight: total / (total - own) },
      )
    })
    return way
  }

  endPlaythrough({ halt }: Machine): void {
    const ending = halt.kind === 'ending' ? halt.ending : undefined
    for (const { arm, weight } of this.entered) addPlaythrough(arm, weight, ending)
    this.entered = []
    this.playthrough++
  }
}
