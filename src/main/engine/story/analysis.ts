import type { Finding } from '#shared/finding'
import type { StoryResult } from '#shared/story/result'
import type { Observations } from './findings/dead-ends'

/** What measuring the dialogue yields, in any format. */
export interface DialogueAnalysis {
  result: Omit<StoryResult, 'rhythm'>
  observations: Observations
  /** The format's own. */
  findings: Finding[]
}
