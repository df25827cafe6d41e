import type { StoryOutline } from '#shared/model/kinds/story/outline'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { DialogueAnalysis } from './analysis'
import { withDoubts, withRuntimeErrors } from './doubts'
import { reachableFrom } from './graph/digraph'
import { Exploration } from './graph/old-exploration'
import type { StoryExplorer } from './graph/explorer'
import type { Replay } from './graph/walker'
import type { ImportedStorySpec } from './imported'
import { measurePlay } from './play/measure-play'
import { flowOf } from './play/flow'
import { playSample, sampledVisits } from './play/sample'
import { searchedOf, type RuledOut } from './play/searched'
import { computedWords } from './play/words'
import { phaseOf, type ReportProgress } from './progress'
import { playableDepth } from './shape/depth'
import { linksOf } from './shape/links'
import { measureTopology } from './shape/topology'

/** However small the search, the sample may find this many states beyond it. */
const LEAST_SAMPLE_BUDGET = 10_000

export function analyseOld(
  spec: ImportedStorySpec,
  settings: StorySettings,
  report: ReportProgress,
): DialogueAnalysis {
  const story = spec.open!(settings.maxStates, report)
  const exploration = new Exploration(story)
  const complete = exploration.search(
    settings.maxStates,
    phaseOf(report, 'Searching the story', settings.maxStates, 500),
  )
  const searchedStates = Math.min(exploration.size, settings.maxStates)
  const walker = exploration.walker(Math.max(settings.maxStates, LEAST_SAMPLE_BUDGET))
  const played = playSample(walker, settings, report)

  const outline = story.outline()
  const graph = exploration.toGraph(outline, complete)
  const searched = searchedOf(outline, graph, story.linksAreComplete ? unlinked(outline) : undefined)
  const flow = flowOf(searched, { maxSteps: settings.maxSteps }, {})
  const { figures, possiblyStuck } = measurePlay(
    {
      searched,
      searchedStates,
      flow,
      played,
      sampledVisits: () => sampledVisits(walker, settings),
      isCovered: complete,
      replay: replayOf(story),
    },
    settings.sampleSeed,
    report,
  )
  const analysis = {
    result: {
      outline,
      format: spec.format,
      coverage: story.coverage(),
      ...figures,
      depth: playableDepth(searched),
      states: { count: String(searchedStates), complete },
      topology: measureTopology(outline),
      words: computedWords(searched, flow),
    },
    observations: { possiblyStuck, endlessLoops: exploration.endlessLoops, runaway: played.runaway },
    findings: story.findings(),
  }
  const explained = new Set(story.runtimeErrors?.().map(({ node }) => node))
  return {
    explained,
    ...withRuntimeErrors(
      withDoubts(
        analysis,
        new Set(
          Object.entries(story.doubts?.() ?? {}).flatMap(([name, is]) => (is ? [name as 'words'] : [])),
        ),
        searched.ruledOut,
      ),
      story.runtimeErrors?.(),
    ),
  }
}

/** No ending is ruled out, since an imported story may end in ways that its outline ties to no node. */
function unlinked(outline: StoryOutline): RuledOut {
  const linked = reachableFrom(
    linksOf(outline),
    outline.nodes.findIndex(({ id }) => id === outline.start),
  )
  return { nodes: new Set([...linked.keys()].filter((node) => !linked[node])), endings: new Set() }
}

function replayOf<State>(explorer: StoryExplorer<State>): Replay<State> {
  return {
    start: explorer.start,
    follow(state, { move }) {
      const situation = explorer.expand(state)
      const next = situation.kind === 'ending' ? undefined : situation.moves[move]
      if (!next) throw new Error(`Two states at "${situation.node}" have one key but different moves.`)
      return next.to
    },
    valuesOf: (state) => explorer.valuesOf(state),
  }
}
