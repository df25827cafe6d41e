import { readFileSync } from 'node:fs'
import { conformanceCase } from './app'

/** A small duel whose wins fall as `threat` rises. */
export function duel({ name = 'Duel', power = 6, seeds = 200, extra = '' } = {}) {
  return `name: ${JSON.stringify(name)}
params:
  power: ${power}
  threat: { value: 5, min: 1, max: 20 }
rules: |
  const hit = roll(2, power)
  log("hit", hit)
  track("hit", hit)
  return { won: hit > threat, hit, mood: hit > 6 ? "bold" : "shy" }
scan: { param: threat, from: 1, to: 12, seeds: ${seeds} }
${extra}`
}

/** Copies the deck of the conformance cases into a scratch folder, and gives its spec's path. */
export function writeDeck(scratch, folder = 'deck') {
  const copy = (file) =>
    scratch.write(`${folder}/${file}`, readFileSync(conformanceCase('balance-deck', file)))
  copy('cards.csv')
  return copy('input.yaml')
}

/** Eight dice at 400 values, whose result is over a megabyte of JSON. */
export function longScan() {
  const dice = Array.from({ length: 8 }, (_, at) => `d${at}: rand(20) + n`)
  return `name: Long\nparams: { n: 1 }\nrules: 'return { ${dice.join(', ')} }'\nscan: { param: n, from: 1, to: 400, seeds: 9 }`
}
