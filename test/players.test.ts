import { expect, test } from 'vitest'
import { detailOf } from '#shared/presentation/kinds/presenters'
import { runCommand } from './support/command'
import { playersFixture } from './support/scripts'
import { scratchFolder, testWorkbench } from './support/workbench'

/** Its script starts on line 4. */
const game = (script, { goal = 'won', rest = 'scan: { seeds: 600 }' } = {}) =>
  `players:\n  hero: { goal: ${goal} }\nscript: |\n${script.replace(/^/gm, '  ')}\n${rest}\n`

const codesOf = ({ findings }) => findings.map(({ code }) => code)

test('a sweep of skill tells what was learnt, and is the same from a bundle on other workers', async () => {
  const scratch = scratchFolder()
  const gauge = (store, ...args) => runCommand(scratch.path(store), args)
  const run = (
    await gauge('a.db', 'run', playersFixture('three-doors'), '--seeds', '3000', '--workers', '2', '--json')
  ).json
  expect(run.sentence).toMatch(
    /^Skill matters: wins come to [45][\d.]+% at random, 6[\d.]+% casually, 6[\d.]+% trained\.$/,
  )
  expect(run.findings).toEqual([])
  const [random, casual, trained] = run.result.players.guest
  const verdicts = ({ options }) =>
    options.flatMap(({ name, verdict }) => (verdict ? `${name} ${verdict}` : []))
  // The first door makes no difference, so none of them gets a verdict.
  expect([random, casual, trained].map(verdicts)).toEqual([[], [], ['swap always', 'stay never']])
  expect(casual.options.find(({ name }) => name === 'stay').taken / 3000).toBeCloseTo(0.1, 1)
  expect(trained.strategy.map(({ seen }) => seen).sort()).toEqual(['stage: offer', 'stage: pick'])
  // The same on every engine.
  expect(run.result.totals.won).toMatchInlineSnapshot(`
    [
      "1503",
      "1932",
      "2021",
    ]
  `)

  await gauge('a.db', 'export', run.id, '--out', scratch.path('doors.zip'))
  await gauge('b.db', 'import', scratch.path('doors.zip'))
  const { stdout } = await gauge('b.db', 'replay', run.id, '--at', 'trained', '--seed', '1')
  expect(stdout).toMatch(
    /guest chooses swap · sees stage: offer · expects swap \(0\.6\d*\) and stay \(0\.3\d*\)/,
  )
  expect((await gauge('b.db', 'verify', run.id, '--workers', '1')).status).toBe(0)
})

test('two equivalent games do not differ, though their trainings do', async () => {
  const { call, drop, scratch } = await testWorkbench({ workers: 2 })
  // Which road is taken changes nothing of the goal, so each training settles on one by luck.
  const roads = (stream) =>
    game(
      `const road = hero.choose(["north", "east", "west"], {})\nreturn { won: chance(0.5, "${stream}"), road, cold: road === "north" }`,
      { rest: 'scan: { seeds: 6000 }' },
    )
  const before = await drop(scratch.write('roads.yaml', roads('a')))
  const after = await drop(scratch.write('roads.yaml', roads('b')))
  expect(codesOf(after)).toEqual(['cannot-tell-options-apart'])
  const [{ outputs }] = (await call('compare.runs', { runIds: [before.id, after.id] })).differences
  expect(Math.abs(outputs.cold.estimates[0].value)).toBeGreaterThan(100)
  expect(Object.values(outputs).map(({ verdicts }) => verdicts[0])).toEqual([
    'undecided',
    'undecided',
    'undecided',
  ])
})

test('an impact is that on a player who has adapted', async () => {
  const { call, scratch } = await testWorkbench({ workers: 2 })
  const rest = 'tables: { swords: [{ id: steel, hit: 0.9 }, { id: iron, hit: 0.6 }, { id: wood, hit: 0.1 }] }'
  const path = scratch.write(
    'swords.yaml',
    game('return { won: chance(hero.choose(swords, {}).hit) }', { rest }),
  )
  const { result } = await call('runs.file', {
    path,
    orders: [{ kind: 'impact', choices: { table: 'swords' } }],
  })
  const changes = Object.fromEntries(result.rows.map(({ id, change }) => [id, Math.round(change / 100)]))
  expect(changes).toEqual({ steel: -3, iron: 0, wood: 0 })
})

/** The safe bet wins 45% of the time, so a player who has adapted wins the larger of that and the odds. */
const bets = (rest) =>
  game('return { won: chance(hero.choose(["safe", "risky"], {}) === "safe" ? 0.45 : odds / 100) }', {
    rest: `params: { odds: { value: 10, min: 10, max: 70, step: 20 } }\n${rest}`,
  })

test('a tipping point and a solve are those of a player who has adapted', async () => {
  const { call, scratch } = await testWorkbench({ workers: 2 })
  const rest =
    'scan: { param: odds, from: 10, to: 70, step: 20, threshold: 60% }\nchecks: [won is 60 to 80% at odds 70]'
  const ask = (text, kind, choices) =>
    call('runs.file', { path: scratch.write('bets.yaml', text), orders: [{ kind, choices }] })
  // One who kept to the safe bet, as on the spec's own values, would never get there.
  const tip = await ask(bets(rest), 'tip', {})
  expect(tip.result).toMatchObject({ crossings: [{ from: 50, to: 70 }] })
  expect(detailOf(tip)).toContain('leaves out the luck of training')
  const solved = await ask(bets('checks: [won is 60 to 80%]'), 'solve', { vary: [{ param: 'odds' }] })
  expect(solved.result).toMatchObject({ found: true, values: { odds: 70 } })
})

test('in matchups, each pick is played as well as it can be', async () => {
  const { drop, scratch } = await testWorkbench({ workers: 2 })
  const script = [
    'const best = { archer: "shoot", knight: "charge" }[p1]',
    'const edge = p1 === p2 ? 0 : p1 === "archer" ? 0.2 : -0.2',
    'return { p1Wins: hero.choose(["shoot", "charge"], {}) === best && chance(0.5 + edge) }',
  ].join('\n')
  const pick = '{ value: archer, options: [archer, knight] }'
  const rest = `params: { p1: ${pick}, p2: ${pick} }\nscan: { param: [p1, p2], seeds: 2000 }`
  const { result } = await drop(scratch.write('duel.yaml', game(script, { goal: 'p1Wins', rest })))
  const wins = result.matchups.picks.map(({ name, rate }) => [name, Math.round(rate.value / 100)])
  expect(Object.fromEntries(wins)).toEqual({ archer: 7, knight: 3 })
})

test('progress moves from setting to setting, and a run that is cancelled while training stores nothing', async () => {
  const { call, workbench, scratch } = await testWorkbench({ workers: 2 })
  const path = scratch.write(
    'bets.yaml',
    bets('scan: { param: odds, from: 10, to: 70, step: 20, seeds: 100 }'),
  )
  const shown = []
  workbench.onEvent((event) => {
    const [job] = event.type === 'jobs' ? event.jobs : []
    if (job?.progress) shown.push(job.progress)
    if (job?.progress?.phase === 'Playing') void call('jobs.cancel', { jobId: job.id })
  })
  await expect(call('runs.file', { path, orders: [{ kind: 'balance', choices: {} }] })).rejects.toMatchObject(
    {
      problems: [{ code: 'cancelled' }],
    },
  )
  expect(shown).toContainEqual(expect.objectContaining({ phase: 'Training the players' }))
  // The first of four settings is played while the others are still to be trained.
  expect(shown.at(-1)).toMatchObject({ phase: 'Playing', permille: 250 })
  expect(await call('runs.list', {})).toEqual([])
})

test('rows without ids go by their first cell as options, and an impact says how to name them', async () => {
  const { call, drop, scratch } = await testWorkbench()
  const rest = `tables:\n  towers: [{ Tower: Archer, damage: 4 }, { Tower: Cannon, damage: 9 }]
scan: { seeds: 200, fixed: { hero: random } }`
  const run = await drop(
    scratch.write('keep.yaml', game('return { won: hero.choose(towers).damage > 5 }', { rest })),
  )
  expect(run.result.players.hero[0].options.map(({ name }) => name).sort()).toEqual(['Archer', 'Cannon'])

  const choices = { fixed: { hero: 'random' } }
  const impact = await call('runs.start', { versionId: run.version.id, order: { kind: 'impact', choices } })
  expect(detailOf(impact)).toContain('The rows of towers are counted from 0.')
})

test('a goal that never varies is a warning at its line', async () => {
  const { drop, scratch } = await testWorkbench({ workers: 2 })
  const { findings } = await drop(
    scratch.write('sure.yaml', game('hero.choose([1, 2], {})\nreturn { won: true }')),
  )
  expect(findings).toContainEqual(
    expect.objectContaining({ code: 'goal-never-varied', severity: 'warning', line: 2 }),
  )
})

test('a bad choice, goal or player is an error at its line', async () => {
  const { workbench, scratch } = await testWorkbench()
  const fine = 'return { won: hero.choose([0, 1], {}) > 0, ending: "fled" }'
  const cases = [
    [game('const hand = []\nreturn { won: hero.choose(hand, {}) }'), 'bad-choice', 5],
    [
      game('\n\ntry { hero.choose([1, 2], { deck: new Map() }) } catch {}\nreturn { won: true }'),
      'bad-choice',
      6,
    ],
    [game(fine, { goal: 'wonn' }), 'formula-unknown-output', 2],
    [game(fine, { goal: 'ending' }), 'formula-type', 2],
    [game(fine, { goal: 'won, mistakes: 150%' }), 'bad-value', 2],
    [game(fine, { rest: 'params: { hero: 3 }' }), 'bad-name', 2],
  ]
  for (const [text, code, line] of cases) {
    const orders = [{ kind: 'balance', choices: {} }]
    const { problems } = await workbench.request('runs.file', {
      path: scratch.write('bad.yaml', text),
      orders,
    })
    expect(problems[0], text).toMatchObject({ code, line })
  }
})

test('a key of that name that means something else is still only a note', async () => {
  const { drop, scratch } = await testWorkbench()
  const run = await drop(
    scratch.write('old.yaml', 'players: { least: 2, most: 4 }\nscript: "return { won: chance(0.5) }"'),
  )
  expect([codesOf(run), run.result.players]).toEqual([['unknown-key'], undefined])
})
