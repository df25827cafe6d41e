/** The WebAssembly functions of one version of the rules: the play itself, and each function that is not inlined. */
import { FIRST_HEAP_BYTES, columnAddress, streamHash } from '../layout'
import { MOST_NESTED_CALLS, MOST_TURNS } from '../limits'
import type { NodeOf, Routine } from '../tree'
import { resolve } from '../types'
import type { Assembly } from './assembly'
import { emitValue } from './expressions'
import { FunctionBuilder, type Version } from './function-builder'
import { emitFields, fieldsOf } from './records'
import { emitStatement } from './statements'
import { checkTurns, collectIfCrowded, takeTurn } from './turns'
import { UNSET, integer, type EmittedValue } from './values'
import { declareVariable } from './variables'

export function emitVersion(assembly: Assembly, name: Version['name']): string {
  const version: Version = { name, assembly, variables: new Map(), called: new Map() }
  const play = emitPlay(version)
  // Writing a function may call for more, which join the end of the map while it is walked.
  const functions = Array.from(version.called, ([routine, label]) => emitFunction(version, routine, label))
  return [play, ...functions].join('\n')
}

/** Plays one seed, and writes the outputs at the byte `$row` of their columns. */
function emitPlay(version: Version): string {
  const { main } = version.assembly.program
  const builder = new FunctionBuilder(version, integer(0))
  builder.add(`(call $startPlay (local.get $seed)) (local.set $turns (i64.const ${MOST_TURNS}))`)
  builder.scope(() => emitStatement(builder, main.body), {
    return: (statement) => emitOutputs(builder, statement),
  })
  builder.guard('(i32.const 1)', 'missing-return', main.at)
  return `(func $${version.name} (param $seed f64) (param $row i32) (local $turns i64) ${localsAndText(builder)})`
}

function emitOutputs(builder: FunctionBuilder, { value, at }: NodeOf<'return'>): void {
  const { outputs, inputCount } = builder.assembly.program
  const type = value && resolve(value.type)
  if (!value || type?.kind !== 'record') {
    builder.guard('(i32.const 1)', 'missing-return', at)
    return
  }
  const fields =
    value.kind === 'record'
      ? emitFields(builder, value)
      : fieldsOf(builder, builder.hold(emitValue(builder, value)), type)
  outputs.forEach(({ name }, index) => {
    // A field is absent only after a spread that can never be reached.
    const { code } = fields.get(name) ?? integer(0)
    builder.add(
      `(f64.store offset=${columnAddress(inputCount, index)} (local.get $row) (f64.convert_i64_s ${code}))`,
    )
  })
  checkTurns(builder, at)
  collectIfCrowded(builder)
  builder.add('(return)')
}

/** It is passed its depth and the turns left before its arguments, and returns its result and the turns left. */
function emitFunction(version: Version, routine: Routine, label: string): string {
  const builder = new FunctionBuilder(version, {
    code: '(local.get $depth)',
    form: 'fixed',
    low: 1,
    high: MOST_NESTED_CALLS,
  })
  const args = routine.params.map(({ type }, at): EmittedValue => {
    return { code: `(local.get $p${at})`, form: 'variable', ...builder.storedRange(type), type }
  })
  routine.params.forEach((param, at) => declareVariable(builder, param, args[at]))
  takeTurn(builder, routine.at)
  const leave = ({ value }: Partial<NodeOf<'return'>>): void => {
    builder.add(
      `(return ${value ? builder.storable(emitValue(builder, value)).code : UNSET} (local.get $turns))`,
    )
  }
  builder.scope(() => emitStatement(builder, routine.body), { return: leave, repeats: true })
  leave({})
  const params = args.map((_, at) => `(param $p${at} i64)`).join(' ')
  return `(func ${label} (param $depth i64) (param $turns i64) ${params} (result i64 i64) ${localsAndText(builder)})`
}

function localsAndText({ localCount, text }: FunctionBuilder): string {
  const locals = Array.from({ length: localCount }, (_, at) => `(local $v${at} i64)`)
  return `(local $z i64) (local $test i32) ${locals.join(' ')}\n${text}`
}

/** Empties the heap and starts the streams. Written last, when all streams are known. */
export function emitStartPlay(assembly: Assembly): string {
  const { streams, program, plan } = assembly
  assembly.use('mix')
  const starts = [...streams].map((name) => {
    const hash = `(i64.const ${streamHash(program.names[name]!)})`
    return `(global.set $stream${name} (call $mix (i64.xor (global.get $mixedSeed) ${hash})))`
  })
  return `(func $startPlay (param $seed f64)
    (global.set $next (global.get $heap))
    (global.set $limit (i32.add (global.get $heap) (i32.const ${FIRST_HEAP_BYTES})))
    (global.set $mixedSeed (call $mix (i64.trunc_sat_f64_s (local.get $seed))))
    ${plan.streamPerName ? '(global.set $playNumber (i64.add (global.get $playNumber) (i64.const 1)))' : ''}
    ${assembly.replay ? `(global.set $noteTurns (i64.const ${MOST_TURNS}))` : ''}
    ${starts.join('\n')})`
}
