import type { Finding } from '#shared/model/finding'
import type { StoryResult } from '#shared/model/kinds/story/result'
import type { PlayedChoices } from './choices/measure-choices'
import type { Observations } from './findings/dead-ends'

/** What measuring the dialogue yields, in any format. */
export interface DialogueAnalysis {
  result: Omit<StoryResult, 'rhythm'>
  observations: Observations
  /** The format's own. */
  findings: Finding[]
  /** The ids of the nodes where one of those says why play breaks off, so that "stuck" would add nothing. */
  explained?: ReadonlySet<string | undefined>
}

/** The same, with what it takes to play the story further. */
export interface PlayableAnalysis extends DialogueAnalysis {
  /** Absent without dialogue. */
  played?: PlayedChoices
}
