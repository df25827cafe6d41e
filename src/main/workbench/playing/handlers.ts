import type { Handlers } from '#shared/api/method'
import type { playingMethods } from '#shared/api/playing'
import { editionThatSearched } from '#shared/model/kinds/story/lines'
import { hasDialogue, type DialogueResult, type StoryResult } from '#shared/model/kinds/story/result'
import { ProblemError } from '#shared/model/problem'
import { Recent } from '#shared/model/recent'
import type { OnwardPlayer } from '../../engine/story/reading/onward-odds'
import { getRun } from '../../store/runs'
import { snapshotOf } from '../../store/versions'
import type { Context } from '../context'
import type { StoryInPlay } from './story-tasks'

interface PlayedRun extends Pick<StoryResult & DialogueResult, 'outline' | 'reach'> {
  story: StoryInPlay
  onward: OnwardPlayer
}

export function playingHandlers({ db, quickPool, leadPool, jobs }: Context): Handlers<typeof playingMethods> {
  /** Every choice asks again, and a large story's result is slow to read. */
  const runs = new Recent<PlayedRun>(1)
  const open = (runId: string): PlayedRun =>
    runs.get(runId, () => {
      const run = getRun(db, runId)
      if (run.kind !== 'story' || !hasDialogue(run.result))
        throw new ProblemError({ code: 'wrong-kind', message: 'Only a story with dialogue can be played.' })
      const { outline, reach, states, player, builtTexts, maxSteps = run.settings.maxSteps } = run.result
      const settings = { ...run.settings, maxSteps }
      const variables = outline.variables.map(({ name }) => name)
      const story = {
        snapshot: snapshotOf(db, run.version.id),
        settings,
        builtTexts,
        variables,
        edition: editionThatSearched(run.result),
      }
      return { outline, reach, story, onward: { player: player ?? 'even', skipsSideTrips: !states.complete } }
    })

  return {
    'story.play'({ runId, start }) {
      const { story, outline, reach } = open(runId)
      return 'route' in start
        ? quickPool.run('playRoute', { ...story, route: start.route })
        : quickPool.run('playKept', { ...story, outline, reach, start })
    },
    'story.odds'({ runId, route }) {
      const { story, onward } = open(runId)
      return quickPool.run('sampleOnward', { ...story, ...onward, route })
    },
    'story.ask'({ runId, ...question }) {
      const { story, outline, reach } = open(runId)
      if (!outline.nodes.some(({ id }) => id === question.node))
        throw new ProblemError({ code: 'bad-request', message: `The story has no node "${question.node}".` })
      const isUnreachable = reach.unreachableNodes.includes(question.node)
      return jobs.run(`Looking for a way to ${question.node}`, ({ report }) =>
        leadPool.run('askStory', { ...story, question, isUnreachable }, report),
      )
    },
  }
}
