import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { livingInGroup } from './family-memory.js'
import { atMost, printFigure, rounded } from './figures.js'
import { playgauge } from './product.js'
import { execute } from './timing.js'

const INTERRUPTED = 130
/** Of a whole command's time. The last falls where its figures are worked out, stored and printed. */
const MOMENTS = [0.15, 0.5, 0.95]
/** A command that ends by itself all the same is tried again this much sooner. */
const SOONER = 0.85
const MOST_TRIES = 8
/** Before this, Node is still starting, and the signal itself ends it. */
const EARLIEST_SECONDS = 0.3
const LEFTOVER = /\.part$|\.tmp$|-exports$|-journal$/

/**
 * Presses Ctrl-C at several moments of a command that takes `seconds`, and prints its longest wait. Fails unless it
 * exits 130 at each, and leaves no process, no unfinished file, and no run but one that it says was stored.
 */
export async function printInterrupts(work, command, seconds, { prepare, moments = MOMENTS } = {}) {
  const waits = []
  for (const moment of moments) {
    for (let tries = 1; ; tries++) {
      prepare?.()
      const after = Math.max(EARLIEST_SECONDS, moment * seconds * SOONER ** (tries - 1))
      const { wait, wasInTime } = await interrupt(command, after, prepare)
      waits.push(wait)
      if (wasInTime) break
      assert.ok(tries < MOST_TRIES, `${work} takes no notice of Ctrl-C`)
    }
  }
  printFigure(work, 'slowest Ctrl-C, ms', Math.max(...waits), atMost(1000), waits.map(rounded).join('; '))
}

async function interrupt([program, ...args], afterSeconds, prepare) {
  const store = args.at(-1)
  const listRuns = () => JSON.parse(execute(playgauge(store, 'runs'))).map(({ id }) => id)
  const before = existsSync(store) ? listRuns() : []
  // Listing its runs may have upgraded the store.
  prepare?.()
  // In a group of its own, all of which is signalled, as by a terminal.
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], detached: true })
  // Once the JSON has begun, an interrupt is told on stderr.
  let [ending, errors] = ['', '']
  child.stderr.setEncoding('utf8').on('data', (text) => (errors += text))
  child.stdout.setEncoding('utf8').on('data', (text) => (ending = (ending + text).slice(-1000)))
  const ended = once(child, 'close')
  await sleep(1000 * afterSeconds)
  const signalledAt = performance.now()
  if (child.exitCode === null) process.kill(-child.pid, 'SIGINT')
  const [status, signal] = await ended
  const wait = performance.now() - signalledAt
  ending += errors
  if (status === 0 || status === 1) return { wait, wasInTime: false }

  const what = `${args.slice(1).join(' ')}, interrupted after ${rounded(afterSeconds)} s`
  assert.equal(status ?? signal, INTERRUPTED, `${what}: ${ending}`)
  assert.deepEqual(livingInGroup(child.pid), [], `${what}, left a process`)
  const names = readdirSync(dirname(store), { recursive: true })
  assert.deepEqual(
    names.filter((name) => LEFTOVER.test(name)),
    [],
    what,
  )
  assert.deepEqual(
    listRuns().filter((id) => !before.includes(id) && !ending.includes(`stored as ${id}`)),
    [],
    what,
  )
  return { wait, wasInTime: true }
}
