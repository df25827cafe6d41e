import type { StoryOutline } from '#shared/model/kinds/story/outline'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { PlayableAnalysis } from './analysis'
import { analyserOf } from './dataflow/analysed-program'
import { digraphOf, reachableFrom, type Digraph } from './graph/digraph'
import { measureLines, surveyLines } from './lines/measure-lines'
import { measureRanges } from './lines/measure-ranges'
import { withProofs } from './lines/ruled-out'
import { choiceName } from './machine/choice-numbers'
import { countStates } from './native/count-states'
import { evidenceOf } from './native/evidence'
import { lowerNative } from './native/lower'
import { packStory } from './native/machine'
import { outlineOf } from './native/outline'
import { replayOf, walkerOf } from './native/player'
import { playableChoices } from './native/rules'
import { searchStates } from './native/search'
import { flowOf } from './play/flow'
import { measurePlay } from './play/measure-play'
import { playSample, sampledVisits } from './play/sample'
import { searchedOf, type RuledOut } from './play/searched'
import { phaseOf, type ReportProgress } from './progress'
import { batchesOf } from './sample/batch'
import { sampleOf } from './sample/merge'
import { Sampler } from './sample/sampler'
import { structuralDepth } from './shape/depth'
import { measureTopology } from './shape/topology'
import type { Dialogue, StorySpec } from './spec'

/** A search that is known not to finish proves little more for being larger, so it stops here. */
const MOST_STATES_IF_CUT_OFF = 1_000_000

const STATES_BETWEEN_REPORTS = 100_000

export function analyseNative(
  spec: StorySpec,
  settings: StorySettings,
  report: ReportProgress,
): PlayableAnalysis {
  const outline = outlineOf(spec)
  if (spec.nodes.length === 0)
    return { result: { outline }, observations: { possiblyStuck: [] }, findings: [] }
  const { maxStates } = settings
  const links = digraphOf(spec.nodes.map((node) => playableChoices(node).map(({ target }) => target)))
  const lowered = lowerNative(spec)
  const analysed = analyserOf(lowered)(false)
  const liveAt = lowered.arrivals.map(([address]) => analysed.liveness.reads[address!]!)

  function count(phase: string, forget: boolean): number {
    const machine = packStory(spec, 32, forget ? liveAt : undefined)
    return countStates(machine, links, maxStates, phaseOf(report, phase, maxStates, STATES_BETWEEN_REPORTS))
  }

  // Forgetting only merges states, so if the search does not fit, the whole count need not be tried.
  const needed = count('Sizing the search', true)
  const fits = needed <= maxStates
  const states = fits ? count('Counting states', false) : needed
  const budget = fits ? needed : Math.min(maxStates, MOST_STATES_IF_CUT_OFF)

  const machine = packStory(spec, 1, liveAt)
  const walker = walkerOf(spec, machine)
  const played = playSample(walker, settings, report)
  const graph = searchStates(
    spec,
    machine,
    { budget, routes: fits ? [] : played.routes.values() },
    phaseOf(report, 'Searching the story', budget, STATES_BETWEEN_REPORTS),
  )
  const sample = sampleOf(new Sampler(analysed).play(batchesOf(settings)[0]!, settings), settings)
  const surveyed = surveyLines(analysed, evidenceOf(graph, lowered), sample, settings, report)
  const searched = searchedOf(outline, graph, withProofs(unlinked(spec, links), outline, surveyed))
  const { figures, possiblyStuck, exactShifts } = measurePlay(
    {
      searched,
      searchedStates: Math.min(graph.size, budget),
      flow: flowOf(searched, settings, { advance: phaseOf(report, 'Computing the odds', settings.maxSteps) }),
      played,
      sampledVisits: () => sampledVisits(walker, settings),
      isCovered: graph.complete,
      replay: replayOf(spec),
    },
    settings.sampleSeed,
    report,
  )
  const { lines, findings } = measureLines(surveyed, sample.tally, figures.reach.unreachableNodes)
  return {
    result: {
      outline,
      ...figures,
      depth: structuralDepth(outline.nodes, links, spec.start),
      states: { count: String(Math.min(states, maxStates)), complete: states <= maxStates },
      topology: measureTopology(outline),
      lines,
      ranges: measureRanges(surveyed, outline.nodes),
    },
    observations: { possiblyStuck },
    findings,
    played: {
      analysed,
      // Its prose reads no variable.
      withProse: analysed,
      keys: keysByName(outline),
      exactShifts,
      trials: sample.trials,
    },
  }
}

function keysByName({ nodes }: StoryOutline): Map<string, string> {
  return new Map(
    nodes.flatMap(({ id, choices }) =>
      choices.map(({ key }) => [choiceName({ node: id, choice: key, occurrence: 0 }), key]),
    ),
  )
}

/** What no chain of choices leads to, whatever their conditions. */
function unlinked({ nodes, endings, start }: Dialogue, links: Digraph): RuledOut {
  const linked = reachableFrom(links, start)
  const linkedEndings = new Set(nodes.filter((_, node) => linked[node]).map(({ ending }) => ending))
  return {
    choices: new Set(),
    nodes: new Set([...nodes.keys()].filter((node) => !linked[node])),
    endings: new Set(endings.filter((_, ending) => !linkedEndings.has(ending)).map(({ name }) => name)),
  }
}
