import { suggestName } from '#shared/model/nearest-name'
import type { ImportedStorySpec } from '../story/imported'
import { askableNames, type AskableNames } from '../story/questions/names'
import type { StorySpec } from '../story/spec'
import type { Check, StoryFigure } from './check'
import { NOTATIONS, parseGoal } from './parse-goal'
import type { Phrase } from './phrase'

export type CheckedStory =
  | Pick<StorySpec, 'kind' | 'nodes' | 'endings' | 'beats' | 'variables'>
  | Pick<ImportedStorySpec, 'kind' | 'endings' | 'beats' | 'lower' | 'names'>

const FIGURES = new Map<string, [StoryFigure, keyof typeof NOTATIONS]>([
  ['odds of being stuck', ['stuck', 'odds']],
  ['stuck', ['stuck', 'odds']],
  ['odds of not finishing', ['unfinished', 'odds']],
  ['unfinished', ['unfinished', 'odds']],
  ['depth', ['depth', 'whole']],
  ['shortest path', ['shortest', 'whole']],
  ['shortest depth', ['shortest', 'whole']],
  ['longest path', ['longest', 'whole']],
  ['longest depth', ['longest', 'whole']],
  ['mean depth', ['mean-depth', 'decimal']],
  ['states', ['states', 'whole']],
  ['width', ['width', 'whole']],
  ['fake choices', ['fake-choices', 'whole']],
  ['unreachable nodes', ['unreachable-nodes', 'whole']],
  ['lines never shown', ['lines-never-shown', 'whole']],
])
const ACT_NOTATIONS = { share: 'share', tension: 'decimal', peak: 'whole' } as const

export function namesIn(story: CheckedStory): AskableNames {
  if (story.kind !== 'story') return askableNames(story)
  return { nodes: story.nodes.map(({ id }) => id), variables: story.variables.map(({ name }) => name) }
}

export function parseStoryCheck(
  story: CheckedStory,
  names: () => AskableNames,
  subject: Phrase,
  goal: Phrase,
): Pick<Check, 'subject' | 'goal'> {
  const endings = story.endings.map(({ name }) => name)
  const acts = [...new Set(story.beats.map(({ act }) => String(act)))]

  const [figureName, act] = subject.match(/^(share|tension|peak)\s+of\s+act\s(.+)$/) ?? []
  if (figureName && act) {
    const figure = figureName.text.toLowerCase() as keyof typeof ACT_NOTATIONS
    return {
      subject: { kind: 'act', figure, act: act.oneOf(acts, 'act') },
      goal: parseGoal(goal, NOTATIONS[ACT_NOTATIONS[figure]]),
    }
  }

  function needDialogue(): void {
    if (story.kind === 'story' && story.nodes.length === 0) {
      subject.refuse(`This story has no dialogue, so it has no ${subject.text}.`)
    }
  }

  const [ending] = subject.match(/^(?:odds|chance)\s+of\s(.+)$/) ?? []
  const [node] = ending && ending.find(endings) === undefined ? (ending.match(/^visiting\s(.+)$/) ?? []) : []
  if (node) {
    return {
      subject: { kind: 'visit', node: node.oneOf(names().nodes, 'node') },
      goal: parseGoal(goal, NOTATIONS.odds),
    }
  }
  const known = FIGURES.get(subject.text.toLowerCase().replace(/\s+/g, ' '))
  if (ending && (!known || ending.find(endings) !== undefined)) {
    needDialogue()
    return {
      subject: { kind: 'odds', ending: ending.oneOf(endings, 'ending') },
      goal: parseGoal(goal, NOTATIONS.odds),
    }
  }
  if (!known) {
    const subjects = [
      ...FIGURES.keys(),
      ...endings.map((name) => `odds of ${name}`),
      ...acts.flatMap((name) => Object.keys(ACT_NOTATIONS).map((figure) => `${figure} of act ${name}`)),
    ]
    const hint = subject.find(endings)
      ? `Write "odds of ${subject.text}".`
      : names().variables.some((name) => name === subject.text || name === `$${subject.text}`)
        ? `Say where, as in "${subject.text} is ${goal.text} at ${names().nodes.at(-1)!}".`
        : suggestName(subject.text, subjects)
    return subject.refuse(`A story has no figure called "${subject.text}".`, hint, 'unknown-check-name')
  }
  needDialogue()
  return { subject: { kind: 'story', figure: known[0] }, goal: parseGoal(goal, NOTATIONS[known[1]]) }
}
