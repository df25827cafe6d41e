import { analyserOf, type AnalysedProgram } from '../dataflow/analysed-program'
import type { LoweredStory } from '../language/lowered-story'
import { phaseOf, type ReportProgress } from '../progress'
import { Exploration } from './exploration'

/** Limits on lowering again for code that a story puts together as it runs. */
const MOST_ROUNDS = 12
const MOST_TEXTS = 2_000

/** Most stories fit in this share of the budget with all their prose, and so are searched only once. */
const SHARE_TRIED_WITH_PROSE = 1 / 5

/** All that it takes, beside the spec, to come to the program that was searched. */
export interface ProgramRecipe {
  texts: readonly string[]
  hasProse: boolean
}

export interface StorySearch {
  story: LoweredStory
  recipe: ProgramRecipe
  exploration: Exploration
}

export function programOf(story: LoweredStory, { texts, hasProse }: ProgramRecipe): AnalysedProgram {
  return analyserOf(texts.length > 0 ? story.withTexts!(texts) : story)(hasProse)
}

export function searchStory(lowered: LoweredStory, maxStates: number, report: ReportProgress): StorySearch {
  let [story, texts] = [lowered, [] as string[]]
  for (let round = 1; ; round++) {
    const exploration = searchProgram(story, maxStates, report)
    const { log, analysed } = exploration.machine
    const more = [...log.unforeseen].filter((text) => !texts.includes(text))
    const goesOn = more.length > 0 && round < MOST_ROUNDS && texts.length + more.length <= MOST_TEXTS
    if (!goesOn || !lowered.withTexts)
      return { story, recipe: { texts, hasProse: analysed.slice.hasProse }, exploration }
    texts = [...texts, ...more]
    story = lowered.withTexts(texts)
  }
}

/** What only changes a story's words can multiply its states, so it is left out if the story would not fit with it. */
function searchProgram(story: LoweredStory, maxStates: number, report: ReportProgress): Exploration {
  const search = (exploration: Exploration, budget: number, phase: string): Exploration => {
    exploration.search(budget, phaseOf(report, phase, budget))
    return exploration
  }
  const analyse = analyserOf(story)
  const withProse = search(
    new Exploration(analyse(true)),
    maxStates * SHARE_TRIED_WITH_PROSE,
    'Sizing up the story',
  )
  if (withProse.complete) return withProse
  const plain = analyse(false)
  const { variables } = withProse.machine.analysed.slice
  if (variables.every((isIn, variable) => isIn === plain.slice.variables[variable])) {
    return search(withProse, maxStates, 'Searching the story')
  }
  const without = search(new Exploration(plain), maxStates, 'Searching the story')
  if (!without.complete || without.machine.log.unforeseen.size > 0) return without
  return search(withProse, maxStates, 'Counting the words').complete ? withProse : without
}
