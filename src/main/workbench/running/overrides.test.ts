import { describe, expect, test } from 'vitest'
import { overrideKey } from '#shared/model/overrides'
import { presentRun } from '#shared/presentation/kinds/presenters'
import { overridePhrase } from '#shared/presentation/overrides'
import { duel } from '../../../../test/support/specs'
import { testWorkbench } from '../../../../test/support/workbench'
import { openStore } from '../../store/open-store'

const told = ({ overrides }) => overrides.map(overridePhrase)
const withScan = (more, options = {}) => duel(options).replace('scan: { ', `scan: { ${more}, `)

async function designer(text = duel(), options = {}) {
  const bench = await testWorkbench(options)
  const { call, drop, scratch } = bench
  const save = (next) => drop(scratch.write('duel.yaml', next))
  /** As a form does, which sends every setting of the run that it stands beside. */
  const submit = (run, changes) =>
    call('runs.start', {
      versionId: run.version.id,
      order: { kind: run.kind, choices: { ...run.settings, ...changes } },
      formOf: run.id,
    })
  const click = (run, choices, kind = 'balance') =>
    call('runs.start', { versionId: run.version.id, order: { kind, choices } })
  return { ...bench, save, submit, click, first: await save(text) }
}

describe('a run says how it differs from its file', () => {
  test('in how its windows are counted, where that changes the exponents', async () => {
    const { first, click } = await designer()
    const toldOf = async (choices) => told(await click(first, choices))
    expect(await toldOf({ window: first.settings.window })).toEqual([])
    expect(await toldOf({ step: 2 })).toHaveLength(1)
    expect(await toldOf({ step: 2, window: first.settings.window })).toContain('windows counted in units')
  })

  test('in every setting, and not in those that it only repeats', async () => {
    const { first, submit, call } = await designer()
    expect(first.overrides).toEqual([])
    expect((await submit(first, { fixed: { power: 6 } })).settings).toEqual(first.settings)
    for (const [changes, phrase] of [
      [{ fixed: { power: 3 } }, 'power = 3 instead of 6'],
      [{ to: 9 }, 'threat from 1 to 9 instead of from 1 to 12'],
      [{ step: 2 }, 'steps of 2 instead of 1'],
      [{ param: 'power', from: 2, to: 4 }, 'power from 2 to 4 instead of threat from 1 to 12'],
      [{ param: null }, 'a single point instead of threat from 1 to 12'],
      [{ seeds: 1500 }, '1,500 seeds instead of 200'],
      [{ seeds: [4, 9] }, 'seeds 4 and 9 instead of 200 seeds'],
      [{ threshold: 800 }, 'threshold 80% instead of 50%'],
      [{ tolerance: 3 }, 'tolerance 3 instead of 0'],
      [{ window: [1, 3] }, 'window 1–3 instead of 1–6'],
    ]) {
      const run = await submit(first, changes)
      expect(told(run)).toEqual([phrase])
      expect(presentRun(run).details[0]).toBe(`Differs from the file: ${phrase}.`)
      expect((await call('runs.release', { runId: run.id })).result).toEqual(first.result)
    }
  })

  test('a follow-up differs in what it holds, and keeps its question when that is released', async () => {
    const { first, click, call } = await designer()
    const tip = await click(first, { threshold: 800, to: 15, fixed: { power: 4 } }, 'tip')
    expect(told(tip)).toEqual(['power = 4 instead of 6'])
    expect(await call('runs.release', { runId: tip.id })).toMatchObject({
      overrides: [],
      settings: { ...tip.settings, fixed: {} },
    })
  })

  test("what the file's scan holds is the file's, and resetting it is an override", async () => {
    const { first, submit, save, call } = await designer(withScan('fixed: { power: 4 }'))
    expect(first.overrides).toEqual([])
    expect(await call('versions.game', { versionId: first.version.id })).toMatchObject({ held: { power: 4 } })
    expect(told(await submit(first, { fixed: { power: 6 } }))).toEqual(['power = 6 instead of 4'])
    expect((await save(withScan('fixed: { power: 4 }', { seeds: 9 }))).settings.fixed).toEqual({ power: 6 })
    expect((await save(withScan('fixed: { power: 4 }', { power: 7 }))).settings.fixed).toEqual({ power: 4 })
  })

  test('a story too', async () => {
    const story = (id) => `name: Tale\nendings: [{ name: End }]\ndialogue: [{ id: ${id}, ending: End }]\n`
    const { first, submit, save } = await designer(story('a'))
    await submit(first, { samples: 50 })
    expect(told(await save(story('b')))).toEqual(['samples 50 instead of 20,000'])
  })

  test('in the library, in a search and after an import', async () => {
    const { first, submit, call } = await designer()
    const { id, overrides } = await submit(first, { fixed: { power: 3 } })
    const { versions } = await call('library.versions', { specId: first.spec.id, limit: 1 })
    expect(versions[0].runs).toMatchObject([{ overrides }, { overrides: [] }])
    expect(await call('library.search', { text: id })).toMatchObject([{ run: { overrides } }])
    const file = await call('bundles.export', { runIds: [id], compare: false })
    const other = await testWorkbench()
    await other.call('bundles.import', { name: file.path, bytes: file.bytes })
    expect(await other.call('runs.get', { runId: id })).toMatchObject({ overrides })
  })

  test('and so does one that was stored without that, even if it was deleted at the time', async () => {
    const { first, submit, click, call, workbench, storeFile, scratch } = await designer()
    const deleted = await submit(first, { seeds: 77, fixed: { power: 3 } })
    await click(first, { fixed: { power: 2 } }, 'sensitivity')
    const runs = await call('runs.list', {})
    const item = { kind: 'run', id: deleted.id }
    await call('library.delete', { item })
    await workbench.close()
    const db = await openStore(storeFile)
    db.exec('UPDATE runs SET overrides = NULL')
    db.close()

    const later = await testWorkbench({ scratch })
    expect(await later.call('runs.list', {})).toEqual([runs[0], runs[2]])
    await later.call('library.restore', { item })
    expect(await later.call('runs.list', {})).toEqual(runs)
  })

  test('History shows the run of a version that holds nothing, if it has one', async () => {
    const { first, submit, save, call } = await designer()
    await submit(first, { fixed: { power: 3 } })
    await save(duel({ seeds: 9 }))
    const { points } = await call('library.history', { specId: first.spec.id, limit: 9 })
    expect(points.map(({ run }) => told(run))).toEqual([[], ['power = 3 instead of 6']])
  })
})

describe('the next version', () => {
  test('keeps what was chosen in a form, until the file changes it', async () => {
    const { first, submit, save } = await designer()
    await submit(first, { seeds: 77, to: 9 })
    expect((await save(duel({ power: 5 }))).settings).toMatchObject({ seeds: 77, to: 9 })
    expect((await save(duel({ seeds: 30 }))).settings).toMatchObject({ seeds: 30, to: 9 })
    expect((await save(duel({ power: 4 }))).settings).toMatchObject({ seeds: 200, to: 9 })
  })

  test.each([
    ['has another value', duel({ power: 7 })],
    ['is renamed', duel().replaceAll('power', 'might')],
    ['is held by the scan', withScan('fixed: { power: 5 }')],
    ['is swept', duel().replace('param: threat', 'param: power')],
  ])('lets go of a held parameter that %s, and of nothing else', async (_, text) => {
    const { first, submit, save } = await designer()
    await submit(first, { seeds: 77, fixed: { power: 3 } })
    expect(told(await save(text))).toEqual(['77 seeds instead of 200'])
  })

  test('lets go of a threshold that was for another reading', async () => {
    const { first, submit, save } = await designer()
    await submit(first, { threshold: 800 })
    expect((await save(duel({ extra: 'readings: { blow: mean(hit) }' }))).overrides).toEqual([])
  })

  test('takes nothing from a click, flags, a plan or a follow-up, and loses no choice to them', async () => {
    const { first, submit, click, save, call, drop, scratch } = await designer()
    await submit(first, { seeds: 77 })
    let edits = 0
    const edited = () => duel({ extra: `description: Edit ${++edits}` })
    const held = { fixed: { power: 3 }, to: 9 }
    const path = scratch.path('duel.yaml')
    const plan = { seedPool: [1, 2], slice: { param: 'threat', fixed: { power: 3 } } }
    for (const interlude of [
      () => click(first, held),
      async () => submit(await click(first, held, 'tip'), { fixed: { power: 2 } }),
      () =>
        call('runs.file', {
          path: scratch.write('duel.yaml', edited()),
          orders: [{ kind: 'balance', choices: held }],
        }),
      () => drop(path, scratch.write('plan.json', JSON.stringify(plan))),
    ]) {
      expect(told(await interlude()).join()).toContain('power =')
      expect(told(await save(edited()))).toEqual(['77 seeds instead of 200'])
    }
  })

  test('takes from a form only what was changed in it', async () => {
    const { first, submit, click, save } = await designer()
    const run = await submit(await click(first, { fixed: { power: 3 } }), { seeds: 77 })
    expect(run.overrides.map(overrideKey)).toEqual(['fixed.power', 'seeds'])
    expect(told(await save(duel({ name: 'Next' })))).toEqual(['77 seeds instead of 200'])
  })

  test('does not get back what was released, even by way of older text', async () => {
    const { first, submit, save, call } = await designer()
    await submit(first, { seeds: 77, fixed: { power: 3 } })
    const second = await save(duel({ name: 'Second' }))
    const released = await call('runs.release', { runId: second.id, keys: ['fixed.power'] })
    for (const run of [released, await save(duel()), await save(duel({ name: 'Third' }))])
      expect(told(run)).toEqual(['77 seeds instead of 200'])
  })

  test('does not get back a held value that Tune has put back to that of the file', async () => {
    const { first, submit, save, call } = await designer()
    await submit(first, { fixed: { power: 3 } })
    await call('editor.keep', { versionId: first.version.id, texts: [], scan: first.settings })
    expect((await save(duel({ seeds: 9 }))).overrides).toEqual([])
  })

  test.each([
    ['param: threat', 'param: thraet'],
    ['from: 1, to: 12', 'from: 12, to: 1'],
    ['to: 12', 'to: 99999'],
  ])('fails as a new game does if "%s" becomes "%s"', async (right, wrong) => {
    const { first, submit, call, scratch } = await designer()
    await submit(first, { from: 2, to: 9 })
    const source = { from: 'disk', paths: [scratch.write('duel.yaml', duel().replace(right, wrong))] }
    const [asNew] = await (await testWorkbench()).call('specs.open', { source })
    expect(asNew.outcome.problems).toMatchObject([{ line: 10 }])
    expect(await call('specs.open', { source })).toEqual([asNew])
    expect((await call('library.versions', { specId: first.spec.id, limit: 9 })).versions).toHaveLength(1)
  })
})

test('flags still mend a scan that cannot be made as it is written', async () => {
  const { call, scratch } = await testWorkbench()
  const path = scratch.write('duel.yaml', duel().replace('to: 12', 'to: 99999'))
  const run = await call('runs.file', { path, orders: [{ kind: 'balance', choices: { to: 5, seeds: 9 } }] })
  expect(told(run)).toEqual(['threat from 1 to 5', '9 seeds instead of 200'])
})
