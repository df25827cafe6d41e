import { entryOf } from '#shared/model/collections'
import type { Finding } from '#shared/model/finding'
import { packRoute, SEARCH_EDITION, type ProsePiece, type StoryLines } from '#shared/model/kinds/story/lines'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { recordOf } from '#shared/model/records'
import { count, cutShort } from '#shared/model/words'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { isGuessed, type Trace, type Way } from '../machine/route-player'
import { toPpm } from '../play/rounding'
import type { ReportProgress } from '../progress'
import type { LimitedTally } from '../sample/batch'
import { findPieces, type Pieces } from './pieces'
import { findGates, reasonAt, type Gate } from './reasons'
import { survey, type SampleEvidence, type SearchEvidence, type Survey } from './survey'

const MOST_QUOTED = 50

export type SurveyedLines = Survey & Pick<Pieces, 'all'>

export function surveyLines(
  analysed: AnalysedProgram,
  evidence: SearchEvidence,
  sample: SampleEvidence,
  settings: StorySettings,
  report: ReportProgress,
): SurveyedLines {
  const { all } = findPieces(analysed)
  const ends = analysed.program.code.flatMap(({ op }, address) => (op === 'end' ? [[address]] : []))
  return {
    all,
    ...survey(
      analysed,
      [...all.map(({ addresses }) => addresses), ...ends],
      evidence,
      sample,
      settings,
      report,
    ),
  }
}

/** The findings leave out what those about unreachable nodes and choices that are never offered say already. */
export function measureLines(
  { all, found, proof, isNever }: SurveyedLines,
  sample: LimitedTally,
  unreachableNodes: readonly string[],
): { lines: StoryLines; findings: Finding[] } {
  const { analysed } = found.player.machine
  const byProof = proof && findGates(analysed, (address) => proof.mayRun[address] === 1)
  const byPlay = findGates(analysed, (address) => found.hasRun(address))
  const routes = new Map<Trace, { index: number; length: number }>()
  const stretches = new Map<Gate | string | undefined, ProsePiece[]>()

  const pieces = all.map(({ piece, addresses }, number): ProsePiece => {
    const ways = addresses.flatMap((address): Way | [] => found.ways[address] ?? [])
    const [way] = ways.sort((a, b) => Number(isGuessed(a)) - Number(isGuessed(b)) || a.length - b.length)
    if (way) {
      const route = entryOf(routes, way.trace, () => ({ index: routes.size, length: 0 }))
      route.length = Math.max(route.length, way.length)
      const ppm = toPpm((sample.pieces[number] ?? 0) / sample.count)
      return {
        ...piece,
        verdict: 'seen',
        ppm,
        route: [route.index, way.length],
        ...(isGuessed(way) && { guessed: true }),
      }
    }
    if (!addresses.every(isNever)) return { ...piece, verdict: 'unknown' }
    const gates = addresses.flatMap(
      (address) => (proof?.mayRun[address] === 0 ? byProof! : byPlay).get(address) ?? [],
    )
    const wasMade = piece.isChoice && addresses.some((address) => found.hasRun(address))
    const reason = wasMade
      ? 'play moves on before it is offered'
      : reasonAt(analysed, proof, gates, piece.line)
    const never: ProsePiece = { ...piece, verdict: 'never', reason }
    entryOf(stretches, gates[0] ?? `${piece.file} ${piece.node}`, () => []).push(never)
    return never
  })
  pieces.sort((a, b) => (a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1))

  const having = (verdict: ProsePiece['verdict']): ProsePiece[] =>
    pieces.filter((each) => each.verdict === verdict)
  const [never, unknown] = [having('never'), having('unknown')]
  const linesIn = (file: string, among: readonly ProsePiece[]): number[] => [
    ...new Set(among.flatMap((piece) => (piece.file === file ? (piece.line ?? []) : []))),
  ]
  const lost = new Set<string | undefined>(unreachableNodes)
  return {
    lines: {
      total: pieces.length,
      seen: pieces.length - never.length - unknown.length,
      never: never.length,
      unknown: unknown.length,
      files: recordOf([...new Set(pieces.map(({ file }) => file))], (file) => [
        file,
        { never: linesIn(file, never), unknown: linesIn(file, unknown) },
      ]),
      pieces,
      sampled: sample.count,
      routes: Array.from(routes, ([{ ways }, { length }]) => packRoute(ways.slice(0, length))),
      edition: SEARCH_EDITION,
    },
    findings: [...stretches.values()]
      .map((stretch) => stretch.filter(({ node }) => !lost.has(node)))
      .filter(([first]) => first && !first.isChoice)
      .map(neverShown),
  }
}

function neverShown([first, ...others]: ProsePiece[]): Finding {
  const { file, line, node, text, reason } = first!
  const more =
    others.length > 0
      ? `, and so ${others.length === 1 ? 'is' : 'are'} ${count(others.length, 'more piece')} of prose`
      : ''
  const message = `"${cutShort(text, MOST_QUOTED)}" is never shown${more}: ${reason!}.`
  return { code: 'never-shown', severity: 'warning', message, file, line, node }
}
