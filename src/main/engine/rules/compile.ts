import assemble from 'watr/compile'
import type { Inputs } from '#shared/model/game/inputs'
import { ProblemError } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import { findDiceStreams } from './check/dice-streams'
import { findDroppedFractions } from './check/dropped-fractions'
import { checkRules } from './check/program'
import { findStrayNames } from './check/stray-names'
import { signatureOf, type CompiledRules } from './compiled'
import { diagnose } from './diagnostics'
import { CodeTooLong } from './emit/assembly'
import { emitModule } from './emit/module'
import { parseRules } from './parse'

/**
 * Throws a ProblemError if the rules are refused. Only the names and types of the inputs are compiled in.
 * With `replay`, `log` and `track` are compiled too, and plays are slower.
 */
export function compileRules(
  source: SourceText,
  inputs: Inputs,
  options: { replay?: boolean } = {},
): CompiledRules {
  const program = checkRules(parseRules(source), source, inputs)
  try {
    const { text, offsets, chances, shapes, streamPerName } = emitModule(program, options.replay ?? false)
    const wasm = new Uint8Array(assemble(text) as Uint8Array)
    // Only compiling it tells why a module is invalid.
    if (!WebAssembly.validate(wasm)) new WebAssembly.Module(wasm)
    const { outputs, series, names } = program
    const places = offsets.map((offset) => source.placeAt(offset))
    const signature = signatureOf(inputs)
    const warnings = [
      ...findStrayNames(program, source, inputs),
      ...findDroppedFractions(program, source),
      ...findDiceStreams(program, source),
    ]
    return { outputs, series, wasm, signature, names, streamPerName, places, chances, shapes, warnings }
  } catch (error) {
    throw isPastLimit(error) ? new ProblemError(diagnose(source, 0, 'too-long')) : error
  }
}

/** The engine has limits of its own, on a function's size, locals and parameters. Anything else is a bug here. */
function isPastLimit(error: unknown): boolean {
  if (error instanceof CodeTooLong) return true
  return error instanceof WebAssembly.CompileError && /too large|exceeds|maximum/.test(error.message)
}
