import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { presentRun } from '#shared/presentation/kinds/presenters'
import { bruteForce, randomDiceScript } from './support/brute-force'
import { runCommand } from './support/command'
import { scriptFixture, scriptSpec } from './support/scripts'
import { duel } from './support/specs'
import { scratchFolder, testWorkbench } from './support/workbench'

const SCRIPTS = Number(process.env.PLAYGAUGE_RANDOM_PROGRAMS ?? 13)
const EXACT = 'scan: { seeds: exact }'

async function exactBench(options?) {
  const bench = await testWorkbench(options)
  const write = (script, rest = EXACT) => bench.scratch.write('game.yaml', scriptSpec(script, rest))
  const ask = (path, kind, choices = {}) => bench.call('runs.file', { path, orders: [{ kind, choices }] })
  const run = (script, rest?) => ask(write(script, rest), 'balance')
  const refusalOf = (running) =>
    running.then(
      () => undefined,
      ({ problems }) => problems[0],
    )
  return { ...bench, write, run, ask, refusalOf }
}

const estimateOf = ({ result }, name) => result.estimates[name][0]
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0)
const chanceOf = (plays, passes: (play) => boolean = () => true) =>
  sum(plays.filter(passes).map(({ odds }) => odds))
const meanOf = (plays, read) => sum(plays.map((play) => read(play) * play.odds)) / chanceOf(plays)

function expectExact(estimate, value) {
  if (Number.isFinite(value)) expect(estimate.value).toBeCloseTo(value, 8)
  else expect(estimate.value).toBeNull()
  expect([estimate.low, estimate.high]).toEqual([estimate.value, estimate.value])
}

test('generated scripts give what brute force gives', async () => {
  const { run } = await exactBench()
  const readings = `readings:
  rate: rate(high)
  mean: mean(x)
  spread: stdev(x)
  quarter: percentile(x, 25)
  optional: mean(late)
  pooled: mean(both)
  given: rate(high where kind == "up")
  grouped: mean(x) by kind
  ratio: mean(x) / (1 + rate(x < 2))
${EXACT}`
  for (let seed = 1; seed <= SCRIPTS; seed++) {
    const script = randomDiceScript(seed)
    const [found, plays] = [await run(script, readings), bruteForce(script)]
    const values = [...new Set(plays.map(({ x }) => x))].sort((a, b) => a - b)
    const mean = meanOf(plays, ({ x }) => x)
    const ofKind = (wanted) => plays.filter(({ kind }) => kind === wanted)
    const atMost = (value) => chanceOf(plays, ({ x }) => x <= value)
    const wanted = {
      rate: 1000 * meanOf(plays, ({ high }) => high),
      mean,
      spread: Math.sqrt(meanOf(plays, ({ x }) => (x - mean) ** 2)),
      quarter: values.find((value) => atMost(value) > 0.25 - 1e-11),
      optional: meanOf(
        plays.filter(({ late }) => late !== null),
        ({ late }) => late,
      ),
      pooled: meanOf(plays, ({ both }) => sum(both) / 2),
      given: 1000 * meanOf(ofKind('up'), ({ high }) => high),
      ratio: mean / (1 + 1000 * chanceOf(plays, ({ x }) => x < 2)),
    }
    const odds = found.result.exact.odds.x[0]
    expect(odds.values, script).toEqual(values)
    values.forEach((value, row) => {
      expect(odds.exactly[row], script).toBeCloseTo(
        chanceOf(plays, ({ x }) => x === value),
        11,
      )
      expect(odds.atLeast[row], script).toBeCloseTo(
        chanceOf(plays, ({ x }) => x >= value),
        11,
      )
      expect(odds.atMost[row], script).toBeCloseTo(atMost(value), 11)
    })
    for (const [name, value] of Object.entries(wanted)) expectExact(estimateOf(found, name), value)
    for (const { name, count } of found.result.shares.kind[0]) {
      expect(count).toBeCloseTo(chanceOf(ofKind(name)), 11)
      expectExact(
        estimateOf(found, 'grouped').groups[name],
        meanOf(ofKind(name), ({ x }) => x),
      )
    }
    expect(found.result.exact.coverage[0]).toMatchObject({ covered: 1, unweighed: 0 })
  }
})

test('exploding dice give what brute force gives, and say that they have no end', async () => {
  const { run } = await exactBench()
  for (const dice of ['2d3!', '2d4!kh1', '2d3!kl1-2', '1-d6!']) {
    const script = `return { x: roll("${dice}") }`
    const [found, plays] = [await run(script), bruteForce(script, 23)]
    const { values, exactly } = found.result.exact.odds.x[0]
    expectExact(
      estimateOf(found, 'x'),
      meanOf(plays, ({ x }) => x),
    )
    values.forEach((value, row) =>
      expect(exactly[row]).toBeCloseTo(
        chanceOf(plays, ({ x }) => x === value),
        10,
      ),
    )
    expect(found.result.exact.coverage[0].unweighed).toBeGreaterThan(0)
  }
})

test('the command gives the odds of each value, as text and as a file', async () => {
  const scratch = scratchFolder()
  const args = [
    'run',
    scriptFixture('dice.yaml'),
    '--seeds',
    'exact',
    '--verbose',
    '--out',
    scratch.path('out'),
  ]
  const { stdout, status } = await runCommand(scratch.path('store.db'), args)
  expect(status).toBe(0)
  expect(stdout).toContain(
    'allTens comes to 0.0001% (1 in 1,000,000).\nExact, from all 880 outcomes of the draws.',
  )
  expect(stdout).toMatch(/ 17 +4\.167% +5\.787% +98\.38%\n/)
  expect(stdout).toContain('pass: allTens is at most 0.0001%.')
  expect(stdout).not.toMatch(/95% interval|seeds/)
  const [head, first] = readFileSync(scratch.path('out/odds.csv'), 'utf8').split(/\r?\n/)
  expect(head).toMatch(/,output,value,last_value,exactly,at_least,at_most,leeway$/)
  expect(Number(first.split(',')[4])).toBeCloseTo(1 / 1296, 15)
})

test('a hand from a full deck costs only the cards that are seen', async () => {
  const { run } = await exactBench()
  const found = await run(`const deck = shuffle([...repeat("land", 24), ...repeat("spell", 36)])
return { lands: deck.splice(0, 7).filter((card) => card === "land").length }`)
  const ways = (n, k) => (k === 0 ? 1 : (ways(n - 1, k - 1) * n) / k)
  expect(found.result.exact.odds.lands[0].exactly[3]).toBeCloseTo(
    (ways(24, 3) * ways(36, 4)) / ways(60, 7),
    14,
  )
  expect(found.result.exact.coverage[0].outcomes).toBe(128)
})

test('rounding neither makes a difference nor hides one', async () => {
  const { run } = await exactBench()
  const readings = `readings:
  survives: rate(pool < 150)
  fudge: mean(fudge)
  gap: rate(fudge > 1) - rate(fudge < -1)
  half: rate(pool <= 87)
  top: percentile(pool, 100)
checks: [survives is at least 100%, half is at least 50%]`
  const found = await run('return { pool: roll(25, 6), fudge: roll("4d3-8") }', `${readings}\n${EXACT}`)
  expect(['fudge', 'gap', 'half', 'top'].map((name) => estimateOf(found, name).value)).toEqual([
    0, 0, 500, 150,
  ])
  expect(found.checks.map(({ status }) => status)).toEqual(['fail', 'pass'])
})

describe('past the budget', () => {
  // The idle turns end the budget after some thousands of outcomes.
  const LONG_TAIL = `let tries = 1
while (!chance(1, 4000)) tries++
for (let turn = 0; turn < 20000; turn++);
return { tries }`

  test('there are bounds that hold, and checks pass or fail only by them', async () => {
    const { run } = await exactBench()
    const found = await run(
      LONG_TAIL,
      `readings:
  soon: rate(tries <= 1000)
  mean: mean(tries)
  median: median(tries)
  late: percentile(tries, 99)
checks: [soon is at least 20%, soon is at most 23%, soon is at most 10%, mean is at most 9000, late is at most 9000]
${EXACT}`,
    )
    const [{ covered, unweighed, outcomes }] = found.result.exact.coverage
    const soon = 1000 * (1 - (1 - 1 / 4000) ** 1000)
    // The likeliest come first.
    expect(unweighed).toBeCloseTo((1 - 1 / 4000) ** outcomes, 2)
    expect(covered + unweighed).toBeCloseTo(1, 12)
    expect(estimateOf(found, 'soon').low).toBeCloseTo(soon, 8)
    expect(estimateOf(found, 'soon').high).toBeCloseTo(soon + 1000 * unweighed, 8)
    expect(estimateOf(found, 'median').high).toBe(2773)
    for (const name of ['mean', 'late'])
      expect(estimateOf(found, name)).toMatchObject({ low: null, high: null })
    expect(found.checks.map(({ status }) => status)).toEqual([
      'pass',
      'unmeasured',
      'fail',
      'unmeasured',
      'unmeasured',
    ])
    expect(found.findings.map(({ code }) => code)).toContain('partly-weighed')
    expect(found.sentence).toMatch(/^soon comes to anything from .*, counting [\d.]+% of plays\.$/)
  })

  test('a mean without end is not called exact', async () => {
    const { run } = await exactBench()
    const found = await run('let prize = 2\nwhile (chance(0.5)) prize *= 2\nreturn { prize }')
    expect(estimateOf(found, 'prize')).toMatchObject({ low: null, high: null })
  })

  test.each(['rand(1000000000)', 'roll(100000, 100000)', 'roll("d4000000000!")'])(
    '%s is sent to seeds',
    async (draw) => {
      const { run, refusalOf } = await exactBench()
      expect(await refusalOf(run(`return { x: ${draw} }`))).toMatchObject({ code: 'too-many-outcomes' })
    },
  )
})

test('what cannot be weighed is refused at its line', async () => {
  const { run, drop, scratch, refusalOf } = await exactBench()
  for (const draw of ['random()', 'Math.random()', 'normal(0, 1)']) {
    const script = `let x = 0\ntry { if (rand(5000) === 7) x = ${draw} } catch {}\nreturn { x }`
    expect(await refusalOf(run(script))).toMatchObject({ code: 'not-countable', line: 5 })
  }
  const rare = await refusalOf(run('return { x: rand(5000) === 7 ? cards.jab.damge + 1 : 0 }'))
  expect(rare.message).toMatch(/damge.*chance of 0\.02%/)
  expect(await refusalOf(run('shuffle(rand(5000) === 7 ? cards : [])\nreturn { x: 1 }'))).toMatchObject({
    code: 'read-only',
  })
  const rules = await refusalOf(drop(scratch.write('rules.yaml', duel({ seeds: 'exact' }))))
  expect(rules).toMatchObject({
    code: 'bad-scan',
    line: 10,
    message: expect.stringContaining('need a script'),
  })
})

describe('along a scan', () => {
  const SCAN =
    'readings: { hit: rate(hit) }\nchecks: [the critical point is 4]\nscan: { param: armour, seeds: exact }'
  const attack = (dice) =>
    `const die = roll("${dice}")\nreturn { hit: die > armour, die, how: die > 5 ? "crit" : "plain" }`

  test('it is stored, verified, exported and imported, alike on any number of workers', async () => {
    const [one, three] = [await exactBench(), await exactBench({ workers: 3 })]
    const { id, result, checks } = await one.run(attack('d6'), SCAN)
    expect(result.readings.hit).toEqual([833, 666, 500, 333, 166])
    expect(checks[0].status).toBe('pass')
    expect((await three.run(attack('d6'), SCAN)).result).toEqual(result)
    const { bytes } = await one.call('bundles.export', { runIds: [id], compare: false })
    await three.call('bundles.import', { name: 'odds.zip', bytes })
    expect(await three.call('runs.verify', { runId: id })).toEqual({ matches: true, differences: [] })
    expect((await one.call('bundles.report', { runIds: [id], compare: false })).html).toContain('At least')
    const examples = await one.call('plays.list', { runId: id, value: 3, filters: [], offset: 0, limit: 5 })
    expect(examples.total).toBe(1000)
  })

  test('a difference is a difference, however small, and so is another shape', async () => {
    const { run, call } = await exactBench()
    const effectOf = async (...runs) =>
      (await call('compare.runs', { runIds: runs.map(({ id }) => id) })).effect
    const odds = (share) => run(`return { won: chance(${share}) }`)
    expect(await effectOf(await odds(0.5), await odds(0.5000001))).toBe('Wins are higher by 0.00001 points')
    const total = (draw) => run(`return { total: ${draw} }`)
    const pair = await total('roll(2, 6)')
    expect(await effectOf(pair, await total('roll(1, 6) + roll(1, 6)'))).toBe(
      'Every figure comes out the same',
    )
    expect(await effectOf(pair, await total('roll("d11+1")'))).toMatch(/the odds of total differ$/)
    expect(await effectOf(pair, await run('return { total: roll(2, 6) }', 'scan: { seeds: 50 }'))).toMatch(
      /cannot be paired/,
    )

    const runIds = [(await run(attack('d6'), SCAN)).id, (await run(attack('d8'), SCAN)).id]
    const [{ outputs, readings }] = (await call('compare.runs', { runIds })).differences
    expect(readings.hit.estimates[3]).toMatchObject({ value: expect.closeTo(500 - 1000 / 3, 9) })
    expect(outputs.how.shares.crit.verdicts).toEqual(Array(5).fill('higher'))
    expect((await call('bundles.report', { runIds, compare: true })).html).toContain('Odds of die')
  })

  test('a map is exact, and compares cell by cell', async () => {
    const { write, ask, call } = await exactBench()
    const mapOf = (dice) =>
      ask(write(`return { hit: roll("${dice}") + 4 * bonus > armour }`, SCAN), 'phase-map', {
        by: { param: 'bonus', from: 0, to: 0.25, step: 0.25 },
      })
    const maps = [await mapOf('d4'), await mapOf('d5')]
    expect(maps[0].result.rows[1].estimates.hit.map(({ low }) => low)).toEqual([1000, 750, 500, 250, 0])
    const [{ readings }] = (await call('compare.runs', { runIds: maps.map(({ id }) => id) })).differences
    expect(readings.hit.estimates.slice(5).map(({ value }) => value)).toEqual([0, 50, 100, 150, 200])
  })

  test('a tipping point is exact, and a sensitivity says that it plays seeds', async () => {
    const { write, ask } = await exactBench()
    const path = write(attack('d6'), SCAN)
    const tip = await ask(path, 'tip')
    expect(tip.result.crossings).toEqual([{ from: 3, to: 4 }])
    expect(JSON.stringify(presentRun(tip).details)).not.toContain('seed')
    const { findings, settings } = await ask(path, 'sensitivity', { only: ['armour'] })
    expect(settings.seeds).toBe(10_000)
    expect(findings.map(({ code }) => code)).toContain('seeds-for-exact')
  })
})
