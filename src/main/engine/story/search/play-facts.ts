import { closureOf, entryOf } from '#shared/model/collections'
import { isAutomatic } from '../graph/state-graph'
import type { PlayFacts } from '../language/lowered-story'
import type { Doubt, InstructionOf } from '../language/program'
import { ChoiceNumbers } from '../machine/choice-numbers'
import type { Position } from '../machine/state'
import { UNSEEN, type Exploration } from './exploration'

export interface GatheredFacts extends PlayFacts {
  /** For each position where the player is asked, its options as indexes into `choices`. */
  choicesAt: ReadonlyMap<Position, readonly number[]>
}

/** What a format needs to know of play in order to describe its story. */
export function gatherFacts(exploration: Exploration, doubtsInPlay: Iterable<Doubt>): GatheredFacts {
  const { machine, position, kind, node } = exploration
  const idOf = (state: number): string => machine.nodes[node[state]!]!
  const nodes = new Set([...new Set(node)].map((each) => machine.nodes[each]!))
  nodes.delete('')
  const endings = new Map<string, string>()
  const next = new Map<string, Set<string>>()
  const numbers = new ChoiceNumbers(machine.nodes)
  const targetsOf: Set<string>[] = []
  const choicesAt = new Map<Position, number[]>()

  /** Dice may be rolled before a choice leaves its node. */
  function noteTargets(targets: Set<string>, from: number, to: number): void {
    const staysToRoll = (state: number): boolean => node[state] === node[from] && isAutomatic(kind[state])
    if (!staysToRoll(to)) return void targets.add(idOf(to))
    for (const state of entryOf(afterRolling, to, () => rollOn(to, staysToRoll))) targets.add(state)
  }
  const afterRolling = new Map<number, string[]>()
  function rollOn(start: number, staysToRoll: (state: number) => boolean): string[] {
    const followed = (state: number): number[] =>
      exploration.targetsOf(state).filter((each) => each !== UNSEEN)
    const states = closureOf([start], (state) => (staysToRoll(state) ? followed(state) : []))
    return [...new Set([...states].filter((state) => !staysToRoll(state)).map(idOf))]
  }

  position.forEach((at, state) => {
    const targets = exploration.targetsOf(state)
    if (at?.halt.kind === 'ending') endings.set(at.halt.ending, idOf(state))
    else if (at?.halt.kind === 'choice') {
      if (targets.length === 0) return
      entryOf(choicesAt, at, () => numbers.at(at)).forEach((choice, way) => {
        if (targets[way] !== UNSEEN) noteTargets((targetsOf[choice] ??= new Set()), state, targets[way]!)
      })
    } else if (node[state] !== 0) {
      for (const to of targets) {
        if (to !== UNSEEN && node[to] !== node[state])
          entryOf(next, idOf(state), () => new Set()).add(idOf(to))
      }
    }
  })
  const choices = numbers.choices.map((each, choice) => ({
    ...each,
    targets: targetsOf[choice] ?? new Set<string>(),
  }))
  const doubts = new Set([...doubtsOf(exploration), ...(exploration.complete ? [] : doubtsInPlay)])
  const reports = Array.from(exploration.reports.values(), ({ report }) => report.finding)
  return { nodes, endings, choices, next, doubts, reports, complete: exploration.complete, choicesAt }
}

export function doubtsOf({ machine, node: reached }: Exploration): Doubt[] {
  const { doubts, openDoubts, unforeseen } = machine.log
  const { program, liveness } = machine.analysed
  const standing = [...openDoubts].flatMap((address) => {
    const { about, unlessFresh } = program.code[address] as InstructionOf<'doubt'>
    const { label, node } = unlessFresh!
    return reached.includes(machine.nodes.indexOf(node)) && liveness.reads[program.labels[label]!] === 0n
      ? []
      : [about]
  })
  return [...doubts, ...standing, ...(unforeseen.size > 0 ? (['hiddenRoutes'] as const) : [])]
}
