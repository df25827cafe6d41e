import { findExternalCalls, type ExternalCall } from './code/externals'
import { InkFunctions } from './code/functions'
import type { CompiledInk } from './code/parts'
import { InkProgram } from './code/program'
import { ListTable } from './library/lists'
import { KnotMap } from './outline/knot-map'

/** What both the outline and the lowering need to know of a story. */
export interface AnalysedInk {
  program: InkProgram
  functions: InkFunctions
  externals: ReadonlyMap<number, ExternalCall>
  lists: ListTable
  map: KnotMap
}

export function analyseInk(compiled: CompiledInk): AnalysedInk {
  const program = new InkProgram(compiled)
  const functions = new InkFunctions(program)
  // Only a seeded LIST_RANDOM shows the order in which items came.
  const lists = new ListTable(compiled.lists, program.uses('SEED_RANDOM') && program.uses('LIST_RANDOM'))
  return {
    program,
    functions,
    lists,
    externals: findExternalCalls(program),
    map: new KnotMap(program, functions, lists),
  }
}
