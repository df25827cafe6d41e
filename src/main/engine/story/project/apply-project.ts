import type { LoweredStory } from '../language/lowered-story'
import { describeProject } from './describe-project'
import { InputDraws } from './draws'
import { withEndings } from './endings'
import { entryKey, withEntries } from './entries'
import { withoutIgnored } from './ignore'
import { withInputs } from './inputs'
import type { ProjectPlan } from './plan'

/** The story as its game plays it. It must have been lowered with the plan as its needs. */
export function applyProject(story: LoweredStory, plan: ProjectPlan): LoweredStory {
  const { hooks } = story
  const draws = new InputDraws()
  const kept = withoutIgnored(story.program, hooks, plan.ignored)
  const ended = withEndings(kept.program, hooks, plan.endings)
  const supplied = withInputs({ ...story, program: ended.program }, plan, draws)
  const program = withEntries(supplied, hooks, plan, ended.declared, draws)
  return {
    ...story,
    program,
    library: draws.addedTo(story.library),
    hooks: {
      ...hooks,
      textOf: (choice) => plan.entries.find((entry) => entryKey(entry) === choice) ?? hooks.textOf(choice),
    },
    withTexts: story.withTexts && ((texts) => applyProject(story.withTexts!(texts), plan)),
    withLabels: story.withLabels && (() => applyProject(story.withLabels!(), plan)),
    describe: (played) =>
      describeProject(story, played, plan, { ...ended, droppedChoices: kept.droppedChoices }),
  }
}
