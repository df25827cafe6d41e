import { unfoldFinding } from '#shared/model/finding'
import { hasDialogue, type StoryResult } from '#shared/model/kinds/story/result'
import { sameJson } from '#shared/model/records'
import type { Run } from '#shared/model/run'
import { outcomesOf, type StoryOutcome } from '#shared/presentation/kinds/story/outcomes'
import { baselineName } from '../../screens/run/baseline-name'

/** What the baseline said about the thing that leads this run's sentence, or else about what moved most. */
export function recallStory(run: Run<'story'>, baseline: Run): string {
  if (baseline.kind !== 'story') return ''
  const name = baselineName(baseline, run)
  if (
    sameJson(answerOf(run.result), answerOf(baseline.result)) &&
    sameJson(brokenLinksOf(run), brokenLinksOf(baseline))
  )
    return `As in ${name}.`
  const [now, then] = [run.result, baseline.result]
  const wasFlat = then.rhythm?.i1 === false && now.rhythm?.i1 ? `In ${name} the last act fell flat.` : ''
  if (!hasDialogue(now) || !hasDialogue(then)) return wasFlat

  const [outcomes, before] = [outcomesOf(now), outcomesOf(then)]
  const stuck = before.find(({ kind }) => kind === 'stuck')
  if (stuck)
    return stuck.ppm > 0 ? `In ${name}, ${stuck.text} got stuck.` : `In ${name} a player could get stuck.`
  if (now.reach.stuckNodes.length > 0)
    return then.reach.certainty === 'exact' && then.reach.doomedNodes.length === 0
      ? `In ${name} nobody got stuck.`
      : ''
  const moved = movedMost(before, outcomes)
  return wasFlat || (moved ? `In ${name}, "${moved.name}" was ${moved.text}.` : '')
}

/** A broken link leads a run's sentence, though it may leave the odds as they were. */
function brokenLinksOf({ findings }: Run): unknown {
  return findings
    .flatMap(unfoldFinding)
    .filter(({ code }) => code === 'broken-link')
    .map(({ node }) => node ?? null)
}

/** Where and how often play gets stuck, or else how it can be doomed and how it ends. */
function answerOf(result: StoryResult): unknown {
  if (!hasDialogue(result)) return result.rhythm
  const { stuckNodes, witnesses } = result.reach
  const odds = outcomesOf(result)
    .filter(({ kind }) => kind === 'stuck' || stuckNodes.length === 0)
    .map(({ name, ppm, certainty, witness }) => [name, ppm, certainty, witness !== undefined])
  const doomed = witnesses.flatMap(({ kind, target }) => (kind === 'doomed' ? target : []))
  return [result.rhythm?.i1 === false, stuckNodes, stuckNodes.length === 0 && doomed, odds]
}

/** Among the endings whose odds are exact on both sides, since a sample's may move by chance. */
function movedMost(before: StoryOutcome[], after: StoryOutcome[]): StoryOutcome | undefined {
  const exact = ({ kind, certainty }: StoryOutcome): boolean => kind === 'ending' && certainty === 'exact'
  const now = new Map(after.filter(exact).map(({ name, ppm }) => [name, ppm]))
  const shift = ({ name, ppm }: StoryOutcome): number => Math.abs((now.get(name) ?? ppm) - ppm)
  return before
    .filter((outcome) => exact(outcome) && shift(outcome) > 0)
    .sort((a, b) => shift(b) - shift(a))[0]
}
