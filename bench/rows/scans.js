import assert from 'node:assert/strict'
import { familyMegabytes } from '../support/family-memory.js'
import { atLeast, atMost, cost, printFigure } from '../support/figures.js'
import { DECK, inRepository, inScratch, playgauge } from '../support/product.js'
import { execute, race, resultOf, STORE } from '../support/timing.js'

const SEEDS = 100_000
/** Python would take five minutes over them all. */
const PYTHON_SEEDS = 1000

const scan = (spec, seeds, workers) => playgauge(STORE, 'run', spec, '--seeds', seeds, '--workers', workers)
const totalOf = (run, output) => resultOf(run).totals[output].reduce((sum, total) => sum + BigInt(total), 0n)

function compiled(source) {
  const program = inScratch('baseline')
  execute(['gcc', '-O2', '-o', program, inRepository(source)])
  return program
}

export function deck(rounds) {
  const program = compiled('bench/baselines/deck.c')
  const { c, python, one, two } = race(
    {
      c: [program, SEEDS],
      python: ['python3', inRepository('bench/baselines/deck.py'), PYTHON_SEEDS],
      one: scan(DECK, SEEDS, 1),
      two: scan(DECK, SEEDS, 2),
    },
    rounds,
  )
  assert.equal(totalOf(one, 'won'), BigInt(c.output), 'Playgauge and deck.c count different wins')
  assert.deepEqual(resultOf(two), resultOf(one), 'Two workers give another result than one')

  const work = 'deck, 100,000 seeds'
  const overPython = python.seconds / PYTHON_SEEDS / (one.seconds / SEEDS)
  printFigure(work, 'speed ÷ deck.c', c.seconds / one.seconds, atLeast(0.5), `${cost(one)}; C ${cost(c)}`)
  printFigure(work, 'speed ÷ deck.py', overPython, null, `Python on 1,000 seeds ${cost(python)}`)
  printFigure(work, 'peak MB', one.megabytes, atMost(300))
  printFigure(work, 'two workers ÷ one', one.seconds / two.seconds, atLeast(1.7), cost(two))
}

export async function script(rounds) {
  const spec = inRepository('test/fixtures/scripts/deck.yaml')
  const { c, one } = race(
    { c: [compiled('bench/baselines/deck.c'), SEEDS], one: scan(spec, SEEDS, 1) },
    rounds,
  )
  assert.equal(totalOf(one, 'won'), BigInt(c.output), 'The script and deck.c count different wins')
  const megabytes = await familyMegabytes(
    playgauge(inScratch('script.db'), 'run', spec, '--seeds', SEEDS, '--workers', 1),
  )

  const work = 'deck as a script, 100,000 seeds'
  printFigure(
    work,
    'speed ÷ deck.c',
    c.seconds / one.seconds,
    atLeast(0.15),
    `${cost({ ...one, megabytes })}; C ${cost(c)}`,
  )
  printFigure(work, 'peak MB of both processes', megabytes, atMost(300))
}

export function growth(rounds) {
  const { small, large } = race({ small: scan(DECK, SEEDS, 1), large: scan(DECK, 10 * SEEDS, 1) }, rounds)
  const wins = execute([compiled('bench/baselines/deck.c'), 10 * SEEDS])
  assert.equal(totalOf(large, 'won'), BigInt(wins), 'Playgauge and deck.c count different wins')

  const work = 'deck, ten times the seeds'
  printFigure(work, 'time ×', large.seconds / small.seconds, atMost(11), `${cost(large)}; ${cost(small)}`)
  printFigure(work, 'memory ×', large.megabytes / small.megabytes, atMost(1.5))
}

export function caravan(rounds) {
  const spec = inRepository('bench/workloads/caravan.yaml')
  const program = compiled('bench/workloads/caravan.c')
  const { c, one } = race({ c: [program, SEEDS], one: scan(spec, SEEDS, 1) }, rounds)
  const totals = ['won', 'gold', 'day'].map((output) => totalOf(one, output)).join(' ')
  assert.equal(totals, c.output.trim(), 'Playgauge and caravan.c give different totals')

  const from = `${cost(one)}; C ${cost(c)}`
  printFigure('caravan, 100,000 seeds', 'speed ÷ caravan.c', c.seconds / one.seconds, null, from)
}

export function startup(rounds) {
  const { node, run } = race(
    { node: [process.execPath, '-e', 0], run: playgauge(STORE, 'run', DECK) },
    5 * rounds,
  )
  const from = `${cost(run)}; Node ${cost(node)}`
  printFigure('deck as it is', 'time ÷ `node -e 0`', run.seconds / node.seconds, atMost(8), from)
}
