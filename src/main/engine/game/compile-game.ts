import type { Output } from '#shared/model/game/inputs'
import { knobsOf } from '#shared/model/game/knobs'
import { mapAll, ProblemError } from '#shared/model/problem'
import type { Reading } from '../formulas/formula'
import { parseFormula } from '../formulas/parse'
import type { FormulaNames } from '../formulas/parse-expression'
import { defaultReadings, readingOf } from '../formulas/reading'
import { parseGoal } from '../players/goals'
import { compileRules } from '../rules/compile'
import type { Game } from './game'
import type { BalanceSpec } from './spec'

/**
 * What a script or a simulator answers is only known once it has played, so the caller has to say. It has
 * compiled the script for that already.
 */
export function compileGame(
  spec: BalanceSpec,
  playedOutputs: Output[] = [],
  script: Game['script'] = null,
): Game {
  const inputs = { params: spec.params, tables: spec.tables }
  const rules = spec.play.kind === 'rules' ? compileRules(spec.play.source, inputs) : null
  const outputs = rules?.outputs ?? playedOutputs
  const names = (): FormulaNames => namesFor(spec, outputs, script)
  const players = mapAll(spec.players, ({ name, goal }) => ({ name, goal: parseGoal(goal, names()) }))
  const readings = spec.readings.length > 0 ? writtenReadings(spec, names()) : impliedReadings(spec, outputs)
  return { kind: 'balance', inputs, rules, script, players, outputs, readings, scan: spec.scan }
}

function namesFor(spec: BalanceSpec, outputs: Output[], script: Game['script']): FormulaNames {
  const mayGive = (name: string): boolean =>
    script !== null && (script.outputNames?.includes(name) ?? isMentioned(spec, name))
  return { outputs, knobs: knobsOf(spec), mayGive }
}

function writtenReadings(spec: BalanceSpec, names: FormulaNames): Reading[] {
  return mapAll(spec.readings, ({ name, formula }) =>
    readingOf(name, formula.text.trim(), parseFormula(formula, names), formula.placeAt(0)),
  )
}

/** A script that builds its outputs' names takes them from its own text or its inputs, perhaps with a number. */
function isMentioned({ play, params, tables }: BalanceSpec, name: string): boolean {
  const text = `${play.kind === 'simulator' ? '' : play.source.text} ${JSON.stringify([params, tables])}`
  const words = new Set(text.match(/[\p{ID_Continue}]+/gu))
  return words.has(name) || words.has(name.replace(/\d+$/, ''))
}

function impliedReadings({ play }: BalanceSpec, outputs: Output[]): Reading[] {
  const place =
    play.kind === 'simulator' ? play.place : play.source.placeAt(play.source.text.trimEnd().length - 1)
  const headline = play.kind === 'script' ? outputs.find(({ type }) => type === 'boolean') : undefined
  const readings = defaultReadings([...new Set([...(headline ? [headline] : []), ...outputs])], place)
  if (readings.length > 0) return readings
  throw new ProblemError({
    code: 'no-readings',
    message: 'A play returns no boolean or number, so there is no curve to draw.',
    hint: 'Return one as well, as in { won: ending === "victory", ending }, or write a reading such as rate(ending == "victory").',
    ...place,
  })
}
