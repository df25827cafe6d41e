/* eslint-disable @typescript-eslint/no-explicit-any -- works on a story as it is written, to share nothing with the engine */
import type { ChoiceVerdict } from '#shared/model/kinds/story/result'

type Values = Record<string, number>

export interface FullState {
  node: any
  values: Values
  distance: number
  moves: { key: string; to: FullState }[]
  endings: Set<string>
}

function holds([op, ...parts]: any[], values: Values): boolean {
  if (op === 'and') return parts.every((part) => holds(part, values))
  if (op === 'or') return parts.some((part) => holds(part, values))
  if (op === 'not') return !holds(parts[0], values)
  const value = values[parts[0]]!
  if (op !== 'aff') return value === parts[1]
  const sign = Math.sign(value - parts[2])
  return [
    ['<', '<=', '!='],
    ['==', '<=', '>='],
    ['>', '>=', '!='],
  ][sign + 1]!.includes(parts[1])
}

function after({ set, add = {}, grant, revoke = [] }: any, before: Values): Values {
  const values = { ...before, ...set, ...grant }
  for (const name in add) values[name] = Math.max(0, Math.min(100, values[name] + add[name]))
  for (const name of revoke) values[name] = 0
  return values
}

/** Every state with all its variables, nearest first. */
export function allStates(story: any): FullState[] {
  const initial: Values = Object.fromEntries(
    Object.values<string[]>(story.state)
      .flat()
      .map((name) => [name, 0]),
  )
  for (const { id, affinity } of story.characters) initial[id] = affinity.init
  const states = new Map<string, FullState>()
  function stateOf(id: string, values: Values, distance: number): FullState {
    const key = `${id} ${Object.values(values).join()}`
    if (!states.has(key)) {
      const node = story.dialogue.find((each: any) => each.id === id)
      states.set(key, {
        node,
        values,
        distance,
        moves: [],
        endings: new Set(node.ending ? [node.ending] : []),
      })
    }
    return states.get(key)!
  }
  stateOf(story.dialogue[0].id, initial, 0)
  for (const { node, values, distance, moves } of states.values()) {
    node.choices?.forEach(({ goto, when, effects }: any, index: number) => {
      if (when && !holds(when, values)) return
      moves.push({ key: `${node.id}#${index + 1}`, to: stateOf(goto, after(effects, values), distance + 1) })
    })
  }
  const farthestFirst = [...states.values()].reverse()
  for (let grown = true; grown;) {
    grown = false
    for (const { endings, moves } of farthestFirst) {
      const size = endings.size
      for (const { to } of moves) for (const ending of to.endings) endings.add(ending)
      grown ||= endings.size > size
    }
  }
  return [...states.values()]
}

export function verdictsOf(story: any, states: FullState[]): Record<string, ChoiceVerdict> {
  const strength: ChoiceVerdict[] = ['never-offered', 'forced', 'fake', 'decisive']
  const verdicts: Record<string, ChoiceVerdict> = {}
  for (const { id, choices = [] } of story.dialogue) {
    for (let k = 1; k <= choices.length; k++) verdicts[`${id}#${k}`] = 'never-offered'
  }
  for (const { moves } of states) {
    for (const move of moves) {
      const others = new Set(moves.flatMap((other) => (other === move ? [] : [...other.to.endings])))
      const same = [...others].sort().join() === [...move.to.endings].sort().join()
      const verdict = moves.length === 1 ? 'forced' : same ? 'fake' : 'decisive'
      if (strength.indexOf(verdict) > strength.indexOf(verdicts[move.key]!)) verdicts[move.key] = verdict
    }
  }
  return verdicts
}

/** The chance, within `steps` choices, of coming to a state that `isGoal` accepts. */
export function chanceOf(start: FullState, steps: number, isGoal: (state: FullState) => boolean): number {
  let [front, reached] = [new Map([[start, 1]]), 0]
  for (let step = 0; step <= steps && front.size > 0; step++) {
    const next = new Map<FullState, number>()
    for (const [state, chance] of front) {
      if (isGoal(state)) reached += chance
      else for (const { to } of state.moves) next.set(to, (next.get(to) ?? 0) + chance / state.moves.length)
    }
    front = next
  }
  return reached
}
