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
  const passed = (aside: 'words' | 'choices'): number[] =>
    program.code.flatMap((each, at) => (ran[at] && each.op === 'branch' && each.aside === aside ? at : []))
  const asides = complete ? passed('words') : []
  const unsure = asides.length > 0 ? slice.restingOn(asides) : undefined
  const wasSearched = (address: number): boolean => slice.instructions[address] === 1 && !unsure?.[address]
  // What the search skipped can be reached only by way of what it ran.
  const mayRun = (address: number): boolean =>
    ran[address] === 1 || !wasSearched(address) || program.code[address]!.op === 'jump'
  const reached =
    complete &&
    !doubts.includes('playsOn') &&
    passed('choices').length === 0 &&
    reachableFrom(
      digraphOf(program.code.map((_, at) => control.through(at, 'call', 'offer').filter(mayRun))),
      0,
    )
  return {
    routes: new Map(
      Array.from(firstMoves, ([address, move]) => [address, (): Route => exploration.waysTo(move)]),
    ),
    isWhole: complete,
    rulesOut: (address) => reached && (wasSearched(address) || !reached[address]),
    hasHiddenRoutes: doubts.includes('hiddenRoutes'),
  }
}
