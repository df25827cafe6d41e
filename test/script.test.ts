import { describe, expect, test } from 'vitest'
import { scriptFixture, scriptSpec, digitsOf, expectedDigits } from './support/scripts'
import { writeDeck } from './support/specs'
import { testWorkbench } from './support/workbench'

async function scriptBench() {
  const bench = await testWorkbench()
  let files = 0
  const run = (script, rest?) => bench.drop(bench.scratch.write(`${++files}.yaml`, scriptSpec(script, rest)))
  const replay = async (script) =>
    bench.call('plays.replay', {
      runId: (await run(script, 'readings: { any: 1 }\nscan: { seeds: 1 }')).id,
      value: 0,
      seed: 1,
    })
  return { ...bench, run, replay }
}

const means = ({ result }, name) => result.estimates[name].map(({ value }) => value)

test('the deck as a script plays as the deck in rules does', async () => {
  const { drop, scratch } = await testWorkbench()
  const [script, rules] = [await drop(scriptFixture('deck.yaml')), await drop(writeDeck(scratch))]
  expect(script.result.totals).toEqual(rules.result.totals)
  expect(script.result.readings).toEqual(rules.result.readings)
})

test('every draw of the rules gives the same in a script', async () => {
  const { drop, scratch } = await testWorkbench()
  const body = `|
  const list = shuffle([1, 2, 3, 4, 5], "deck")
  return { a: rand(4294967296), b: chance(1, 3, "é"), c: roll(5, 6), d: pick(list), e: weighted([1, 0, 5], "w"), f: list[0] }
scan: { seeds: 300 }`
  const script = await drop(scratch.write('a.yaml', `script: ${body}`))
  const rules = await drop(scratch.write('b.yaml', `rules: ${body}`))
  expect(script.result.totals).toEqual(rules.result.totals)
})

describe.each([1, 2, 5])('on %i workers', (workers) => {
  test('a script gives the committed digits', async () => {
    const { drop } = await testWorkbench({ workers })
    expect(digitsOf((await drop(scriptFixture('digits.yaml'))).result)).toEqual(expectedDigits())
  })
})

test('ordinary JavaScript means what it means outside', async () => {
  const { replay } = await scriptBench()
  const scripts = [
    'let n = 3, seen = 0; while (n-->0) seen++; return { seen } // import("x") <!--',
    'return { text: "import(x) <!-- --> eval(1)" + `import (${1}-->` + /(?<!--)import\\(/.test("import(") }',
    'const o = { import() { return 1 }, eval: () => 2 }; return { a: o.import() + o.eval() }',
    'return { a: typeof nothing, b: typeof window === "undefined" ? 1 : window.x }',
    'const armour = 1, min = 2, Date = 3; let log = 4, $budget = 5, $_same = 6; return { a: armour + min + Date + log + $budget + $_same }',
    'const counts = {}; for (const name of ["constructor", "valueOf", "toString"]) counts[name] = 1; return { counts }',
    'class Out extends Error { constructor() { super(); this.name = "Out"; this.message = "m" } }\ntry { throw new Out() } catch (e) { return { a: e.name + e.message } }',
    'class A { #x = 2; static k = 3; get x() { return this.#x } up(o) { o.#x **= 3; return this } }\nclass B extends A { y = () => 1; constructor() { super() } }\nconst b = new B(); return { a: b.up(b).x + A.k + b.y() }',
    'let i = 0, x = 2; const a = [2, 3], o = { p: { q: 2 } }; a[i++] **= 2 ** 2; (o.p).q **= 3; x **= /* ** */ 3; (x) **= 2\nreturn({ a, i, x, q: o.p.q, r: (-2) ** 3 ** 2, s: String(2n ** 70n), u: NaN ** 0 })',
    'let n = 0\nouter: for (const a of [1, 2]) for (;;) { n++; continue outer }\ndo n++; while (n < 5)\nif (n) for (const k in { a: 1 }) n++; else n = 0\nswitch (Math.abs(n)) { case Math.abs(6): n = Math.abs(-n)\n default: }\nreturn { n }',
    'const log = []; function f() { try { throw 1 } catch (e) { log.push(e); return 2 } finally { log.push(3) } }\ntry{}finally{}\nlog.push(f()); function g(){}\nreturn { log }',
    'function* count() { try { yield 1; yield 2 } finally { n++ } }; let n = 0; const [first] = count(); return { first, n, a: (() => ({ b: 1 }))().b, c: ((x) => (y) => x ** y)(2)(3) }',
    'const a = { list: [1, { b: new Map([[1, 2]]) }] }; a.self = a; const c = structuredClone(a); c.list.push(2); return { n: a.list.length, same: c.self === c, b: c.list[1].b.get(1) }',
    'const rows = Array.from({ length: 50 }, (_, i) => [(i * 7) % 5, i]); return { order: rows.sort((a, b) => a[0] - b[0]).map((row) => row[1]), plain: [10, 9, 1].sort() }',
    'const a = [1, 2, , 4, undefined], b = [5, 6, 7]; return { taken: JSON.stringify([a.splice(0, 1), a.splice(1, 1), b.splice(-1, 1), b.splice(2, 1), b.splice(0.5, 1), b.splice(0, 1, 8)]), keys: Object.keys(a), b }',
    'const keys = []; for (const key in [7]) keys.push(key); return { keys }',
    'let a = [], b = []; const first = a, swap = () => (a = b, 1); a.push(swap()); if (a) a.push(b.length + 2,); else b = 0\nfor (const n of [1, 2]) a.push(a.push(n)); a.push([3].map((x) => { a.push(x * 2); return x })[0]); return { first, a }',
    'let a = null, n = 0, text = ""; try { a.push(n++) } catch (e) { text += e.message }; a = {}; try { a.push(n++) } catch (e) { text += e.message }; return { n, text }',
    'let seen = ""; const a = { get push() { seen += "a"; return () => 0 } }; a.push(seen += "b"); return { seen }',
    'let seen = ""; const a = new Proxy([], { get: (list, key) => (seen += "a", list[key]) }); a.push(seen += "b"); return { seen }',
    'const a = []; a.push(() => 0); return { name: a[0].name + "!" }',
    'let a = 1 /* a\nbreak */ let b = 2\nconst f = () => {}\n;[a, b] = [b, a]\nreturn { a, b, c: `${a}${b}`, d: new Float64Array(2).fill(0.5)[1] }',
  ]
  for (const script of scripts) {
    // eslint-disable-next-line no-new-func -- The engine itself is the reference.
    const expected = new Function(`"use strict"; ${script}\n`)()
    expect((await replay(script)).outputs, script).toEqual(expected)
  }
})

test('a table is an array that answers to ids, and outputs may be of every kind', async () => {
  const { replay } = await scriptBench()
  const { outputs } = await replay(`return {
    byId: [cards.jab.damage, cards["Twin Cut"].damage, cards.get("length").damage, cards.length],
    keys: Object.keys(cards), route, bonus, none: null, empty: [], record: { a: 1.5, b: null }, won: !cards.get("x"),
  }`)
  expect(outputs).toEqual({
    byId: [6, 5, 1, 3],
    keys: ['0', '1', '2'],
    route: ['a', 'b'],
    bonus: 0.25,
    empty: [],
    record: { a: 1.5 },
    won: true,
  })
})

test('the draws that scripts add have their true means', async () => {
  const { run } = await scriptBench()
  const truths = {
    'random()': 0.5,
    '+chance(0.25)': 0.25,
    '+chance(2.5, 100)': 0.025,
    'normal(3, 2)': 3,
    'normal(0, 2) ** 2': 4,
    'weighted([0.25, 0, 0.75])': 1.5,
    'roll("4d6kh3+2")': 15869 / 1296 + 2,
    'roll("2d20kl1")': 7.175,
    'roll("D6! - d4 + -1", "s")': 4.2 - 2.5 - 1,
    'roll("d%")': 50.5,
  }
  const fields = Object.keys(truths).map((draw, at) => `x${at}: ${draw}`)
  const { result } = await run(`return { ${fields.join(', ')} }`, 'scan: { seeds: 100000 }')
  Object.entries(truths).forEach(([draw, truth], at) => {
    const [{ value, low, high }] = result.estimates[`x${at}`]
    expect(Math.abs(value - truth), draw).toBeLessThan(high - low)
  })
})

test('a rare chance is warned of at its line', async () => {
  const { run } = await scriptBench()
  const { findings } = await run(
    'const never = chance(0)\nreturn { won: chance(0.5), rare: chance(0.001) }',
    'scan: { seeds: 500 }',
  )
  expect(findings.filter(({ code }) => code === 'rare-chance')).toMatchObject([{ line: 5 }])
})

test('replays with log and track, and gives bands', async () => {
  const { run, call } = await scriptBench()
  const script = `let gold = 0
for (const day of [1, 2]) { track("gold", Math.log10(gold)); track("day", day / 4); gold += 10 }
log("bought", cards.jab, [1.5], gold -= 1)
console.log(new Map([["a", 1]]), { get drawn() { return random() } })
return { gold }`
  const { id: runId } = await run(script, 'scan: { param: armour, seeds: 3 }')
  const trace = await call('plays.replay', { runId, value: 2, seed: 1 })
  expect(trace.log.map(({ line, text }) => [line, text])).toEqual([
    [5, 'The series "gold" has a gap where it is -Infinity.'],
    [6, 'bought { id: jab, damage: 6 } [1.5] 19'],
    [7, '{ a: 1 } { drawn: … }'],
  ])
  expect(trace.outputs).toEqual({ gold: 19 })
  expect((await call('plays.bands', { runId, value: 2 })).series).toMatchObject([
    { name: 'gold', plays: [0, 3], p50: [null, 1] },
    { name: 'day', plays: [3, 3], p50: [0.25, 0.5] },
  ])
})

test('is previewed, reviewed, described and verified', async () => {
  const { run, call } = await scriptBench()
  const script = 'return { hit: armour * (1 + bonus) }'
  const rest = 'scan: { param: armour, from: 1, to: 2, seeds: 2 }'
  const { id: runId, version } = await run(script, rest)

  const preview = (bonus) =>
    call('editor.preview', { runId, values: { bonus }, size: { seeds: 2, stride: 1 } })
  const [older, newer] = await Promise.all([preview(0.1), preview(0.5)])
  expect([older, means(newer, 'hit'), newer.compiles]).toEqual([null, [1.5, 3], 1])

  const review = (text) =>
    call('editor.review', {
      versionId: version.id,
      texts: [{ path: '1.yaml', text: scriptSpec(text, rest) }],
    })
  const spinning = review('/(a+)+b/.test("a".repeat(99)); return {}')
  expect(await review('return { hit: 1 / (armour - 2) }')).toMatchObject({
    problems: [{ code: 'not-finite', line: 4, message: expect.stringContaining('armour = 2') }],
    vocabulary: {
      language: 'script',
      tables: [{ ids: ['jab', 'Twin Cut', 'length'] }],
      outputs: [{ name: 'hit' }],
    },
  })
  await spinning

  expect(await call('versions.game', { versionId: version.id })).toMatchObject({
    outputs: [{ name: 'hit', type: 'number' }],
    readings: [{ name: 'hit' }],
  })
  expect(await call('runs.verify', { runId })).toMatchObject({ differences: [] })
})
