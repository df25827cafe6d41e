import type { Finding } from '#shared/model/finding'
import { hasDialogue, type StoryResult } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { limitFindings } from '../story/findings/story-findings'

/** Format 1 had no code for a link that was left out of the search, and always stored it with this ending. */
const SIDE_TRIP_OF_FORMAT_1 = 'max-states may bring it back.'
const SIDE_TRIP =
  'The story was too large to search with this link on every page, so it was measured for a player who never takes it. Run it again to include the link.'

/** Format 1 told of a story's limits by the command's flags. Findings now name settings, which each host words. */
export function withSettingsNamed(
  findings: Finding[],
  result: StoryResult,
  settings: StorySettings,
): Finding[] {
  if (result.lines || !hasDialogue(result)) return findings
  const limits = limitFindings(result, settings).filter((each) => each.settings)
  return findings.map((finding) =>
    finding.message.endsWith(SIDE_TRIP_OF_FORMAT_1)
      ? { ...finding, message: SIDE_TRIP }
      : { ...finding, ...(!finding.settings && limits.find(({ code }) => code === finding.code)) },
  )
}
