import { entryOf } from '#shared/model/collections'
import type { Route } from '#shared/model/kinds/story/lines'
import type { OnwardOdds } from '#shared/model/kinds/story/playthrough'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { ChoiceNumbers } from '../machine/choice-numbers'
import { Machine } from '../machine/machine'
import { RoutePlayer } from '../machine/route-player'
import { sampledShare } from '../play/odds'
import type { SampleBatch } from '../sample/batch'
import { Chooser } from '../sample/chooser'
import { SampleDice } from '../sample/dice'

const PLAYTHROUGHS = 1_000
/** In instructions, so that the answer comes while the writer reads, and is the same on any machine. */
const MOST_WORK = 8_000_000
/** What a choice costs beside its instructions. */
const WORK_A_CHOICE = 20

type Outcome = Pick<OnwardOdds['outcomes'][number], 'kind' | 'name'>

/** Who makes the choices, as in the run's own sample. */
export type OnwardPlayer = Pick<SampleBatch, 'player' | 'skipsSideTrips'>

/** From the end of the route on. Undefined if play does not allow the route. */
export function onwardOdds(
  analysed: AnalysedProgram,
  route: Route,
  { sampleSeed, maxSteps }: Pick<StorySettings, 'sampleSeed' | 'maxSteps'>,
  { player: habit, skipsSideTrips = false }: OnwardPlayer,
): OnwardOdds | undefined {
  const player = new RoutePlayer(analysed)
  if (!player.play(route)) return undefined
  const here = player.machine.save()
  const dice = new SampleDice(1)
  let isGuessed = false
  const machine = new Machine(analysed, {
    isSliced: false,
    decide(kind, outcomes) {
      isGuessed ||= kind === 'guess'
      return dice.roll(outcomes)
    },
  })

  const chooser = new Chooser(new ChoiceNumbers(analysed.nodes.ids), dice, habit, skipsSideTrips)
  const tallies = new Map<string, Outcome & { hits: number }>()
  let count = 0
  for (; count < PLAYTHROUGHS && machine.work < MOST_WORK; count++) {
    dice.startPlaythrough(sampleSeed, count)
    machine.restore(here)
    for (let steps = 0; steps < maxSteps && machine.halt.kind === 'choice'; steps++) {
      machine.move(chooser.choose(machine))
      machine.work += WORK_A_CHOICE
    }
    chooser.endPlaythrough(machine)
    const outcome = outcomeOf(machine)
    entryOf(tallies, `${outcome.kind} ${outcome.name}`, () => ({ ...outcome, hits: 0 })).hits++
  }
  const outcomes = [...tallies.values()]
    .sort((a, b) => b.hits - a.hits)
    .map(({ hits, ...outcome }) => ({ ...outcome, ...sampledShare(hits, count) }))
  return { count, isCutShort: count < PLAYTHROUGHS, isGuessed, maxSteps, outcomes }
}

function outcomeOf({ halt }: Machine): Outcome {
  if (halt.kind === 'ending') return { kind: 'ending', name: halt.ending }
  return halt.kind === 'choice'
    ? { kind: 'unfinished', name: '(unfinished)' }
    : { kind: 'stuck', name: '(stuck)' }
}
