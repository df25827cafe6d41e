import { writeFileSync } from 'node:fs'
import { inScratch, playgauge } from '../support/product.js'
import { printTenfold } from '../support/tenfold.js'
import { execute, STORE } from '../support/timing.js'

/** Eight bytes a play, which hardly compress. */
const NOISE = {
  name: 'Noise',
  params: { n: 1 },
  rules: 'return { a: rand(60000), b: rand(60000), c: rand(60000), d: rand(60000) }',
  scan: { param: 'n', from: 1, to: 10 },
}
const SEEDS = { small: 250_000, large: 2_500_000 }

export function noiseSpec() {
  const file = inScratch('noise.json')
  writeFileSync(file, JSON.stringify(NOISE))
  return file
}

export async function bundles(rounds) {
  const [spec, store] = [noiseSpec(), inScratch('noise.db')]
  const commands = { export: {}, import: {} }
  for (const [size, seeds] of Object.entries(SEEDS)) {
    const { id } = JSON.parse(execute(playgauge(store, 'run', spec, '--seeds', seeds)))
    commands.export[size] = playgauge(store, 'export', id, '--out', inScratch(`${size}.zip`))
    commands.import[size] = playgauge(STORE, 'import', inScratch(`${size}.zip`))
  }
  for (const [name, ofSize] of Object.entries(commands))
    await printTenfold(`${name} of 20 to 200 MB of plays`, ofSize, rounds)
}
