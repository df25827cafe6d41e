import type { Inputs } from '#shared/model/game/inputs'
import { ProblemError, throwIfAny } from '#shared/model/problem'
import type { SourceText } from '#shared/model/source-text'
import type { SeatPlan } from '../players/lineup'
import { MOST_WARNINGS } from '../rules/limits'
import { freeNamesOf } from './compile/free-names'
import { instrument } from './compile/instrument'
import { parseScript } from './compile/parse'
import { refusalsOf } from './compile/refusals'
import { joined, keysOf, topLevelReturns } from './compile/tree'
import { caretsForPowers, diceStreams, strayFieldFinding, strayFields } from './compile/warnings'
import type { CompiledScript } from './compiled'
import { BUILTIN_NAMES } from './names'

/** The result serves any inputs with the same names. Nothing of the script is run. */
export function compileScript(source: SourceText, inputs: Inputs, seats: SeatPlan[] = []): CompiledScript {
  try {
    return { ...compile(source, inputs), seats }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    const message = 'The script is nested too deeply to be read.'
    const hint = 'Split its longest expression, or put its data in a table.'
    throw new ProblemError({ code: 'too-deep', message, hint, ...source.placeAt(0) })
  }
}

function compile(source: SourceText, inputs: Inputs): Omit<CompiledScript, 'seats'> {
  const script = parseScript(source)
  const freeNames = freeNamesOf(script.program)
  throwIfAny(refusalsOf(script, freeNames, inputs))

  const given = new Set([...inputs.params, ...inputs.tables].map(({ name }) => name))
  const used = new Set(freeNames.map(({ node }) => node.name))
  const bindings = {
    builtins: BUILTIN_NAMES.filter((name) => used.has(name) && !given.has(name)),
    inputs: [...given].filter((name) => used.has(name)),
  }
  const builtins = new Set(freeNames.map(({ node }) => node).filter(({ name }) => !given.has(name)))
  const chances = new Set([...builtins].filter(({ name }) => name === 'chance'))
  const returned = topLevelReturns(script.program).map(({ argument }) => (argument ? keysOf(argument) : []))
  const strays = strayFields(script, inputs, builtins).slice(0, MOST_WARNINGS)
  return {
    ...instrument(script, { ...bindings, chances }),
    file: source.placeAt(0).file,
    outputNames: joined(returned),
    tracks: bindings.builtins.includes('track'),
    strayFields: strays,
    warnings: [
      ...strays.map(strayFieldFinding),
      ...[...caretsForPowers(script), ...diceStreams(script, builtins)].slice(0, MOST_WARNINGS),
    ],
  }
}
