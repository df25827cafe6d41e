import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { atMost, cost, printFigure, rounded } from '../support/figures.js'
import { inScratch, playgauge } from '../support/product.js'
import { execute, race, STORE } from '../support/timing.js'

/** Eight bytes a play, which hardly compress. */
const NOISE = {
  name: 'Noise',
  params: { n: 1 },
  rules: 'return { a: rand(60000), b: rand(60000), c: rand(60000), d: rand(60000) }',
  scan: { param: 'n', from: 1, to: 10 },
}
const SEEDS = { small: 250_000, large: 2_500_000 }
/** How far into a command it is interrupted. */
const MOMENTS = [0.15, 0.3, 0.5, 0.7]

export async function bundles(rounds) {
  const [spec, store] = [inScratch('noise.json'), inScratch('noise.db')]
  writeFileSync(spec, JSON.stringify(NOISE))
  const commands = { export: {}, import: {} }
  for (const [size, seeds] of Object.entries(SEEDS)) {
    const { id } = JSON.parse(execute(playgauge(store, 'run', spec, '--seeds', seeds)))
    commands.export[size] = playgauge(store, 'export', id, '--out', inScratch(`${size}.zip`))
    commands.import[size] = playgauge(STORE, 'import', inScratch(`${size}.zip`))
  }
  for (const [name, ofSize] of Object.entries(commands)) {
    const { small, large } = race(ofSize, rounds)
    const work = `${name} of 200 MB of plays against 20`
    printFigure(work, 'time ×', large.seconds / small.seconds, atMost(11), `${cost(large)}; ${cost(small)}`)
    printFigure(work, 'peak memory, MB', large.megabytes, atMost(400))
    const waits = []
    for (const moment of MOMENTS) waits.push(await timeInterrupt(ofSize.large, moment * large.seconds))
    printFigure(
      work,
      'slowest interrupt, ms',
      Math.max(...waits),
      atMost(1000),
      waits.map(rounded).join('; '),
    )
  }
}

async function timeInterrupt([program, ...args], afterSeconds) {
  for (const suffix of ['', '-wal', '-shm']) rmSync(STORE + suffix, { force: true })
  const child = spawn(program, args, { stdio: 'ignore' })
  const ended = once(child, 'exit')
  await sleep(1000 * afterSeconds)
  const signalledAt = performance.now()
  child.kill('SIGINT')
  const [status, signal] = await ended
  assert.ok(status === 130 || signal === 'SIGINT', `${args.join(' ')} ended with ${status}`)
  return performance.now() - signalledAt
}
