import type { Finding } from '#shared/model/finding'
import { GAME_NODE } from '#shared/model/kinds/story/project'
import type { Reachability } from '#shared/model/kinds/story/result'
import { stepsOf } from '#shared/model/kinds/story/witness'
import type { StoryNames } from '../language/game-hooks'
import type { ProjectPlan } from './plan'

/** A dead end may only come of the game starting something twice, which the real game might never do. If its route does, it says so. */
export function withRestartsTold(
  findings: readonly Finding[],
  reach: Reachability,
  plan: ProjectPlan,
  names: StoryNames,
): Finding[] {
  const wholes = new Map(names.nodes.map(({ id, within }) => [id, within[0] ?? id]))
  const started = new Set(plan.entries.map((entry) => wholes.get(entry)))
  const hasEvents = names.variables.some(
    ({ name, leadsTo }) => leadsTo !== undefined && plan.inputs.has(name),
  )
  return findings.map((finding) => {
    const witness = reach.witnesses.find(
      ({ kind, target }) => kind === finding.code && target === finding.node,
    )
    const whole = wholes.get(finding.node ?? '')
    if (!witness || !started.has(whole)) return finding
    const passed = stepsOf(reach, witness).map(({ node }) => wholes.get(node) ?? GAME_NODE)
    const starts = passed.filter(
      (each, step) =>
        each === whole && passed[step - 1] !== whole && (hasEvents || passed[step - 1] === GAME_NODE),
    )
    return starts.length > 1
      ? { ...finding, message: `${finding.message} On this route "${whole!}" is started more than once.` }
      : finding
  })
}
