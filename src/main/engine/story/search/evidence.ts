import type { Route } from '#shared/model/kinds/story/lines'
import { digraphOf, reachableFrom } from '../graph/digraph'
import type { SearchEvidence } from '../lines/survey'
import type { Exploration } from './exploration'
import { doubtsOf } from './play-facts'

/** What the search of the states shows of which instructions can be reached. */
export function evidenceOf(exploration: Exploration): SearchEvidence {
  const { machine, complete, firstMoves, ran } = exploration
  const { program, control, slice } = machine.analysed
  const doubts = doubtsOf(exploration)
  // What the search skipped can be reached only by way of what it ran.
  const mayRun = (address: number): boolean =>
    ran[address] === 1 || !slice.instructions[address] || program.code[address]!.op === 'jump'
  const reached =
    complete &&
    !doubts.includes('playsOn') &&
    reachableFrom(
      digraphOf(program.code.map((_, at) => control.through(at, 'call', 'offer').filter(mayRun))),
      0,
    )
  return {
    routes: new Map(
      Array.from(firstMoves, ([address, move]) => [address, (): Route => exploration.waysTo(move)]),
    ),
    isWhole: complete,
    rulesOut: (address) => reached && (slice.instructions[address] === 1 || !reached[address]),
    hasHiddenRoutes: doubts.includes('hiddenRoutes'),
  }
}
