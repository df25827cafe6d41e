import type { Finding } from '#shared/model/finding'
import { quoted } from '#shared/model/kinds/story/notation'
import type { OutlineNode, StoryOutline } from '#shared/model/kinds/story/outline'
import type { Reachability, Witness } from '#shared/model/kinds/story/result'
import { stepsOf } from '#shared/model/kinds/story/witness'
import { formatPlace } from '#shared/model/problem'
import { count, listOf } from '#shared/model/words'
import { fatesOf } from './origins'
import { atNode } from './place'

/** A route may be thousands of choices long. Every dead end still has its witness. */
const MOST_ROUTES = 25

/** What the search noticed beside the figures. Nodes go by their ids. */
export interface Observations {
  possiblyStuck: readonly string[]
  endlessLoops?: readonly string[][]
  runaway?: string
  /** By node id, the line to blame where that is not the node's own. */
  stuckAt?: ReadonlyMap<string, { file: string; line?: number }>
}

export function deadEndFindings(outline: StoryOutline, reach: Reachability, seen: Observations): Finding[] {
  const nodes = new Map(outline.nodes.map((node) => [node.id, node]))
  const at = (id: string): ReturnType<typeof atNode> => atNode(outline, nodes.get(id)!)
  const blame = (id: string): Pick<Finding, 'file' | 'line' | 'node' | 'cause'> => {
    const { file, line } = seen.stuckAt?.get(id) ?? {}
    return line === undefined ? at(id) : { file, line, node: id, cause: formatPlace({ file, line }) }
  }
  const stuck = new Set(reach.stuckNodes)
  const loops = [...new Map(seen.endlessLoops?.map((ids) => [JSON.stringify([...ids].sort()), ids])).values()]
  const inLoops = new Set(loops.flat())
  const nearestFirst = (kind: Witness['kind']): Witness[] =>
    reach.witnesses.filter((witness) => witness.kind === kind).sort((a, b) => a.length - b.length)

  const routeOf = (witness: Witness | undefined, rank: number): Pick<Finding, 'route'> =>
    witness && rank < MOST_ROUTES
      ? { route: stepsOf(reach, witness).flatMap(({ choice }) => choice ?? []) }
      : {}
  const deadEnds = nearestFirst('stuck')
  const fates = fatesOf(outline, new Set(reach.doomedNodes), stuck)

  return [
    ...loops.map((ids, rank): Finding => {
      const witness = deadEnds.find(({ target }) => ids.includes(target))
      return {
        code: 'endless-loop',
        severity: ids.some((id) => stuck.has(id)) ? 'error' : 'warning',
        message: `The story can go round ${listOf(ids.map(quoted), 6)} for ever, with no choice and no way out.`,
        ...at(ids[0]!),
        ...routeOf(witness, rank),
      }
    }),
    ...(seen.runaway === undefined || inLoops.has(seen.runaway) ? [] : [seen.runaway]).map((id): Finding => ({
      code: 'possibly-endless-loop',
      severity: 'warning',
      message: `At "${id}" the story went on for thousands of moves without offering a choice. It may be an endless loop.`,
      ...at(id),
    })),
    ...deadEnds
      .filter(({ target }) => !inLoops.has(target))
      .map((witness, rank): Finding => {
        const { target, length } = witness
        const reason = seen.stuckAt?.has(target)
          ? 'the story runs out here, and nothing is on offer'
          : whyStuck(nodes.get(target)!)
        return {
          code: 'stuck',
          severity: 'error',
          message: `A player can get stuck at "${target}" ${after(length)}: ${reason}.`,
          ...blame(target),
          ...routeOf(witness, rank),
        }
      }),
    ...pointsOfNoReturn(reach, nearestFirst('doomed')).map((witness, rank): Finding => ({
      code: 'doomed',
      severity: 'error',
      message:
        outline.endings.length === 0 && witness.length === 0 && stuck.size === 0
          ? 'The story has no ending, so play goes on for ever. If it leads back to a menu when it is over, name that place under "endings" in a project file.'
          : `A player can be at "${witness.target}" ${after(witness.length)} with choices left but no way to any ending.`,
      ...at(witness.target),
      cause: fates.get(witness.target),
      ...routeOf(witness, rank),
    })),
    ...seen.possiblyStuck
      .filter((id) => !inLoops.has(id))
      .map((id): Finding => ({
        code: 'possibly-stuck',
        severity: 'warning',
        message: `A player may get stuck at "${id}". It depends on a value that Playgauge cannot work out.`,
        ...blame(id),
      })),
  ]
}

/** Leaves out the doomed nodes whose witness was doomed already before it got there. */
function pointsOfNoReturn({ trail }: Reachability, doomed: readonly Witness[]): Witness[] {
  const lastSteps = new Set(doomed.map(({ last }) => last))
  const alreadyDoomed: boolean[] = []
  for (const { previous } of trail) {
    alreadyDoomed.push(previous !== undefined && (lastSteps.has(previous) || alreadyDoomed[previous]!))
  }
  return doomed.filter(({ last }) => !alreadyDoomed[last])
}

function after(choices: number): string {
  return choices === 0 ? 'from the very start' : `after ${count(choices, 'choice')}`
}

function whyStuck({ choices }: OutlineNode): string {
  if (choices.length === 0) return 'it has no choices and is not an ending'
  return choices.length === 1 ? 'its only choice is not on offer' : 'none of its choices is on offer'
}
