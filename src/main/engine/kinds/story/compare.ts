import type { StoryDifference } from '#shared/model/compare/comparison'
import { chancesOf } from '#shared/model/kinds/story/odds'
import type { OutlineNode } from '#shared/model/kinds/story/outline'
import {
  hasDialogue,
  type Reachability,
  type SampledOdds,
  type StoryResult,
} from '#shared/model/kinds/story/result'
import { own } from '#shared/model/records'
import { matchById, matchByName, type Match } from '../../compare/changes/change-list'
import type { Comparer } from '../../compare/comparer'
import { matchChoices, nodeChanges, storyChanges } from './changes'
import { storyFigures } from './figures'

type NodeList = keyof Pick<Reachability, 'unreachableNodes' | 'stuckNodes' | 'doomedNodes'>

export const storyComparer: Comparer<'story'> = {
  specChanges: (before, after) => storyChanges(before.run.result.outline, after.run.result.outline),
  contrast: (before, after) => ({ story: storyDifference(before.run.result, after.run.result) }),
}

function storyDifference(before: StoryResult, after: StoryResult): StoryDifference {
  const nodes = matchById(before.outline.nodes, after.outline.nodes, ({ id }) => id)
  const kept = nodes.filter((node) => node.before && node.after)
  const ids = (matches: Match<OutlineNode>[]): string[] => matches.map(({ id }) => id)
  const keptIds = new Set(ids(kept))
  const noLonger = (list: NodeList): string[] => newlyIn(list, after, before).filter((id) => keptIds.has(id))
  return {
    endingsGained: endingsOnlyIn(after, before),
    endingsLost: endingsOnlyIn(before, after),
    oddsShifts: oddsShifts(before, after),
    nodesAdded: ids(nodes.filter((node) => !node.before)),
    nodesRemoved: ids(nodes.filter((node) => !node.after)),
    nodesChanged: ids(kept.filter((node) => nodeChanges(node).length > 0)),
    newlyUnreachable: newlyIn('unreachableNodes', before, after),
    newlyReachable: noLonger('unreachableNodes'),
    newlyStuck: newlyIn('stuckNodes', before, after),
    noLongerStuck: noLonger('stuckNodes'),
    newlyDoomed: newlyIn('doomedNodes', before, after),
    noLongerDoomed: noLonger('doomedNodes'),
    verdicts: kept.flatMap((node) => changedVerdicts(node, before, after)),
    figures: matchById(storyFigures(before), storyFigures(after), ({ key }) => key)
      .filter(({ id, before: was, after: is }) => !id.startsWith('odds/') && was?.value !== is?.value)
      .map(({ id, before: was, after: is }) => {
        const { label, unit } = (is ?? was)!
        return { key: id, label, unit, before: was?.value ?? null, after: is?.value ?? null }
      }),
  }
}

/** Those that `one` is proved to reach and `other` is proved not to. */
function endingsOnlyIn(one: StoryResult, other: StoryResult): string[] {
  const ruledOut = new Set(other.reach?.unreachableEndings)
  const possible = new Set(
    other.outline.endings.map(({ name }) => name).filter((name) => !ruledOut.has(name)),
  )
  const reached = (one.reach?.witnesses ?? []).filter(({ kind }) => kind === 'ending')
  return reached.map(({ target }) => target).filter((name) => !possible.has(name))
}

/** After a search that was cut off, being missing from its list proves nothing of a node that it had. */
function newlyIn(list: NodeList, before: StoryResult, after: StoryResult): string[] {
  const exact = before.reach?.certainty === 'exact'
  const perhapsAlready = new Set(exact ? before.reach![list] : before.outline.nodes.map(({ id }) => id))
  return (after.reach?.[list] ?? []).filter((id) => !perhapsAlready.has(id))
}

function oddsShifts(before: StoryResult, after: StoryResult): StoryDifference['oddsShifts'] {
  if (!hasDialogue(before) || !hasDialogue(after)) return []
  const estimated = before.odds.certainty !== 'exact' || after.odds.certainty !== 'exact'
  const oddsIn = ({ odds }: typeof before, ending: string): SampledOdds => {
    const found = own(chancesOf(odds).endings, ending) ?? 0
    return typeof found === 'number' ? { ppm: found, lowPpm: found, highPpm: found } : found
  }
  const size = ({ beforePpm, afterPpm }: { beforePpm: number; afterPpm: number }): number =>
    Math.abs(afterPpm - beforePpm)
  return matchByName(before.outline.endings, after.outline.endings)
    .flatMap(({ id: ending }) => {
      const [was, is] = [oddsIn(before, ending), oddsIn(after, ending)]
      const apart = is.lowPpm > was.highPpm || is.highPpm < was.lowPpm
      return apart ? [{ ending, beforePpm: was.ppm, afterPpm: is.ppm, estimated }] : []
    })
    .sort((a, b) => size(b) - size(a))
}

function changedVerdicts(
  node: Match<OutlineNode>,
  earlier: StoryResult,
  later: StoryResult,
): StoryDifference['verdicts'] {
  return matchChoices(node.before!.choices, node.after!.choices).flatMap(({ id, before: was, after: is }) => {
    if (!was || !is) return []
    const before = own(earlier.verdicts ?? {}, was.key) ?? 'unknown'
    const after = own(later.verdicts ?? {}, is.key) ?? 'unknown'
    if (before === after || before === 'unknown' || after === 'unknown') return []
    return [{ choice: id, node: node.id, text: is.text ?? '', before, after }]
  })
}
