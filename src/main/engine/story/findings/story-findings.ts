import type { Finding } from '#shared/model/finding'
import { actName, formatOdds } from '#shared/model/kinds/story/notation'
import { chancesOf, ppmOf } from '#shared/model/kinds/story/odds'
import type { StoryOutline } from '#shared/model/kinds/story/outline'
import {
  hasDialogue,
  type DialogueResult,
  type Rhythm,
  type StoryResult,
} from '#shared/model/kinds/story/result'
import { MOST_UNFINISHED, type StorySettings } from '#shared/model/kinds/story/settings'
import { count, formatInteger } from '#shared/model/words'
import { deadEndFindings, type Observations } from './dead-ends'
import { atNode, placeOf } from './place'
import { unusedFindings } from './unused'

export function storyFindings(result: StoryResult, settings: StorySettings, seen: Observations): Finding[] {
  const { outline, rhythm } = result
  const flat = rhythm && !rhythm.i1 ? [flatLastAct(outline, rhythm)] : []
  if (!hasDialogue(result)) return flat
  return [
    ...deadEndFindings(outline, result.reach, seen),
    ...flat,
    ...wideMenus(result, settings.maxWidth),
    ...unusedFindings(outline, result),
    ...limitFindings(result, settings).map((finding) => ({ ...finding, file: outline.file })),
  ]
}

function flatLastAct(outline: StoryOutline, { acts, peak }: Rhythm): Finding {
  const last = acts.at(-1)!
  const higher = acts.find((act) => act.peak === peak)!
  return {
    code: 'flat-last-act',
    severity: 'error',
    message: `The last act peaks at tension ${last.peak}, below the ${peak} of ${actName(higher.act)}, so the climax comes too early (invariant I1).`,
    ...placeOf(outline, outline.beats[last.peakPositions[0]! - 1]!),
  }
}

/** An imported node may hold many menus, so there only what is on offer at once counts. */
function wideMenus({ outline, width, format }: StoryResult & DialogueResult, maxWidth: number): Finding[] {
  const imported = format !== undefined
  const wide = outline.nodes
    .map((node, index) => ({
      node,
      choices: imported ? (width.available.most[index] ?? 0) : node.choices.length,
    }))
    .filter(({ choices }) => choices > maxWidth)
  return wide.map(({ node, choices }) => ({
    code: 'too-wide',
    severity: imported ? 'warning' : 'error',
    message: imported
      ? `"${node.id}" can offer ${count(choices, 'choice')} at once. More than ${maxWidth} are hard to take in.`
      : `"${node.id}" has ${count(choices, 'choice')}, more than the ${maxWidth} that limits.maxWidth allows.`,
    ...atNode(outline, node),
  }))
}

export function limitFindings(result: StoryResult & DialogueResult, settings: StorySettings): Finding[] {
  const { odds, states, sample } = result
  const findings: Finding[] = []
  const limit = `the limit of ${count(settings.maxStates, 'state')}`
  if (result.reach.certainty === 'unknown') {
    const consequence =
      odds.certainty === 'unknown'
        ? `so its odds are estimated from ${count(sample.count, 'playthrough')}, and it may have dead ends that were not found`
        : 'so it may have dead ends that were not found, though too few players go that far to move the odds'
    findings.push({
      code: 'search-cut-off',
      severity: 'warning',
      message: `The story is larger than ${limit}, ${consequence}. Raise the limit to search further.`,
      settings: ['maxStates'],
    })
  } else if (!states.complete) {
    findings.push({
      code: 'count-cut-off',
      severity: 'info',
      message: `Counting stopped at ${limit}. The odds, dead ends and verdicts need fewer, and are exact.`,
      settings: ['maxStates'],
    })
  }
  if (odds.certainty === 'estimated') {
    findings.push({
      code: 'unknown-values',
      severity: 'info',
      message:
        'The story depends on things that Playgauge cannot work out, so its odds are estimates. Where a value is not known, each branch is taken as equally likely.',
    })
  }
  const unfinished = ppmOf(chancesOf(odds).unfinished)
  // A playthrough that was given up between two choices is unfinished too.
  const isCapped = odds.certainty !== 'unknown' || sample.max === settings.maxSteps
  if (isCapped && unfinished > MOST_UNFINISHED * 1e6) {
    const setting = result.format === undefined ? 'limits.maxSteps' : 'the limit'
    const canEnd = result.outline.endings.length > 0
    const isTrapped = result.reach.doomedNodes.length > 0 && result.reach.stuckNodes.length === 0
    const remedy = isTrapped
      ? 'Those who are trapped never finish, so mend the trap first.'
      : `Raise ${setting} to follow them further.`
    const advice = canEnd ? remedy : 'No ending was found in the story.'
    findings.push({
      code: 'often-unfinished',
      severity: 'warning',
      message: `${formatOdds(unfinished)} of playthroughs are still going after ${formatInteger(settings.maxSteps)} choices, and count towards no ending. ${advice}`,
      settings: canEnd && !isTrapped ? ['maxSteps'] : [],
    })
  }
  return findings
}
