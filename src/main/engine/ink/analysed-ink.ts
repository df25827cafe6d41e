import type { Story } from 'inkjs/engine/Story'
import { findExternalCalls, type ExternalCall } from './code/externals'
import { InkLiveness } from './code/liveness'
import { InkProgram } from './code/program'
import { findTunnelReturns } from './code/returns'
import { Slots } from './code/slots'
import { KnotMap } from './outline/knot-map'

/** A story as inkjs has compiled or loaded it. */
export interface CompiledInk {
  story: Story
  /** The main file. */
  file: string
  /** What only the `.ink` files can tell. */
  source?: {
    /** The path of each included file, by the name that its INCLUDE gives it. */
    includes: ReadonlyMap<string, string>
    /** Compiled Ink shows a knot to be a function only if it is called or returns. */
    functions: ReadonlySet<string>
  }
}

/** All that can be known of a story without running it. */
export interface AnalysedInk {
  program: InkProgram
  slots: Slots
  liveness: InkLiveness
  waysBack: Uint8Array
  externals: ReadonlyMap<number, ExternalCall>
  map: KnotMap
}

export function analyseInk(compiled: CompiledInk): AnalysedInk {
  const program = new InkProgram(compiled.story)
  const slots = new Slots(program)
  return {
    program,
    slots,
    liveness: new InkLiveness(program, slots),
    waysBack: findTunnelReturns(program),
    externals: findExternalCalls(program),
    map: new KnotMap(program, compiled),
  }
}
