import type { Finding } from '#shared/model/finding'
import { GAME_NODE } from '#shared/model/kinds/story/project'
import type { Reachability } from '#shared/model/kinds/story/result'
import { stepsOf } from '#shared/model/kinds/story/witness'
import type { StoryNames } from '../language/game-hooks'
import type { ProjectPlan } from './plan'
import { wholesOf } from './story-map'

export interface Restarts {
  findings: Finding[]
  /** Those of them whose route has been at the same node before the game last started it. */
  afterRestart: Set<Finding>
}

/** A dead end may only come of the game starting something twice, which the real game might never do. If its route does, it says so. */
export function tellRestarts(
  all: readonly Finding[],
  reach: Reachability,
  plan: ProjectPlan,
  names: StoryNames,
): Restarts {
  const wholes = wholesOf(names)
  // A game that says where a divert leads starts a knot each time that play comes into it from elsewhere.
  const hasEvents = names.variables.some(
    ({ name, leadsTo }) => leadsTo !== undefined && plan.inputs.has(name),
  )
  const afterRestart = new Set<Finding>()
  const findings = all.map((finding) => {
    const witness = reach.witnesses.find(
      ({ kind, target }) => kind === finding.code && target === finding.node,
    )
    if (!witness) return finding
    const whole = wholes.get(witness.target)
    const passed = stepsOf(reach, witness).map(({ node }) => node)
    const lastAway = passed.findLastIndex((node) =>
      hasEvents ? wholes.get(node) !== whole : node === GAME_NODE,
    )
    if (!passed.slice(0, lastAway + 1).includes(witness.target)) return finding
    const told = { ...finding, message: `${finding.message} On this route the game has played it before.` }
    afterRestart.add(told)
    return told
  })
  return { findings, afterRestart }
}
