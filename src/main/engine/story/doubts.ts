import type {
  Certainty,
  ChoiceVerdict,
  DialogueResult,
  StoryResult,
  WordCounts,
} from '#shared/model/kinds/story/result'
import { recordOf } from '#shared/model/records'
import type { DialogueAnalysis } from './analysis'
import type { Doubt } from './language/program'
import type { RuledOut } from './play/searched'

type Figures = StoryResult & DialogueResult & { words: WordCounts }

/** Takes back every claim that these doubts leave unproved. */
export function withDoubts(
  { result, observations, findings }: DialogueAnalysis & { result: Figures },
  doubts: ReadonlySet<Doubt>,
  ruledOut: RuledOut,
): DialogueAnalysis {
  const hiddenRoutes = doubts.has('hiddenRoutes')
  let figures: Figures = result
  if (hiddenRoutes || doubts.has('playsOn')) figures = withoutUnreachable(figures, ruledOut)
  if (hiddenRoutes || doubts.has('words')) figures = { ...figures, words: estimatedWords(figures.words) }
  if (!hiddenRoutes) return { result: figures, observations, findings }
  const possiblyStuck = [...result.reach.stuckNodes, ...observations.possiblyStuck]
  return { result: asEstimate(figures), observations: { ...observations, possiblyStuck }, findings }
}

function withoutUnreachable(result: Figures, ruledOut: RuledOut): Figures {
  const { outline, reach } = result
  const unlinked = outline.nodes.filter((_, node) => ruledOut.nodes.has(node))
  const provedUnused = new Set([
    ...ruledOut.choices,
    ...unlinked.flatMap(({ choices }) => choices.map(({ key }) => key)),
  ])
  return {
    ...result,
    reach: {
      ...reach,
      certainty: atBestEstimated(reach.certainty),
      unreachableNodes: unlinked.map(({ id }) => id),
      unreachableEndings: reach.unreachableEndings.filter((name) => ruledOut.endings.has(name)),
      undecidedEndings: [
        ...reach.undecidedEndings,
        ...reach.unreachableEndings.filter((name) => !ruledOut.endings.has(name)),
      ],
    },
    verdicts: unsureOf(result, (verdict, key) => verdict === 'never-offered' && !provedUnused.has(key)),
  }
}

function asEstimate(result: Figures): Figures {
  const { odds, depth, width, reach } = result
  return {
    ...result,
    odds:
      odds.certainty === 'unknown' ? odds : { ...odds, certainty: 'estimated', visitCertainty: 'estimated' },
    depth: { ...depth, certainty: atBestEstimated(depth.certainty) },
    width: {
      ...width,
      available: { ...width.available, certainty: atBestEstimated(width.available.certainty) },
    },
    reach: {
      ...reach,
      stuckNodes: [],
      doomedNodes: [],
      witnesses: reach.witnesses.filter(({ kind }) => kind === 'ending'),
    },
    verdicts: unsureOf(result, (verdict) => verdict === 'fake' || verdict === 'forced'),
    shifts: { certainty: 'unknown', byChoice: {} },
  }
}

function unsureOf(
  { verdicts }: Figures,
  isUnproved: (verdict: ChoiceVerdict, key: string) => boolean,
): Figures['verdicts'] {
  return recordOf(Object.entries(verdicts), ([key, verdict]) => [
    key,
    isUnproved(verdict, key) ? 'unknown' : verdict,
  ])
}

function estimatedWords({ least, mean, most }: WordCounts): WordCounts {
  const certainty = 'estimated'
  return {
    least: least && { ...least, certainty },
    mean: { ...mean, certainty },
    most: most && { ...most, certainty },
  }
}

function atBestEstimated(certainty: Certainty): Certainty {
  return certainty === 'exact' ? 'estimated' : certainty
}
