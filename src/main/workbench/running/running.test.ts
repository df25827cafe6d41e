import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { duel, writeDeck } from '../../../../test/support/specs'
import { testWorkbench } from '../../../../test/support/workbench'

const SLOW = duel({ seeds: 50_000 }).replace(
  'const hit',
  'for (let i = 0; i < 99999; i++) rand(9)\n  const hit',
)

describe('versions', () => {
  test('a changed file is the next version, an unchanged one adds nothing, and both outlive the workbench', async () => {
    const { drop, scratch, workbench } = await testWorkbench()
    const first = await drop(scratch.write('duel.yaml', duel()))
    const second = await drop(scratch.write('duel.yaml', duel({ power: 5, name: 'Renamed' })))
    expect(second).toMatchObject({
      spec: { id: first.spec.id },
      version: { number: 2 },
      baselineRunId: first.id,
    })
    expect(await drop(scratch.path('duel.yaml'))).toEqual(second)
    await workbench.close()

    const { call } = await testWorkbench({ scratch })
    expect((await call('runs.list', {})).map(({ id }) => id)).toEqual([second.id, first.id])
    expect(await call('library.specs', {})).toMatchObject([
      { name: 'Renamed', files: [{ path: scratch.path('duel.yaml') }] },
    ])
  })

  test('a file elsewhere joins the spec of its name, and another name is another spec', async () => {
    const { drop, scratch } = await testWorkbench()
    const first = await drop(scratch.write('a/duel.yaml', duel()))
    expect((await drop(scratch.write('b/copy.yaml', duel({ power: 4 })))).spec.id).toBe(first.spec.id)
    expect((await drop(scratch.write('c/duel.yaml', duel({ name: 'Other' })))).spec.id).not.toBe(
      first.spec.id,
    )
  })

  test('going back to earlier text goes back to that version', async () => {
    const { drop, scratch } = await testWorkbench()
    const first = await drop(scratch.write('duel.yaml', duel()))
    const second = await drop(scratch.write('duel.yaml', duel({ power: 5 })))
    expect(await drop(scratch.write('duel.yaml', duel()))).toMatchObject({
      id: first.id,
      baselineRunId: second.id,
    })
  })

  test('an Ink project that does not compile adds none of its parts to the library', async () => {
    const { call, scratch } = await testWorkbench()
    scratch.write('ink/main.ink', 'INCLUDE quay.ink\n// INCLUDE events/storm.ink\n-> nowhere')
    for (const knot of ['quay', 'events/storm', 'events/draft'])
      scratch.write(`ink/${knot}.ink`, '== a\n-> END')
    const source = { from: 'disk', paths: [scratch.path('ink')] }
    expect(await call('specs.open', { source })).toMatchObject([
      { entry: 'main.ink', outcome: { ok: false } },
    ])
    expect(await call('library.specs', {})).toEqual([])
  })

  test('a path, its folder, and the same files as bytes are one version', async () => {
    const { call, drop, scratch } = await testWorkbench()
    const run = await drop(writeDeck(scratch))
    expect((await drop(scratch.path('deck'))).id).toBe(run.id)
    const files = ['deck/input.yaml', 'deck/cards.csv'].map((path) => ({
      path,
      bytes: readFileSync(scratch.path(path)),
    }))
    expect(await call('specs.open', { source: { from: 'bytes', files } })).toMatchObject([
      { outcome: { value: { runId: run.id } } },
    ])
  })
})

describe('settings', () => {
  test('results and plays are the same with 1, 2 and 5 workers', async () => {
    const answers = []
    for (const workers of [1, 2, 5]) {
      const { call, scratch } = await testWorkbench({ workers })
      const orders = [{ kind: 'balance', choices: { seeds: 20_000, from: 15, to: 18 } }]
      const { id, result } = await call('runs.file', { path: writeDeck(scratch), orders })
      answers.push({
        result,
        plays: await call('plays.list', { runId: id, value: 17, filters: [], offset: 16_000, limit: 1000 }),
      })
    }
    expect(answers[0].plays.plays).toHaveLength(1000)
    expect(answers.slice(1)).toEqual([answers[0], answers[0]])
  })
})

describe('failures', () => {
  const FAULTS = {
    overflow: 'let x = 2; for (let i = 0; i < 60; i++) x *= 2',
    'division by zero': 'const x = 1 / (threat - 3)',
    'an index out of range': 'const x = [1, 2, 3][threat]',
    'an empty list': 'const xs = [1]; xs.pop(); xs.pop()',
    'a bad random bound': 'rand(3 - threat)',
    'an endless loop': 'while (true) {}',
    'endless recursion': 'dive(1)',
    'too much memory': 'const xs = []; while (true) xs.push(repeat(1, 100000))',
  }

  test('each fault names line, seed and value, stores nothing, and the next run works', async () => {
    const { call, drop, scratch } = await testWorkbench()
    for (const [fault, code] of Object.entries(FAULTS)) {
      const rules = `function dive(n) { return dive(n + 1) + 1 } if (threat === 3) { ${code} }\n  const hit`
      await expect(
        drop(scratch.write('duel.yaml', duel().replace('const hit', rules))),
        fault,
      ).rejects.toMatchObject({
        problems: [
          {
            line: 6,
            excerpt: expect.stringContaining(code),
            message: expect.stringContaining('seed 1 with threat = 3'),
          },
        ],
      })
    }
    expect(await call('library.specs', {})).toEqual([])
    expect((await drop(scratch.write('duel.yaml', duel()))).version.number).toBe(1)
  })

  test('cancel ends the job under way and one that waits, and the one after them runs', async () => {
    const { call, drop, nextEvent, scratch } = await testWorkbench()
    const drops = []
    for (const [at, spec] of [SLOW, SLOW, duel()].entries()) {
      const queued = nextEvent(({ jobs }) => jobs?.length === at + 1)
      drops.push(drop(scratch.write(`${at}/duel.yaml`, spec)).catch(({ problems }) => problems[0].code))
      await queued
    }
    const [underWay, waiting] = await call('jobs.list', {})
    for (const { id } of [waiting, underWay]) await call('jobs.cancel', { jobId: id })
    expect(await Promise.all(drops)).toMatchObject(['cancelled', 'cancelled', { kind: 'balance' }])
    expect(await call('jobs.list', {})).toEqual([])
  })

  test('a request is checked at the boundary', async () => {
    const { workbench } = await testWorkbench()
    expect(await workbench.request('constructor', {})).toMatchObject({
      problems: [{ code: 'unknown-method' }],
    })
    expect(await workbench.request('runs.get', { runId: 7 })).toMatchObject({
      problems: [{ code: 'bad-request' }],
    })
    expect(
      await workbench.request('specs.open', { source: { from: 'example', id: '../../package.json' } }),
    ).toMatchObject({
      problems: [{ code: 'outside-folder' }],
    })
  })
})

test('progress carries the curve as far as it is measured', async () => {
  const { call, drop, nextEvent, scratch } = await testWorkbench()
  const partway = nextEvent(({ jobs }) => jobs?.[0]?.progress?.curve?.table.values.length > 0)
  const dropped = drop(scratch.write('duel.yaml', SLOW.replace('50000', '100').replace('to: 12', 'to: 9000')))
  const [{ id, progress }] = (await partway).jobs
  expect(progress.curve.table.readings.won[0]).toBe(1000)
  expect(progress.permille).toBeLessThan(1000)
  await call('jobs.cancel', { jobId: id })
  await expect(dropped).rejects.toThrow('cancelled')
})

describe('consent', () => {
  test('a simulator runs only once its very command is allowed, and that is remembered for its file', async () => {
    const { call, drop, scratch } = await testWorkbench()
    const command = [process.execPath, 'sim.cjs']
    const spec = (args) =>
      JSON.stringify({ name: 'Own', params: { n: 1 }, simulator: { command: args }, scan: { seeds: 5 } })
    scratch.write(
      'sim.cjs',
      `require('readline').createInterface(process.stdin).on('line', () => console.log('{"won":true}'))`,
    )
    const path = scratch.write('own.json', spec(command))
    const open = (allowCommand) =>
      call('specs.open', { source: { from: 'disk', paths: [path] }, allowCommand })
    const refused = { problems: [{ code: 'command-needs-consent' }] }

    await expect(drop(path)).rejects.toMatchObject({ problems: [{ code: 'command-needs-consent', command }] })
    expect(await open(['something', 'else'])).toMatchObject([{ outcome: refused }])
    expect(await open(command)).toMatchObject([{ outcome: { ok: true } }])
    expect((await drop(path)).result.readings).toEqual({ won: [1000] })
    await expect(drop(scratch.write('own.json', spec([...command, '--more'])))).rejects.toMatchObject(refused)
    await expect(drop(scratch.write('copy.json', spec(command)))).rejects.toMatchObject(refused)
  })

  test('an Ink story reads above its folder only where the user allows, and a game never does', async () => {
    const { call, drop, scratch } = await testWorkbench()
    scratch.write('names.ink', 'VAR hero = "Ada"')
    const story = scratch.write('story/main.ink', 'INCLUDE ../names.ink\nHello {hero}.\n-> END')
    await expect(drop(story)).rejects.toMatchObject({
      problems: [{ code: 'outside-folder', root: scratch.root }],
    })
    const open = (path) => call('specs.open', { source: { from: 'disk', paths: [path], root: scratch.root } })
    expect(await open(story)).toMatchObject([{ outcome: { ok: true } }])

    scratch.write('cards.csv', 'id,damage\nstrike,6')
    const game = scratch.write('game/duel.yaml', duel({ extra: 'tables: { cards: ../cards.csv }' }))
    expect(await open(game)).toMatchObject([{ outcome: { problems: [{ code: 'outside-folder' }] } }])
  })
})
