import { choiceTextsOf, type StoryOutline, type StoryValue } from './outline'
import type { Playthrough, Turn } from './playthrough'
import type { Reachability, TrailStep, Witness } from './result'

export interface WitnessStep extends Pick<TrailStep, 'choice' | 'node'> {
  /** Each of `outline.variables` after this step. */
  values: readonly StoryValue[]
}

/** From the start. */
export function stepsOf({ trail }: Reachability, { last }: Witness): TrailStep[] {
  const backwards: TrailStep[] = []
  for (let at: number | undefined = last; at !== undefined; at = trail[at]!.previous)
    backwards.push(trail[at]!)
  return backwards.reverse()
}

/** A witness from the start, which is its first step, to its target. */
export function unfoldWitness(outline: StoryOutline, reach: Reachability, witness: Witness): WitnessStep[] {
  let values = outline.variables.map(({ initial }) => initial)
  return stepsOf(reach, witness).map(({ choice, node, changes = [] }) => {
    if (changes.length > 0) values = [...values]
    for (const [variable, value] of changes) values[variable] = value
    return { choice, node, values }
  })
}

/** A witness from what its run kept of it, for when it cannot be played again. */
export function recallWitness(outline: StoryOutline, reach: Reachability, witness: Witness): Playthrough {
  const nodes = new Map(outline.nodes.map((node) => [node.id, node]))
  const texts = choiceTextsOf(outline)
  const turns: Turn[] = []
  for (const { choice, node, changes = [] } of stepsOf(reach, witness)) {
    if (choice !== undefined || turns.length === 0) {
      const taken = choice === undefined ? undefined : { text: texts.get(choice) ?? choice }
      turns.push({ choice: taken, parts: [], nodes: [], changes: [], played: turns.length, offered: [] })
    }
    const turn = turns.at(-1)!
    const text = nodes.get(node)?.text
    if (text && turn.nodes.at(-1) !== node) turn.parts.push({ kind: 'paragraph', runs: [{ text }] })
    turn.nodes.push(node)
    turn.changes.push(...changes)
  }
  if (witness.kind === 'ending') turns.at(-1)!.ending = witness.target
  return { route: [], turns, isRecalled: true }
}
