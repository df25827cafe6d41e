import type { Route } from '#shared/model/kinds/story/lines'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { reachableFrom } from '../graph/digraph'
import type { Trace } from '../machine/route-player'
import { phaseOf, type ReportProgress } from '../progress'
import { prove, type Proof } from '../proof/prover'
import type { SampledBatch } from '../sample/batch'
import { Discoveries } from './discoveries'
import { searchRoutes, type SearchBudget } from './route-search'

/** The work allowed for each state of the limit on states, and the range of limits that counts. */
const WORK_A_STATE = { proof: 150, routes: 4_000 } as const
const STATES = { least: 1_000, most: 1_000_000 } as const
/** The last few targets are the hardest and tell the least, so they get only a share of the work. */
const EFFORT = { least: 1 / 4, fullFromOpen: 1 / 10 } as const
/** The work that may pass without progress: a share of all, and less in a short story. */
const PATIENCE = { share: 1 / 3, aStatement: 20_000 } as const
/** With nothing left to find, a little play still shows how far the variables go. */
const WORK_FOR_RANGES = { least: 100_000, aStatement: 50 } as const

/** What a search of the story's states has shown. */
export interface SearchEvidence {
  /** By address of a `say`, an `enter`, an `end` or an offer: a route to it, of the forks in the program's slice only. */
  routes: ReadonlyMap<number, () => Route>
  /** It came to every state. */
  isWhole: boolean
  /** Whether an address with no route is thereby never reached. */
  rulesOut(address: number): boolean
  /** Code that is not modelled may take the player elsewhere, so that nothing can be proved. */
  hasHiddenRoutes: boolean
}

/** The pieces are the first of the targets. */
export type SampleEvidence = Pick<SampledBatch, 'waysToPieces' | 'doubts'>

/** What is known of which parts of a program can be reached, from both sides. */
export interface Survey {
  found: Discoveries
  proof: Proof | undefined
  isNever: (address: number) => boolean
  /** Takes in what a larger sample has come upon. */
  follow: (sample: SampleEvidence) => void
}

/** Each of the `targets` is some addresses, of which one is to be reached or all are to be ruled out. */
export function survey(
  analysed: AnalysedProgram,
  targets: readonly (readonly number[])[],
  evidence: SearchEvidence,
  sample: SampleEvidence | undefined,
  { maxStates, sampleSeed }: StorySettings,
  report: ReportProgress,
): Survey {
  const { program, control, slice } = analysed
  const states = Math.min(Math.max(maxStates, STATES.least), STATES.most)
  const hidesRoutes = (played?: SampleEvidence): boolean =>
    evidence.hasHiddenRoutes || (!evidence.isWhole && played?.doubts.has('hiddenRoutes') === true)
  let hasHiddenRoutes = hidesRoutes(sample)
  const proof = hasHiddenRoutes ? undefined : prove(analysed, states * WORK_A_STATE.proof)
  const found = new Discoveries(analysed, proof)
  const { machine } = found.player
  const linked = reachableFrom(control.graph, 0)
  const isNever = (address: number): boolean => {
    if (hasHiddenRoutes || machine.log.doubts.has('hiddenRoutes') || machine.log.unforeseen.size > 0)
      return false
    const reached = program.code[address]!.op === 'offer' ? proof?.mayAsk : proof?.mayRun
    return !(reached ?? linked)[address] || (evidence.rulesOut(address) && !evidence.routes.has(address))
  }

  const isFound = (addresses: readonly number[]): boolean => addresses.some((each) => found.ways[each])
  function follow(played: SampleEvidence): void {
    hasHiddenRoutes = hidesRoutes(played)
    const lengths = new Map<Trace, number>()
    played.waysToPieces.forEach((way, target) => {
      if (way && !isFound(targets[target]!))
        lengths.set(way.trace, Math.max(way.length, lengths.get(way.trace) ?? 0))
    })
    for (const [{ ways }, length] of lengths)
      found.player.play(ways.slice(0, length), () => found.afterMove())
  }

  const work = states * WORK_A_STATE.routes
  const advance = phaseOf(report, 'Looking for routes', work)
  // The longest come last, and pass most of the others on their way.
  for (const [address, routeOf] of [...evidence.routes].reverse()) {
    const isCovered = program.code[address]!.op === 'enter' ? found.hasRun(address) : found.ways[address]
    if (isCovered || machine.work > work) continue
    found.player.play(
      routeOf(),
      () => found.afterMove(),
      (fork) => slice.instructions[fork] === 1,
    )
  }
  if (sample) follow(sample)
  let open = targets
  const review: SearchBudget['review'] = () => {
    open = open.filter((addresses) => !isFound(addresses) && !addresses.every(isNever))
    const share = Math.min(1, Math.max(EFFORT.least, open.length / targets.length / EFFORT.fullFromOpen))
    return { wanted: open.flat(), work: work * share }
  }
  const patience = Math.min(work * PATIENCE.share, program.code.length * PATIENCE.aStatement)
  searchRoutes(found, sampleSeed, { work, patience, review, advance })
  const little = WORK_FOR_RANGES.least + WORK_FOR_RANGES.aStatement * program.code.length
  if (found.named.length > 0) searchRoutes(found, sampleSeed, { work: little, patience: little })
  return { found, proof, isNever, follow }
}
