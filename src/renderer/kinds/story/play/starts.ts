import type { PlayStart } from '#shared/api/playing'
import { unfoldFinding, type Finding } from '#shared/model/finding'
import type { Witness } from '#shared/model/kinds/story/result'
import { formatPlace } from '#shared/model/problem'
import { FATES } from '#shared/presentation/kinds/story/labels'
import type { PlayedStory } from '#shared/presentation/kinds/story/outcomes'
import { witnessSentence } from '#shared/presentation/kinds/story/sentences'
import { deadEndsOf } from '#shared/presentation/kinds/story/tables/endings'
import type { Focus } from '../../../app/navigation.svelte'

/** A place in the list of what can be played. */
export interface Start {
  label: string
  sentence: string
  start: PlayStart
  /** What opens it. */
  focus: Focus
  witness?: Witness
}

/** Of each kind. The Overview leads to the rest. */
const MOST_LISTED = 200

const WITNESSED: Record<string, Witness['kind']> = { stuck: 'stuck', doomed: 'doomed' }

const BEGINNING: Start = {
  label: 'The beginning',
  sentence: 'Play the story, and see what each choice changes.',
  start: { route: [] },
  focus: {},
}

/** The dead ends, the other errors and the endings, and the one that `focus` asks for. */
export function startsOf(
  story: PlayedStory,
  findings: readonly Finding[],
  focus: Focus,
): { starts: Start[]; chosen: Start } {
  const { witnesses } = story.reach
  const endings = [...witnesses.keys()].filter((at) => witnesses[at]!.kind === 'ending')
  const errors = findings
    .flatMap(unfoldFinding)
    .filter((finding) => finding.route && witnessOf(story, finding) < 0)
  const listed = [
    BEGINNING,
    ...deadEndsOf(story)
      .slice(0, MOST_LISTED)
      .map((at) => toWitness(story, at)),
    ...errors.slice(0, MOST_LISTED).map(toFinding),
    ...endings.slice(0, MOST_LISTED).map((at) => toWitness(story, at)),
  ]
  const asked = askedFor(story, focus)
  const key = JSON.stringify(asked.start)
  const same = listed.find(({ label, start }) => label === asked.label && JSON.stringify(start) === key)
  return same ? { starts: listed, chosen: same } : { starts: [...listed, asked], chosen: asked }
}

function askedFor(story: PlayedStory, focus: Focus): Start {
  const { finding, route, file, line, node } = focus
  const witness = finding ? witnessOf(story, finding) : (focus.witness ?? -1)
  if (witness in story.reach.witnesses) return toWitness(story, witness)
  if (finding) return toFinding(finding)
  if (!route) return BEGINNING
  const goal = line === undefined ? node : formatPlace({ file, line })
  const label = goal === undefined ? 'The route that you asked for' : `A route to ${goal}`
  return { label, sentence: `${label}.`, start: { route }, focus }
}

function witnessOf({ reach }: PlayedStory, { code, node }: Finding): number {
  return reach.witnesses.findIndex(({ kind, target }) => kind === WITNESSED[code] && target === node)
}

function toWitness(story: PlayedStory, at: number): Start {
  const witness = story.reach.witnesses[at]!
  const label = `${FATES[witness.kind]}: ${witness.target}`
  return {
    label,
    sentence: witnessSentence(witness, story),
    start: { witness: at },
    focus: { witness: at },
    witness,
  }
}

function toFinding(finding: Finding): Start {
  const { route = [], code, node, line, message } = finding
  return {
    label: message,
    sentence: message,
    start: { choices: route, code, node, line },
    focus: { finding },
  }
}
