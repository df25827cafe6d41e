import type { PlayStart } from '#shared/api/playing'
import type { Route } from '#shared/model/kinds/story/lines'
import type { OnwardOdds, Playthrough } from '#shared/model/kinds/story/playthrough'
import type { DialogueResult, StoryResult } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { ReachAnswer, ReachQuestion } from '#shared/model/kinds/story/variables'
import { recallWitness, unfoldWitness } from '#shared/model/kinds/story/witness'
import { ProblemError } from '#shared/model/problem'
import { Recent } from '#shared/model/recent'
import type { Snapshot } from '#shared/model/spec-file'
import type { ReportProgress } from '../../engine/story/progress'
import { answerQuestion } from '../../engine/story/questions/answer'
import { onwardOdds, type OnwardPlayer } from '../../engine/story/reading/onward-odds'
import { PlayableStory } from '../../engine/story/reading/playable-story'
import { hashOf } from '../../specs/snapshot-hash'
import { readSnapshot } from '../running/read-snapshot'

/** What it takes to play a story as one of its runs did. */
export interface StoryInPlay {
  snapshot: Snapshot
  settings: StorySettings
  builtTexts?: readonly string[]
  /** The names of the outline's variables. */
  variables: string[]
  /** Of the search that found its routes. */
  edition: number
}

const stories = new Recent<PlayableStory>(1)

export async function playRoute(task: StoryInPlay & { route: Route }): Promise<Playthrough> {
  return read(await open(task), task, task.route) ?? refuseRoute()
}

/** For a witness or a finding, whose dice the run did not keep. */
export async function playKept(
  task: StoryInPlay &
    Pick<StoryResult & DialogueResult, 'outline' | 'reach'> & { start: Exclude<PlayStart, { route: Route }> },
): Promise<Playthrough> {
  const { start, outline, reach } = task
  const story = await open(task)
  if ('choices' in start)
    return read(story, task, story.routeOfFinding(outline, start.choices, start)) ?? refuseRoute()
  const witness = reach.witnesses[start.witness] ?? refuseRoute()
  const route = story.routeOfWitness(outline, witness, unfoldWitness(outline, reach, witness))
  return read(story, task, route) ?? recallWitness(outline, reach, witness)
}

export async function sampleOnward(task: StoryInPlay & OnwardPlayer & { route: Route }): Promise<OnwardOdds> {
  return onwardOdds((await open(task)).analysed, task.route, task.settings, task) ?? refuseRoute()
}

export async function askStory(
  task: StoryInPlay & { question: ReachQuestion; isUnreachable: boolean },
  report: ReportProgress,
): Promise<ReachAnswer> {
  const { lowered } = await open(task)
  const names = new Set(lowered.program.variables.map(({ name }) => name))
  const stray = task.question.tests.find(({ variable }) => !names.has(variable))
  if (stray)
    throw new ProblemError({ code: 'bad-request', message: `The story has no variable "${stray.variable}".` })
  if (task.isUnreachable) return { verdict: 'never', proof: 'search' }
  return answerQuestion(lowered, task.question, task.settings, report)
}

async function open({ snapshot, builtTexts, edition }: StoryInPlay): Promise<PlayableStory> {
  const spec = await readSnapshot(snapshot)
  if (spec.kind !== 'story' && spec.kind !== 'imported-story') throw new Error('The spec is not a story')
  return stories.get(
    JSON.stringify([hashOf(snapshot), builtTexts, edition]),
    () => new PlayableStory(spec, builtTexts, edition),
  )
}

function read(
  story: PlayableStory,
  { settings, variables }: StoryInPlay,
  route: Route | undefined,
): Playthrough | undefined {
  const playthrough = route && story.read(route, settings.sampleSeed)
  return playthrough && story.renumber(playthrough, variables)
}

function refuseRoute(): never {
  throw new ProblemError({
    code: 'bad-route',
    message: 'The story cannot be played by this route.',
    hint: 'If an earlier release made this run, run the story again.',
  })
}
