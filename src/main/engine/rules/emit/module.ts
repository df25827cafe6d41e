import type { CompiledRules } from '../compiled'
import { chanceCounters, seedsAddress } from '../layout'
import type { RulesProgram } from '../tree'
import { Assembly } from './assembly'
import { emitStartPlay, emitVersion } from './functions'
import { HELPERS } from './helpers'

export interface Emitted extends Pick<CompiledRules, 'chances' | 'shapes' | 'streamPerName'> {
  text: string
  /** The source offset of each site. */
  offsets: number[]
}

/** The machine's side of these is `Host` in ../host/instance.ts. */
const IMPORTS = {
  fault: '(param i32 i32 i64 i64)',
  refill: '(param i32 i32) (result i32)',
  keep: '(param i32 i32)',
  release: '(param i32)',
  collect: '(param i32)',
  openNote: '(param i32 i32) (result i32)',
  addToNote: '(param f64 i32)',
  closeNote: '',
}

const EXPORTED_GLOBALS = ['heap', 'streams', 'next', 'limit', 'crowded', 'played']

/** The third phase: the typed tree to WebAssembly text. */
export function emitModule(program: RulesProgram, replay: boolean): Emitted {
  const assembly = new Assembly(program, replay)
  const versions = [emitVersion(assembly, 'careful'), '(export "playCarefully" (func $careful))']
  if (!replay) versions.push(emitVersion(assembly, 'quick'), emitSeedLoop(program))
  const startPlay = emitStartPlay(assembly)
  const wideGlobals = [
    ...['mixedSeed', 'playNumber', 'noteTurns'],
    ...[...assembly.streams].map((name) => `stream${name}`),
    ...[...assembly.plan.shared.values()].map((index) => `shared${index}`),
  ]
  const chances = [...assembly.chances]
  const counters = chances.flatMap(chanceCounters)
  const parts = [
    ...Object.entries(IMPORTS).map(([name, type]) => `(import "host" "${name}" (func $${name} ${type}))`),
    '(memory (export "memory") 1) (global $site (mut i32) (i32.const 0))',
    ...EXPORTED_GLOBALS.map((name) => `(global $${name} (export "${name}") (mut i32) (i32.const 0))`),
    ...wideGlobals.map((name) => `(global $${name} (mut i64) (i64.const 0))`),
    ...counters.map((name) => `(global $${name} (export "${name}") (mut i64) (i64.const 0))`),
    ...[...assembly.helpers].map((name) => `(func $${name} ${HELPERS[name]})`),
    startPlay,
    ...versions,
  ]
  return {
    text: `(module\n${parts.join('\n')})`,
    offsets: [...assembly.sites],
    chances,
    shapes: assembly.describeShapes(),
    streamPerName: assembly.plan.streamPerName,
  }
}

/** After a trap, `played` tells how many seeds were done. A play is a call, so the engine can swap in faster code. */
function emitSeedLoop({ inputCount }: RulesProgram): string {
  return `(func (export "playQuickly") (param $count i32) (local $row i32)
    (global.set $played (i32.const 0))
    (loop $again
      (local.set $row (i32.shl (global.get $played) (i32.const 3)))
      (call $quick (f64.load offset=${seedsAddress(inputCount)} (local.get $row)) (local.get $row))
      (global.set $played (i32.add (global.get $played) (i32.const 1)))
      (br_if $again (i32.lt_u (global.get $played) (local.get $count)))))`
}
