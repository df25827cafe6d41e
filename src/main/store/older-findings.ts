import type { Finding } from '#shared/model/finding'
import { formatOdds } from '#shared/model/kinds/story/notation'
import { chancesOf, ppmOf } from '#shared/model/kinds/story/odds'
import type { DialogueResult, StoryResult } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { own } from '#shared/model/records'
import { count, formatInteger } from '#shared/model/words'

/** The first release gave this finding no code of its own, so it is known by the fixed words that it was stored ending in. */
const MENU_LEFT_OUT = 'max-states may bring it back.'

type Wording = (
  settings: StorySettings,
  result: StoryResult & DialogueResult,
) => Pick<Finding, 'message' | 'settings'> | undefined

/** By code, the findings in whose message the first release named a flag. Later ones list their `settings`. */
const WITHOUT_FLAGS: Record<string, Wording> = {
  'search-cut-off': ({ maxStates }, { sample }) => ({
    message: `The story is larger than the limit of ${count(maxStates, 'state')}, so its odds are estimated from ${count(sample.count, 'playthrough')}, and it may have dead ends that were not found. Raise the limit to search further.`,
    settings: ['maxStates'],
  }),
  'count-cut-off': ({ maxStates }) => ({
    message: `Counting stopped at the limit of ${count(maxStates, 'state')}. The odds, dead ends and verdicts need fewer, and are exact.`,
    settings: ['maxStates'],
  }),
  'often-unfinished': ({ maxSteps }, { format, outline, odds }) =>
    format === undefined || outline.endings.length === 0
      ? undefined
      : {
          message: `${formatOdds(ppmOf(chancesOf(odds).unfinished))} of playthroughs are still going after ${formatInteger(maxSteps)} choices, and count towards no ending. Raise the limit to follow them further.`,
          settings: ['maxSteps'],
        },
}

/** The result is large, so it is read only for a finding that needs it. */
export function withoutFlags(finding: Finding, settings: unknown, readResult: () => unknown): Finding {
  if (finding.code === 'not-modelled' && finding.message.endsWith(MENU_LEFT_OUT)) {
    const message =
      'The story was too large to search with this link on every page, so it was measured for a player who never takes it. Run it again to include the link.'
    return { ...finding, message }
  }
  const wording = finding.settings ? undefined : own(WITHOUT_FLAGS, finding.code)
  try {
    return { ...finding, ...wording?.(settings as StorySettings, readResult() as Parameters<Wording>[1]) }
  } catch {
    // One damaged result must not keep the user from the list of runs.
    return finding
  }
}
