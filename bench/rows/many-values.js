import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { atMost, cost, printFigure } from '../support/figures.js'
import { inScratch, playgauge } from '../support/product.js'
import { race, STORE } from '../support/timing.js'

const INTERRUPTED = 130
/** Of a whole run's time. The late ones fall where its figures are worked out and stored. */
const INTERRUPT_AT = [0.3, 0.6, 0.8, 0.9]

function specOf(name, script, scan) {
  const file = inScratch(`${name}.yaml`)
  writeFileSync(file, JSON.stringify({ params: { level: 1 }, script, scan }))
  return file
}

/** The longest that the command took to end after Ctrl-C, in seconds. */
async function slowestInterrupt([program, ...args], seconds) {
  let slowest = 0
  for (const share of INTERRUPT_AT) {
    const child = spawn(program, args, { stdio: 'ignore' })
    const ended = once(child, 'exit')
    await sleep(1000 * share * seconds)
    const sentAt = performance.now()
    if (!child.kill('SIGINT')) continue
    const [status] = await ended
    if (status !== INTERRUPTED && status !== 0) throw new Error(`An interrupted run ended with ${status}`)
    slowest = Math.max(slowest, (performance.now() - sentAt) / 1000)
  }
  return slowest
}

async function tenfold(work, file, flag, size, rounds) {
  const run = (amount) => playgauge(STORE, 'run', file, flag, amount)
  const { small, large } = race({ small: run(size / 10), large: run(size) }, rounds)
  printFigure(work, 'time ×', large.seconds / small.seconds, atMost(11), `${cost(large)}; ${cost(small)}`)
  printFigure(work, 'peak memory, MB', large.megabytes, atMost(400))
  printFigure(work, 'slowest Ctrl-C, s', await slowestInterrupt(run(size), large.seconds), atMost(1))
}

export function distinct(rounds) {
  const file = specOf('distinct', 'return { gold: rand(1000000000) }', {})
  return tenfold('all values different, 2 to 20 million seeds', file, '--seeds', 20_000_000, rounds)
}

export function wide(rounds) {
  const outputs = Array.from({ length: 20 }, (_, at) => `output${at}: rand(100) + (level % ${at + 2})`)
  const file = specOf('wide', `return { ${outputs.join(', ')} }`, { param: 'level', from: 1, seeds: 100 })
  return tenfold('20 outputs, 1,000 to 10,000 values', file, '--to', 10_000, rounds)
}
