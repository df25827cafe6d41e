import { execFileSync } from 'node:child_process'
import { expect, test, vi } from 'vitest'
import { startCommand } from './support/command'
import { scriptFixture, scriptSpec } from './support/scripts'
import { scratchFolder, testWorkbench } from './support/workbench'

const SCAN = 'scan: { param: armour, seeds: 50 }'
const BACKTRACKS = '/(a+)+b/.test("a".repeat(99))'

async function faultBench() {
  const bench = await testWorkbench()
  const run = (script) => bench.drop(bench.scratch.write('game.yaml', scriptSpec(script, SCAN)))
  const problemOf = (running) =>
    running.then(
      () => undefined,
      ({ problems }) => problems[0],
    )
  return { ...bench, run, problemOf, faultOf: (script) => problemOf(run(script)) }
}

test('each kind of fault names its line', async () => {
  const { drop, problemOf } = await faultBench()
  const codes = {
    'asks-the-time': 'not-available',
    'climbs-out': 'not-available',
    'edits-a-table': 'read-only',
    hoards: 'out-of-memory',
    imports: 'not-available',
    'reads-a-file': 'not-available',
    remembers: 'read-only',
    spins: 'too-many-turns',
    throws: 'script-error',
  }
  for (const [name, code] of Object.entries(codes))
    expect(await problemOf(drop(scriptFixture(`faults/${name}.yaml`))), name).toMatchObject({ code, line: 4 })
  expect(await problemOf(drop(scriptFixture('faults/misspelt-column.yaml')))).toMatchObject({
    code: 'not-finite',
    line: 3,
    hint: 'Did you mean "damage"?',
  })
})

test('bad arguments and outputs are explained', async () => {
  const { faultOf } = await faultBench()
  for (const [line, words] of [
    ['rand(1, 6)', 'name of a stream'],
    ['rand(2.5)', 'whole number'],
    ['chance(25)', 'from 0 to 1'],
    ['try { pick([]) } catch {}', 'empty list'],
    ['weighted([0, 0])', 'add up to 0'],
    ['roll("2x6")', 'not dice notation'],
    ['roll("d1!")', 'for ever'],
    ['roll(1e12, 6)', 'loop turns'],
    ['max([1, 2])', 'not lists'],
    ['shuffle(cards)', 'read-only'],
    ['route.push("c")', 'read-only'],
    ['route.push(pick(route))', 'read-only'],
    ['min(1, cards.jab.damge)', 'no such column'],
    ['cards.jabb.damage', 'no such row'],
    ['return { a: ({ ...cards.jab }).damge + 1 }', 'no table has such a column'],
    ['throw "no cards"', 'no cards'],
    ['return 3', 'record of its outputs'],
    ['return { a: new Map() }', 'is a Map'],
    ['return { a: [1, "b"] }', 'holds 1 and "b"'],
    ['return { a: { b: Infinity } }', '"a.b"'],
    ['return { a: chance(0.5) ? 1 : "b" }', 'in an earlier one'],
  ]) {
    const fault = await faultOf(`const text = \`two\nlines\`\n${line}\nreturn { won: true }`)
    expect(fault, line).toMatchObject({ line: 6, message: expect.stringContaining(words) })
    expect(fault.message).toMatch(/on seed \d+ with armour = 1\.$/)
  }
})

test('a script finds no way to files, the network, the process or the clock', async () => {
  const { run } = await faultBench()
  const { result } =
    await run(`const names = ["process", "require", "fetch", "Date", "Promise", "Function", "eval", "Compartment", "WebAssembly", "SharedArrayBuffer", "WeakRef", "Intl", "setTimeout"]
const compiles = (from) => { try { from.constructor("return 1"); return true } catch { return false } }
const makers = [log, Math.pow, cards.get, structuredClone, () => 1, function* () {}, [].sort, Object.groupBy, Float64Array]
return {
  globals: names.filter((name) => globalThis[name] !== undefined).length + (typeof process !== "undefined"),
  compilers: makers.filter(compiles).length,
  others: [this, Array.fromAsync, new Error().stack].filter(Boolean).length,
}`)
  for (const name of ['globals', 'compilers', 'others'])
    expect(result.totals[name].map(Number), name).toEqual([0, 0, 0, 0, 0])
})

test('nothing that a play can reach can carry anything to the next', async () => {
  const { run } = await faultBench()
  const { result } = await run(`let thrown; try { null.x } catch (error) { thrown = error }
const made = [thrown, [].values(), [].values().map((x) => x), Iterator.from({ next() {} }), new Set().values(), "".matchAll(/a/g), arguments]
const seen = new Set([globalThis, cards, route, Math, console, min, max, abs, clamp, sum, repeat, rand, random, chance, normal, roll, pick, weighted, shuffle, log, track, structuredClone, ...made.map(Object.getPrototypeOf), ...Object.values(Object.getOwnPropertyDescriptor(thrown, "stack"))])
const open = []
for (const value of seen) {
  if (Object(value) !== value) continue
  if (!Object.isFrozen(value)) open.push(Reflect.ownKeys(value).map(String).join())
  seen.add(Object.getPrototypeOf(value))
  for (const key of Reflect.ownKeys(value)) {
    for (const part of Object.values(Object.getOwnPropertyDescriptor(value, key))) seen.add(part)
    try { if (value[key] === value[key]) seen.add(value[key]) } catch {}
  }
}
const remembered = RegExp.$1 !== undefined || RegExp.lastMatch !== undefined
;/(a)/.test("a")
if (open.length > 0) throw open
return { remembered, looked: seen.size > 500 }`)
  const totals = (name) => Number(result.totals[name][0])
  expect(['remembered', 'looked'].map(totals)).toEqual([0, 50])
})

test.each([
  ['recurses', 'too-many-nested-calls', 'const f = () => { try { f() } catch {} }; f()'],
  [
    'recurses behind finally',
    'too-many-nested-calls',
    'const f = () => { try { f() } finally { return } }; f()',
  ],
  ['spins in calls', 'too-many-turns', 'const f = (n) => n && f(n - 1) + f(n - 1); try { f(60) } catch {}'],
  ['backtracks', 'out-of-time', BACKTRACKS],
  ['doubles a text', 'out-of-memory', 'let text = "a"; try { for (;;) text += text } catch {}'],
  [
    'hoards outside the heap',
    'out-of-memory',
    'for (const all = []; ; ) all.push(new Uint8Array(1e8).fill(1))',
  ],
  ['crashes the engine with one allocation', 'out-of-memory', '"ab".repeat(1e8).split("")'],
])('one that %s ends in a clear error, and the workbench carries on', async (_, code, line) => {
  const { run, faultOf } = await faultBench()
  // Only one play in the middle of the scan, so that the seed and the value have to be found.
  const fault = await faultOf(`if (armour === 3 && rand(10) === 0) {\n${line}\n}\nreturn { won: true }`)
  const { message } = await faultOf('if (armour === 3 && rand(10) === 0) throw 1\nreturn { won: true }')
  expect(fault).toMatchObject({
    code,
    line: 5,
    message: expect.stringContaining(/seed \d+ with armour = 3/.exec(message)[0]),
  })
  expect((await run('return { won: true }')).result.values).toHaveLength(5)
})

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGKILL'])(
  'no process outlasts a command ended by %s',
  async (signal) => {
    const scratch = scratchFolder()
    const spec = scratch.write('game.yaml', scriptSpec(`${BACKTRACKS}\nreturn { won: true }`))
    const { child, ended } = startCommand(scratch.path('store.db'), ['run', spec])
    const living = () =>
      execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat=,time='], { encoding: 'utf8' })
        .trim()
        .split('\n')
        .map((row) => row.trim().split(/\s+/))
        .filter(([, , state]) => !state.startsWith('Z'))
    // Once it has used a second, it is inside the regular expression.
    const [id] = await vi.waitUntil(
      () =>
        living().find(
          ([, parent, , time]) =>
            Number(parent) === child.pid && /[1-9]\d*(\.\d+)?$/.test(time.split('.')[0]),
        ),
      { timeout: 60_000, interval: 100 },
    )
    child.kill(signal)
    expect((await ended).stderr).not.toContain('ran out of time')
    await vi.waitUntil(() => !living().some(([each]) => each === id), { timeout: 60_000, interval: 100 })
  },
)
