import { entryOf } from '#shared/model/collections'
import type { StoryOutline } from '#shared/model/kinds/story/outline'
import type { StoryPlayer } from '#shared/model/kinds/story/project'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { PlayableAnalysis } from './analysis'
import { withDoubts } from './doubts'
import { reachableFrom } from './graph/digraph'
import type { ImportedStorySpec } from './imported'
import type { SourcePlace } from './language/program'
import { measureLines, type SurveyedLines } from './lines/measure-lines'
import { measureRanges } from './lines/measure-ranges'
import { withProofs } from './lines/ruled-out'
import { choiceName } from './machine/choice-numbers'
import { isBetter, isGuessed } from './machine/route-player'
import type { Position } from './machine/state'
import { flowOf, UNCOVERED } from './play/flow'
import { measurePlay } from './play/measure-play'
import type { SampledVisits } from './play/odds'
import { playSample, sampledVisits, type Playthroughs, type PlayTally } from './play/sample'
import { NOTHING_RULED_OUT, searchedOf, type RuledOut, type SearchedStory } from './play/searched'
import { computedWords, wordCountsOf } from './play/words'
import { phaseOf, type ReportProgress } from './progress'
import { batchesOf, type SampleBatch, type Sighting } from './sample/batch'
import type { MachineSample } from './sample/merge'
import { isSideTrip, sideTripFindings } from './sample/side-trips'
import type { Exploration } from './search/exploration'
import { withProse } from './search/node-prose'
import { gatherFacts } from './search/play-facts'
import { MachineReplay } from './search/replay'
import { mergeFindings, playFindings } from './search/reports'
import type { StorySearch } from './search/search-story'
import { toGraph, walkerOf } from './search/to-graph'
import { playableDepth } from './shape/depth'
import { linksOf } from './shape/links'
import { measureTopology } from './shape/topology'

/** The playthroughs that the machine has to make before `analyseImported` can finish. */
export function batchesToPlay(
  { exploration }: StorySearch,
  settings: StorySettings,
  player?: StoryPlayer,
): SampleBatch[] {
  // A whole graph is sampled faster by itself, but knows nothing of the prose, or of errors in code that it skipped.
  const { complete, machine } = exploration
  const skipsSideTrips = !complete && machine.analysed.program.code.some(isSideTrip)
  return batchesOf(settings, player)
    .slice(0, complete && player !== 'explorer' ? 1 : undefined)
    .map((batch) => ({ ...batch, skipsSideTrips }))
}

export function analyseImported(
  { format, player: wanted }: Pick<ImportedStorySpec, 'format' | 'player'>,
  { story, exploration, recipe }: StorySearch,
  sample: MachineSample,
  surveyed: SurveyedLines,
  settings: StorySettings,
  report: ReportProgress,
): PlayableAnalysis {
  const { complete, machine } = exploration
  const searchedStates = Math.min(exploration.size, settings.maxStates)
  const { events, player } = surveyed.found
  const unsampled = [...events].flatMap(([key, sighting]) =>
    isBetter(sighting, sample.sightings.get(key)) ? [[key, sighting] as const] : [],
  )
  addSightings(exploration, [...new Map([...sample.sightings, ...unsampled]).values()])
  exploration.sealEndlessLoops()

  const facts = gatherFacts(exploration, [...sample.doubts, ...player.machine.log.doubts])
  const described = story.describe(facts)
  const replay = new MachineReplay(machine.analysed)
  const nodes = withProse(described.outline.nodes, machine.analysed)
  const outline = { ...described.outline, nodes, variables: replay.variables }
  const keys = new Map<Position, string[]>()
  const graph = toGraph(exploration, outline, (at) =>
    entryOf(keys, at, () => facts.choicesAt.get(at)!.map((choice) => described.choiceKeys[choice]!)),
  )
  const ruledOut = withProofs(
    described.linksAreComplete ? unlinked(outline) : NOTHING_RULED_OUT,
    outline,
    surveyed,
  )
  const searched = searchedOf(outline, graph, ruledOut)

  // What an explorer does depends on the way that they came, which no state of the graph holds.
  const isExplorer = wanted === 'explorer'
  const usesGraph = complete && !isExplorer
  const limits = usesGraph ? settings : { maxSteps: sample.maxSteps }
  const flow = flowOf(searched, limits, { advance: phaseOf(report, 'Computing the odds', limits.maxSteps) })
  const { maxSteps } = flow
  const sampled = usesGraph ? sampleGraph(searched, { ...settings, maxSteps }, report) : sharesOf(sample)
  const { figures, possiblyStuck, routes, exactShifts } = measurePlay(
    {
      searched,
      searchedStates,
      flow,
      ...sampled,
      isCovered: !isExplorer && flow.unexplored < UNCOVERED,
      replay,
    },
    settings.sampleSeed,
    report,
  )
  const { findings, explained } = playFindings(
    exploration,
    searched,
    routes,
    facts.doubts.has('hiddenRoutes'),
  )
  const words =
    usesGraph && machine.analysed.slice.hasProse
      ? computedWords(searched, flow)
      : wordCountsOf({ ...sample.words, ...(searched.hasLoops && { most: Infinity }) }, 'estimated')
  const analysis = withDoubts(
    {
      result: {
        outline,
        format,
        coverage: described.coverage,
        ...figures,
        depth: playableDepth(searched),
        states: { count: String(searchedStates), complete },
        topology: measureTopology(outline),
        words,
        ...(recipe.texts.length > 0 && { builtTexts: recipe.texts }),
        ...(isExplorer && { player: wanted }),
        ...(maxSteps !== settings.maxSteps && { maxSteps }),
      },
      observations: {
        possiblyStuck,
        endlessLoops: exploration.endlessLoops,
        runaway: sampled.played.runaway,
        stuckAt: looseEnds(exploration),
      },
      findings: mergeFindings(findings, described.findings),
    },
    facts.doubts,
    searched.ruledOut,
  )
  const { lines, findings: neverShown } = measureLines(
    surveyed,
    sample.tally,
    analysis.result.reach!.unreachableNodes,
  )
  return {
    ...analysis,
    result: { ...analysis.result, lines, ranges: measureRanges(surveyed, nodes) },
    findings: [
      ...analysis.findings,
      ...neverShown,
      ...(complete ? [] : sideTripFindings(machine.analysed.program)),
    ],
    explained,
    played: {
      analysed: machine.analysed,
      withProse: machine.analysed.withProse(),
      keys: new Map(facts.choices.map((choice, index) => [choiceName(choice), described.choiceKeys[index]!])),
      exactShifts,
      trials: sample.trials,
    },
  }
}

/** Brings what only playthroughs came upon into the graph, so that it has a route. */
function addSightings(exploration: Exploration, sightings: readonly Sighting[]): void {
  const { complete, machine } = exploration
  const { slice } = machine.analysed
  for (const sighting of [...sightings].sort((a, b) => a.length - b.length)) {
    const { trace, length, report } = sighting
    // A whole search knows better where play goes, and why it stops.
    if (complete && (!report || report.isFatal)) continue
    const ways = trace.ways.slice(0, length).filter((_, step) => slice.instructions[trace.addresses[step]!])
    const last = exploration.followRoute(ways)
    if (report) exploration.noteReport(report, isGuessed(sighting) ? undefined : last)
  }
}

interface Sampled {
  played: PlayTally & Pick<Playthroughs, 'runaway'>
  sampledVisits: SampledVisits
}

function sampleGraph(
  { graph, outline }: SearchedStory,
  settings: StorySettings,
  report: ReportProgress,
): Sampled {
  const walker = walkerOf(graph, outline)
  return {
    played: playSample(walker, settings, report),
    sampledVisits: () => sampledVisits(walker, settings),
  }
}

function sharesOf({ tally }: MachineSample): Sampled {
  const shares = new Map(Array.from(tally.visits, ([node, times]) => [node, times / tally.count]))
  return { played: tally, sampledVisits: () => shares }
}

/** By node id, the first place found where its text runs out. */
function looseEnds({ position, machine }: Exploration): Map<string, SourcePlace> {
  const { code, places } = machine.analysed.program
  const ends = new Map<string, SourcePlace>()
  for (const at of position) {
    if (at && code[at.address]!.op === 'stop')
      entryOf(ends, machine.nodes[at.node]!, () => places[at.address]!)
  }
  return ends
}

/** No ending is ruled out, since an imported story may end in ways that its outline ties to no node. */
function unlinked(outline: StoryOutline): RuledOut {
  const linked = reachableFrom(
    linksOf(outline),
    outline.nodes.findIndex(({ id }) => id === outline.start),
  )
  return { ...NOTHING_RULED_OUT, nodes: new Set([...linked.keys()].filter((node) => !linked[node])) }
}
