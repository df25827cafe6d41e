import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { orderOf } from '#shared/model/run'
import { sentenceOf } from '#shared/presentation/kinds/presenters'
import { FORMAT_VERSION } from '../src/main/reports/bundle/manifest'
import { MIGRATIONS } from '../src/main/store/migrate'
import { runsWithUnknownOverrides } from '../src/main/store/overrides'
import { loadSqlite } from '../src/main/store/sqlite'
import { scratchFolder, testWorkbench } from './support/workbench'

const FIXTURES = join(import.meta.dirname, 'fixtures')
const FOLDERS = readdirSync(FIXTURES).filter((name) => name.startsWith('store-'))

test('the formats that this version writes have their fixture', () => {
  expect(FOLDERS).toContain(`store-${MIGRATIONS.length}-bundle-${FORMAT_VERSION}`)
})

describe.each(FOLDERS)('%s', (folder) => {
  const runs = JSON.parse(readFileSync(join(FIXTURES, folder, 'runs.json'), 'utf8'))
  const [second, first] = runs.filter(({ kind }) => kind === 'balance').slice(-2)

  async function expectWhole(call) {
    const listed = await call('runs.list', {})
    expect(listed).toHaveLength(runs.length)
    for (const { spec, version, ...facts } of runs) {
      // Whatever the release said, it is told in today's words.
      facts.sentence = sentenceOf(await call('runs.get', { runId: facts.id }))
      expect(listed.find(({ id }) => id === facts.id).sentence).toBe(facts.sentence)
      const numbered = { spec: { name: spec.name, hash: spec.hash }, version: { number: version.number } }
      expect(await call('runs.get', { runId: facts.id })).toMatchObject({ ...facts, ...numbered })
      expect(await call('runs.verify', { runId: facts.id })).toMatchObject({ matches: true, differences: [] })
    }
    const { html } = await call('bundles.report', { runIds: runs.map(({ id }) => id), compare: false })
    expect(html).toContain('第一版')
    const { sentence } = await call('compare.runs', { runIds: [first.id, second.id] })
    expect(sentence).toMatch(/^Wins are lower .* from 6 to 4/)
    const map = await call('runs.get', { runId: runs.findLast(({ kind }) => kind === 'phase-map').id })
    const again = await call('runs.start', { versionId: map.version.id, order: orderOf(map) })
    const [{ readings }] = (await call('compare.runs', { runIds: [map.id, again.id] })).differences
    expect(new Set(readings[map.settings.reading].verdicts)).toEqual(new Set(['identical']))
    const { spec } = await call('runs.get', { runId: second.id })
    const { points: history } = await call('library.history', { specId: spec.id, limit: 100 })
    expect(history.map(({ version }) => version.label)).toEqual(['', 'Blunter'])
  }

  test('the store opens whole', async () => {
    const scratch = scratchFolder()
    copyFileSync(join(FIXTURES, folder, 'store.db'), scratch.path('store.db'))
    const { call } = await testWorkbench({ scratch })
    await expectWhole(call)
    expect(await call('library.specs', {})).toContainEqual(
      expect.objectContaining({ baselineRunId: first.id }),
    )
  })

  test('the bundle imports whole', async () => {
    const { call } = await testWorkbench()
    await call('bundles.import', { path: join(FIXTURES, folder, 'bundle.zip') })
    await expectWhole(call)
  })
})

test('a store of format 1 is backed up, and its results gain the estimates that measuring again gives', async () => {
  const scratch = scratchFolder()
  copyFileSync(join(FIXTURES, 'store-1-bundle-1', 'store.db'), scratch.path('store.db'))
  const { call } = await testWorkbench({ scratch })
  expect(existsSync(scratch.path('store.db.format-1.backup'))).toBe(true)
  const { id } = (await call('runs.list', {})).find(({ kind }) => kind === 'balance')
  const old = await call('runs.get', { runId: id })
  const fresh = await call('runs.start', {
    versionId: old.version.id,
    order: { kind: 'balance', choices: {} },
  })
  const valuesOf = ({ result }) => Object.values(result.estimates).map((all) => all.map(({ value }) => value))
  expect([old.result.rounded, fresh.result.rounded]).toEqual([true, undefined])
  expect(valuesOf(old)).toEqual(valuesOf(fresh))
  expect(valuesOf(old).flat().every(Number.isInteger)).toBe(false)
  expect(old.result.distributions).toEqual(fresh.result.distributions)
  const { effect } = await call('compare.runs', { runIds: [old.id, fresh.id] })
  expect(effect).toBe('Every play comes out the same')
  const playsOf = (runId) => call('plays.list', { runId, value: 6, filters: [], offset: 0, limit: 100 })
  expect(await playsOf(old.id)).toEqual(await playsOf(fresh.id))
})

test('sentences that other code stored are worded again for lists, History and search, and only once', async () => {
  const scratch = scratchFolder()
  copyFileSync(join(FIXTURES, 'store-1-bundle-1', 'store.db'), scratch.path('store.db'))
  const Sqlite = await loadSqlite()
  async function openAfter(sql) {
    new Sqlite(scratch.path('store.db')).exec(sql).close()
    const { call, workbench } = await testWorkbench({ scratch })
    const listed = await call('runs.list', {})
    const run = await call('runs.get', { runId: listed.find(({ kind }) => kind === 'balance').id })
    const hits = await call('library.search', { text: run.sentence })
    const history = await call('library.history', { specId: run.spec.id, limit: 100 })
    await workbench.close()
    return { run, hits, stale: JSON.stringify([listed, history]).includes('Stale') }
  }
  for (const sql of [
    "UPDATE runs SET sentence = 'Stale'",
    "UPDATE runs SET sentence = 'Stale', wording = 'a'",
  ]) {
    const { run, hits, stale } = await openAfter(sql)
    expect([run.sentence, stale]).toEqual([sentenceOf(run), false])
    expect(hits.map((hit) => hit.run.id)).toContain(run.id)
  }
  const { run, stale } = await openAfter("UPDATE runs SET sentence = 'Stale'")
  expect([run.sentence, stale]).toEqual([sentenceOf(run), true])
  const damaged =
    "UPDATE runs SET wording = 'a'; UPDATE results SET result = '{' WHERE run_serial IN (SELECT serial FROM runs WHERE kind = 'story')"
  expect((await openAfter(damaged)).hits).not.toEqual([])
})

// Two stories, run by the first release with --max-states and --max-steps set low.
test.each(['db', 'zip'])(
  'findings in a %s that named a flag name a setting instead, and still verify',
  async (kind) => {
    const [scratch, path] = [scratchFolder(), join(FIXTURES, `findings-with-flags.${kind}`)]
    if (kind === 'db') copyFileSync(path, scratch.path('store.db'))
    const { call } = await testWorkbench({ scratch })
    if (kind === 'zip') await call('bundles.import', { path })
    const runs = await call('runs.list', {})
    const findings = Object.fromEntries(runs.flatMap((run) => run.findings).map((each) => [each.code, each]))
    expect(findings).toMatchObject({
      'search-cut-off': {
        message: expect.stringMatching(/100 states.* 50 playthroughs/),
        settings: ['maxStates'],
      },
      'count-cut-off': { severity: 'info', file: 'bell-road.yaml', settings: ['maxStates'] },
      'often-unfinished': { message: expect.stringMatching(/^60% .* 10 choices/), settings: ['maxSteps'] },
    })
    for (const { id } of runs) {
      expect(JSON.stringify(await call('runs.get', { runId: id }))).not.toContain('--max')
      expect(await call('runs.verify', { runId: id })).toMatchObject({ matches: true, differences: [] })
    }
  },
)

test('the overrides of an older run stay unknown for as long as its version cannot be read', async () => {
  const scratch = scratchFolder()
  copyFileSync(join(FIXTURES, 'store-1-bundle-1', 'store.db'), scratch.path('store.db'))
  const Sqlite = await loadSqlite()
  async function unknownAfter(sql) {
    new Sqlite(scratch.path('store.db')).exec(sql).close()
    await (await testWorkbench({ scratch })).workbench.close()
    const db = new Sqlite(scratch.path('store.db'))
    const unknown = runsWithUnknownOverrides(db)
    db.close()
    return unknown
  }
  const unreadable = await unknownAfter("UPDATE versions SET entry = 'no-' || entry WHERE id = 2")
  expect(new Set(unreadable.map(({ versionId }) => versionId))).toEqual(new Set([2]))
  expect(await unknownAfter('UPDATE versions SET entry = substr(entry, 4) WHERE id = 2')).toEqual([])
})
