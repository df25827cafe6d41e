import { writeFileSync } from 'node:fs'
import { inScratch, playgauge } from '../support/product.js'
import { printTenfold } from '../support/tenfold.js'
import { STORE } from '../support/timing.js'

const OUTPUTS = Array.from({ length: 20 }, (_, at) => `output${at}: rand(100) + (level % ${at + 2})`)
/** Each process that plays a script adds its own memory, so this is not left to the machine. */
const WORKERS = ['--workers', 2]

export const distinctSpec = (language) =>
  specOf('distinct', language, 'return { gold: rand(1000000000) }', {})

export const wideSpec = (language) =>
  specOf('wide', language, `return { ${OUTPUTS.join(', ')} }`, { param: 'level', from: 1, seeds: 100 })

export const distinct = (rounds, language) =>
  tenfold(`2 to 20 million different values, as ${language}`, distinctSpec(language), '--seeds', 20e6, rounds)

export const wide = (rounds, language) =>
  tenfold(`20 outputs at 1,000 to 10,000 values, as ${language}`, wideSpec(language), '--to', 10_000, rounds)

function specOf(name, language, source, scan) {
  const file = inScratch(`${name}.yaml`)
  writeFileSync(file, JSON.stringify({ params: { level: 1 }, [language]: source, scan }))
  return file
}

function tenfold(work, file, flag, size, rounds) {
  const run = (amount) => playgauge(STORE, 'run', file, flag, amount, ...WORKERS)
  return printTenfold(work, { small: run(size / 10), large: run(size) }, rounds)
}
