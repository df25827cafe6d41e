import assert from 'node:assert/strict'
import { existsSync, writeFileSync } from 'node:fs'
import { onPath } from '../../e2e/support/find-hosts.js'
import { atLeast, atMost, cost, printFigure, printSkipped } from '../support/figures.js'
import { inRepository, inScratch, playgauge } from '../support/product.js'
import { execute, race, resultOf, STORE } from '../support/timing.js'

const PLAYTHROUGHS = 2500
const VERIFIER_FLAGS = ['-O2', '-w', '-DSAFETY', '-DNOREDUCE', '-DNOFAIR', '-DNOBOUNDCHECK', '-DMEMLIM=8000']

/** Only SPIN's search is timed, not the making of its verifier. */
function besideSpin(work, story, rounds, targets) {
  if (!onPath('spin')) return printSkipped(work, 'spin is not installed')
  writeFileSync(
    inScratch('story.pml'),
    execute(['python3', inRepository('bench/baselines/story_to_spin.py'), story]),
  )
  execute(['spin', '-o1', '-o2', '-o3', '-a', 'story.pml'])
  execute(['gcc', ...VERIFIER_FLAGS, '-o', 'pan', 'pan.c'])
  const search = [inScratch('pan'), '-E', '-n', '-w24', ...(targets.searchFlags ?? [])]
  const { spin, run } = race({ spin: search, run: playgauge(STORE, 'run', story) }, rounds)
  const [, counted] = /(\d+) states, stored/.exec(spin.output)
  assert.deepEqual(resultOf(run).states, { count: counted, complete: true }, 'SPIN counts other states')

  printFigure(
    work,
    'time ÷ SPIN',
    run.seconds / spin.seconds,
    targets.time,
    `${cost(run)}; SPIN ${cost(spin)}`,
  )
  printFigure(work, 'memory ÷ SPIN', run.megabytes / spin.megabytes, targets.memory)
}

export function harbour(rounds) {
  const story = inRepository('test/conformance/story-harbour/input.json')
  besideSpin('harbour', story, rounds, { time: atMost(0.1), memory: atMost(1) })
}

export function town(rounds) {
  const story = inScratch('market-town.json')
  writeFileSync(story, execute([process.execPath, inRepository('bench/workloads/market-town.js')]))
  // SPIN searches depth first, and loops take it far past its usual limit.
  besideSpin('market town, with loops', story, rounds, { searchFlags: ['-m10000000'] })
}

export function intercept(rounds) {
  const work = 'The Intercept'
  const story = process.env.INTERCEPT ?? inRepository('../shared/stories/ink/the-intercept/TheIntercept.ink')
  if (!existsSync(story)) return printSkipped(work, 'set INTERCEPT to the path of TheIntercept.ink')
  const randomPlay = [process.execPath, inRepository('bench/baselines/random-ink.js'), story, PLAYTHROUGHS]
  const { inkjs, run } = race({ inkjs: randomPlay, run: playgauge(STORE, 'run', story) }, rounds)

  const { odds, depth } = resultOf(run)
  const played = JSON.parse(inkjs.output)
  assert.equal(odds.certainty, 'exact')
  assert.ok(played.shortest >= depth.shortest && played.longest <= depth.longest, 'inkjs found other depths')
  const lengths = Object.entries(odds.byLengthPpm)
  const meanLength = lengths.reduce((sum, [length, ppm]) => sum + (length * ppm) / 1e6, 0)
  assert.ok(
    Math.abs(played.mean - meanLength) < 4 * played.standardError,
    'inkjs plays for longer or shorter',
  )

  const from = `${cost(run)}; inkjs ${cost(inkjs)}`
  printFigure(work, 'time ÷ 2,500 playthroughs of inkjs', run.seconds / inkjs.seconds, atMost(1), from)
}

/** Too large to search. All of the command's time counts, and only the playing of inkjs. */
export function tsiolkov(rounds) {
  const work = "Tsiolkov's Sky"
  const story = process.env.TSIOLKOV ?? inRepository('../shared/stories/ink/tsiolkov-sky/main.ink')
  if (!existsSync(story)) return printSkipped(work, 'set TSIOLKOV to the path of its main.ink')
  const randomPlay = [process.execPath, inRepository('bench/baselines/random-ink.js'), story, 300]
  const { inkjs, run } = race(
    { inkjs: randomPlay, run: playgauge(STORE, 'run', story, '--workers', 1) },
    rounds,
  )

  const { sample } = resultOf(run)
  const played = JSON.parse(inkjs.output)
  assert.equal(sample.count, 20_000)
  assert.ok(
    Math.abs(played.mean - sample.stepSum / sample.count) < 4 * played.standardError,
    'inkjs plays for longer or shorter',
  )

  const from = `${sample.stepSum} choices in ${cost(run)}; inkjs ${Math.round(played.choicesASecond)} a second`
  printFigure(
    work,
    'choices a second ÷ inkjs',
    sample.stepSum / run.seconds / played.choicesASecond,
    atLeast(30),
    from,
  )
}
