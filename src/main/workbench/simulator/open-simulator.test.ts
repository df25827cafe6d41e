import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { unpackPlays } from '../../engine/game/packed-plays'
import { filesOf, problemsFrom } from '../../specs/testing/files'
import { openSimulator } from './open-simulator'

const inputs = {
  params: [{ name: '__proto__', type: 'integer', value: 7 }],
  tables: [{ name: '卡牌', columns: [{ name: 'id', type: 'name' }], rows: [['打击']] }],
}

let directory
let opened

beforeEach(() => {
  directory = mkdtempSync(join(tmpdir(), 'playgauge-test-'))
  opened = []
})

afterEach(async () => {
  vi.unstubAllEnvs()
  for (const simulator of opened) await simulator.close()
  const pids = startedPids()
  rmSync(directory, { recursive: true })
  await expect.poll(() => pids.filter(isRunning)).toEqual([])
})

function startedPids() {
  const log = join(directory, 'pids')
  return existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n').map(Number) : []
}

function isRunning(pid) {
  try {
    process.kill(pid, 0)
    // Where nothing collects orphans, an ended process is still listed.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

/** A simulator that runs `body` for each request, and notes its process so that none can stay unseen. */
function script(body) {
  return `
    const fs = require('node:fs')
    const note = (pid) => fs.appendFileSync(${JSON.stringify(join(directory, 'pids'))}, pid + '\\n')
    const say = (answer) => fs.writeSync(1, (typeof answer === 'string' ? answer : JSON.stringify(answer)) + '\\n')
    const helper = () => note(require('node:child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 999)']).pid)
    const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
    let played = 0
    note(process.pid)
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { seed, params, tables } = JSON.parse(line)
      ${body}
    })`
}

async function open(body, { onDisk = body, args = [], ...order } = {}) {
  writeFileSync(join(directory, 'sim.cjs'), script(onDisk))
  const simulator = await openSimulator({
    command: [process.execPath, 'sim.cjs', ...args],
    files: filesOf({ 'sim.cjs': script(body) }),
    ...{ directory, inputs, lanes: 2, signal: new AbortController().signal },
    ...order,
  })
  opened.push(simulator)
  return simulator
}

async function play({ maker }, count = 600) {
  const seeds = Float64Array.from({ length: count }, (_, at) => at + 1)
  const { columns, names } = unpackPlays((await maker.play({ inputs, seeds, where: 'hp = 3' })).packed)
  return { columns: columns.map(({ cells }) => cells), names }
}

describe("a designer's simulator", () => {
  it('answers in seed order from one long-lived process a lane, and is given its words unread', async () => {
    const body =
      'say({ won: seed % 2 === 0, gold: seed * params.__proto__, card: tables.卡牌[0].id + process.argv[2] })'
    const simulator = await open(body, { args: ['$HOME; *'] })
    expect(simulator.outputs.map(({ type }) => type)).toEqual(['boolean', 'integer', 'name'])
    const [{ columns, names }] = await Promise.all([play(simulator), play(simulator)])
    expect([...columns[1]]).toEqual(Array.from({ length: 600 }, (_, at) => 7 * (at + 1)))
    expect(names).toEqual(['打击$HOME; *'])
    expect(startedPids()).toHaveLength(2)
    expect(await simulator.findings()).toEqual([])
  })

  it('may end lines as Windows does, and begin with a byte order mark', async () => {
    const simulator = await open(`say((played++ ? '' : '\\uFEFF') + '{"gold": 2.0}\\r\\n')`)
    expect([...(await play(simulator, 3)).columns[0]]).toEqual([2, 2, 2])
  })

  it.each([
    ['helper(); process.exit(3)', 'simulator-crashed', /exit code 3/],
    ['process.exit(0)', 'simulator-crashed', /ended without answering/],
    ['helper(); hang()', 'simulator-hung', /no answer for 2 seconds/],
    ["say('debug: hello')", 'simulator-bad-answer', /not a JSON object: “debug: hello”/],
    ['say({ gold: 0.5 })', 'simulator-bad-answer', /0\.5 for "gold"/],
    ['say({ gold: true })', 'simulator-bad-answer', /was a whole number at first/],
    ['say({ silver: 1 })', 'simulator-bad-answer', /left "gold" out/],
    ['say({ gold: 1, silver: 1 })', 'simulator-bad-answer', /added "silver"/],
    ["process.stdout.write('x'.repeat(3e6))", 'simulator-bad-answer', /line that does not end/],
  ])('that does %s is reported with the seed and its last words', async (misdeed, code, reason) => {
    if (code === 'simulator-hung') vi.stubEnv('PLAYGAUGE_SIMULATOR_TIMEOUT', '2')
    const simulator = await open(`
      if (played < 0) return
      if (seed < 200) return say({ gold: seed })
      played = -1
      fs.writeSync(2, 'old news\\n'.repeat(500) + 'trouble at ' + seed + '\\n')
      ${misdeed}`)
    const [problem] = await problemsFrom(play(simulator))
    expect(problem.code).toBe(code)
    expect(problem.message).toMatch(reason)
    expect(problem.message).toMatch(/on seed 200 with hp = 3\.[^]*trouble at 200$/)
    expect(problem.message.length).toBeLessThan(500)
  })

  it('plays on in a new process after a crash', async () => {
    const simulator = await open('seed > 5 ? process.exit(1) : say({ seed })', { lanes: 1 })
    await problemsFrom(play(simulator))
    expect([...(await play(simulator, 2)).columns[0]]).toEqual([1, 2])
  })

  it('is refused if it answers twice', async () => {
    const [problem] = await problemsFrom(async () =>
      play(await open('say({ seed }); say({ seed })', { lanes: 1 })),
    )
    expect(problem.message).toMatch(/more lines than it was asked for/)
  })

  // Node throws at once for the second, as it does for a batch file on Windows.
  it.each(['no-such-program sim.py', 'sim.cjs/program'])(
    'says so if %s cannot be started',
    async (program) => {
      const [problem] = await problemsFrom(open('', { command: [program] }))
      expect(problem).toMatchObject({
        code: 'simulator-cannot-start',
        message: expect.stringContaining('was not found'),
      })
    },
  )

  it('is ended by cancelling', async () => {
    const abort = new AbortController()
    const simulator = await open('if (seed > 1) { helper(); hang() } say({ seed })', { signal: abort.signal })
    const playing = problemsFrom(play(simulator))
    await expect.poll(startedPids, { timeout: 30_000 }).toHaveLength(4)
    abort.abort()
    expect(await playing).toMatchObject([{ code: 'cancelled' }])
    await expect.poll(() => startedPids().filter(isRunning)).toEqual([])
  })

  it.skipIf(process.platform === 'win32').each(['process.exit()', "process.kill(process.pid, 'SIGTERM')"])(
    'is ended when its host does %s',
    async (quit) => {
      const { transformWithOxc } = await import('vite')
      const source = readFileSync(new URL('process-tree.ts', import.meta.url), 'utf8')
      const { code } = await transformWithOxc(source, 'process-tree.ts')
      const stubborn = `${script('')}; helper(); say('ready'); hang()`
      const host = `${code}; startTree(process.execPath, ['-e', ${JSON.stringify(stubborn)}], '.').stdout.on('data', () => ${quit})`
      await once(spawn(process.execPath, ['--input-type=module', '-e', host]), 'exit')
      expect(startedPids()).toHaveLength(2)
      await expect.poll(() => startedPids().filter(isRunning)).toEqual([])
    },
  )

  it.each(['Math.floor(1e9 * Math.random())', 'played++'])(
    'gets a warning for answering with %s',
    async (luck) => {
      const simulator = await open(`say({ gold: ${luck} })`)
      await play(simulator)
      expect(await simulator.findings()).toMatchObject([
        { code: 'simulator-not-repeatable', severity: 'warning' },
      ])
    },
  )

  describe('in an earlier version', () => {
    const NEIGHBOURLY = "say({ gold: require('./neighbour.cjs') })"
    beforeEach(() => writeFileSync(join(directory, 'neighbour.cjs'), 'module.exports = 9'))

    it('runs its own script, not the newer one', async () => {
      const simulator = await open('say({ gold: 1, at: process.cwd() })', { onDisk: 'say({ gold: 2 })' })
      const { columns, names } = await play(simulator, 1)
      expect(columns[0][0]).toBe(1)
      await simulator.close()
      expect(existsSync(names[0])).toBe(false)
    })

    it("finds its neighbours while its script is unchanged, and says that they are today's", async () => {
      const files = filesOf({ 'sim.cjs': script(NEIGHBOURLY), 'game.yaml': 'an earlier spec' })
      const simulator = await open(NEIGHBOURLY, { files })
      expect((await play(simulator, 1)).columns[0][0]).toBe(9)
      expect(await simulator.findings()).toMatchObject([{ code: 'simulator-not-stored' }])
    })

    it('explains why a neighbour is missing from its stored copy', async () => {
      const [problem] = await problemsFrom(open(NEIGHBOURLY, { onDisk: 'say({ gold: 2 })' }))
      expect(problem.hint).toMatch(/stored copy, because sim\.cjs changed/)
    })
  })
})
