import { createHash } from 'node:crypto'
import { parse as parseCsv } from 'csv-parse/sync'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { conformanceCase } from '../../../../test/support/app'
import { duel } from '../../../../test/support/specs'
import { scratchFolder, testWorkbench } from '../../../../test/support/workbench'
import { manifestChecksum } from '../../reports/bundle/manifest'

const HOSTILE = '<img src=x onerror=alert(1)>'

async function exportOf(...paths) {
  const { call, drop, scratch } = await testWorkbench()
  const runs = []
  if (paths.length > 0) for (const path of paths) runs.push(await drop(path))
  else
    for (const power of [6, 5])
      runs.push(await drop(scratch.write('duel.yaml', duel({ name: '决斗', power }))))
  await call('library.annotate', { item: { kind: 'run', id: runs[0].id }, label: 'first', note: HOSTILE })
  const { bytes } = await call('bundles.export', { runIds: runs.map(({ id }) => id), compare: true })
  return { runs, bytes, files: unzipSync(bytes) }
}

let duels
/** Two versions of a game are exported once for all tests. */
const exported = (...paths) => (paths.length > 0 ? exportOf(...paths) : (duels ??= exportOf()))

const pathOf = (files, ending) => Object.keys(files).find((path) => path.endsWith(ending))

/** As someone would who knows the format. */
function resealed(files) {
  const manifest = JSON.parse(strFromU8(files['manifest.json']))
  for (const path of Object.keys(files).filter((each) => each !== 'manifest.json')) {
    manifest.checksums[path] = createHash('sha256').update(files[path]).digest('hex')
  }
  return zipSync({
    ...files,
    'manifest.json': strToU8(JSON.stringify({ ...manifest, checksum: manifestChecksum(manifest) })),
  })
}

test.each([
  ['two versions of a game', []],
  [
    'a story and readings',
    [conformanceCase('story-loops', 'input.json'), conformanceCase('balance-readings', 'input.csv')],
  ],
])(
  '%s go into an empty store whole, verify there, and a second import adds nothing',
  async (_name, paths) => {
    const { runs, bytes } = await exported(...paths)
    const { call } = await testWorkbench()
    const runIds = runs.map(({ id }) => id)
    expect(await call('bundles.import', { name: 'a.zip', bytes })).toEqual({
      runIds,
      addedRuns: 2,
      addedVersions: 2,
      renumberedVersions: 0,
      comparedRunIds: runIds,
    })
    expect(await call('bundles.import', { name: 'a.zip', bytes })).toEqual({
      runIds,
      addedRuns: 0,
      addedVersions: 0,
      renumberedVersions: 0,
      comparedRunIds: runIds,
    })
    for (const { id, result, settings, findings, createdAt, version } of runs) {
      expect(await call('runs.get', { runId: id })).toMatchObject({
        result,
        settings,
        findings,
        createdAt,
        version: { number: version.number },
      })
      expect(await call('runs.verify', { runId: id })).toEqual({ matches: true, differences: [] })
    }
    expect(await call('runs.get', { runId: runIds[0] })).toMatchObject({ label: 'first', note: HOSTILE })
  },
)

test('a bundle holds the report, charts, tables, JSON and spec files', async () => {
  const { files, runs } = await exported()
  for (const ending of [
    'comparison/comparison.json',
    '/exponent.svg',
    '/readings.csv',
    '/run.json',
    '/duel.yaml',
  ]) {
    expect(pathOf(files, ending), ending).toBeDefined()
  }
  const report = strFromU8(files['report.html'])
  expect(report).toContain('<h1>决斗 v1 and v2</h1>')
  expect(report).toContain(runs[1].sentence)
  expect(report).not.toMatch(/<script|<img|<link/)
})

test('a cut-off, altered or foreign bundle is refused whole, with the reason', async () => {
  const { bytes, files } = await exported()
  const edited = (ending, from, to) => {
    const path = pathOf(files, ending)
    return { ...files, [path]: strToU8(strFromU8(files[path]).replace(from, to)) }
  }
  const without = (ending) =>
    Object.fromEntries(Object.entries(files).filter(([path]) => !path.endsWith(ending)))
  const cases = [
    [bytes.subarray(0, bytes.length - 30), 'cut off'],
    [strToU8('hello'), 'not a zip'],
    [zipSync(without('manifest.json')), 'not a Playgauge bundle'],
    [zipSync(without('plays.bin')), 'plays.bin is missing'],
    [
      zipSync(edited('run.json', '"seedCount": 200', '"seedCount": 900')),
      'run.json does not match its checksum',
    ],
    [zipSync(edited('manifest.json', '"label": ""', '"label": "x"')), 'manifest.json does not match'],
    [zipSync(edited('manifest.json', /"formatVersion": \d+/, '"formatVersion": 99')), 'newer Playgauge'],
    [zipSync({ ...files, 'extra.txt': strToU8('x') }), 'extra.txt is not in its manifest'],
    [resealed({ ...files, '../escape.txt': strToU8('x') }), 'leads outside'],
    [resealed(edited('duel.yaml', 'power: 6', 'power: 9')), 'not those of its version'],
    [resealed(edited('run.json', '"readingInfo"', '"other"')), 'run.json cannot be read'],
  ]
  const { call } = await testWorkbench()
  for (const [damaged, reason] of cases)
    await expect(call('bundles.import', { name: 'a.zip', bytes: damaged })).rejects.toThrow(reason)
  expect(await call('library.specs', {})).toEqual([])
})

test('a bundle that was unpacked and zipped again by another tool is still whole', async () => {
  const { files } = await exported()
  const repacked = Buffer.from(
    zipSync({
      ...Object.fromEntries(
        Object.entries(files).map(([path, bytes]) => [`包/${path}`.replaceAll('/', '\\'), bytes]),
      ),
      '包/Thumbs.db': strToU8('x'),
    }),
  )
  // Info-ZIP and macOS leave out the flag that says that a name is in UTF-8.
  for (let at = 0; at >= 0; at = repacked.indexOf('PK\x03\x04', at + 1)) repacked[at + 7] = 0
  const { call } = await testWorkbench()
  expect(await call('bundles.import', { name: 'a.zip', bytes: repacked })).toMatchObject({ addedRuns: 2 })
})

test('verify names a figure that was forged', async () => {
  const { files, runs } = await exported()
  const path = pathOf(files, `${runs[0].id}/run.json`)
  const run = JSON.parse(strFromU8(files[path]))
  run.result.readings.won[3] -= 1
  const { call } = await testWorkbench()
  await call('bundles.import', {
    name: 'a.zip',
    bytes: resealed({ ...files, [path]: strToU8(JSON.stringify(run)) }),
  })
  expect(await call('runs.verify', { runId: run.id })).toMatchObject({
    matches: false,
    differences: [{ path: 'result.readings.won.3' }],
  })
})

test('an imported simulator is not run, even by verify or replay, until it is allowed', async () => {
  const { call, scratch } = await testWorkbench()
  const script = `require('readline').createInterface(process.stdin).on('line', () => console.log('{"won":true}'))`
  const path = scratch.write(
    'own.json',
    JSON.stringify({
      name: 'Own',
      simulator: { command: [process.execPath, '-e', script] },
      scan: { seeds: 5 },
    }),
  )
  const { id } = await call('runs.file', {
    path,
    orders: [{ kind: 'balance', choices: {} }],
    allowCommand: true,
  })
  const { bytes } = await call('bundles.export', { runIds: [id], compare: false })
  const other = await testWorkbench()
  await other.call('bundles.import', { name: 'a.zip', bytes })
  await expect(other.call('runs.verify', { runId: id })).rejects.toMatchObject({
    problems: [{ code: 'command-needs-consent' }],
  })
  expect((await other.call('runs.verify', { runId: id, allowCommand: true })).matches).toBe(true)
  const play = { runId: id, value: 0, seed: 3 }
  await expect(other.call('plays.replay', play)).rejects.toMatchObject({ problems: [{ code: 'no-replay' }] })
  expect((await other.call('plays.replay', { ...play, allowCommand: true })).outputs).toEqual({ won: true })
})

test("users' names stay text in HTML, SVG and CSV", async () => {
  const scratch = scratchFolder()
  const story = {
    meta: { title: HOSTILE, start: HOSTILE },
    endings: [{ name: '=1+1' }, { name: HOSTILE }],
    beats: [{ id: HOSTILE, act: 1, tension: 3 }],
    dialogue: [
      {
        id: HOSTILE,
        choices: [
          { text: '=1+1', goto: '=1+1' },
          { text: HOSTILE, goto: '结局' },
        ],
      },
      { id: '=1+1', ending: '=1+1' },
      { id: '结局', ending: HOSTILE },
    ],
  }
  const { files } = await exported(scratch.write('story.json', JSON.stringify(story)))
  const textsOf = (extension) =>
    Object.keys(files)
      .filter((path) => path.endsWith(extension))
      .map((path) => Buffer.from(files[path]).toString())
  for (const extension of ['.html', '.svg']) {
    expect(textsOf(extension).join()).toContain('img src')
    expect(textsOf(extension).join()).not.toContain('<img')
  }
  expect(textsOf('.csv').every((text) => text.startsWith('\ufeff'))).toBe(true)
  const cells = textsOf('.csv').flatMap((text) => parseCsv(text, { bom: true }).flat())
  expect(cells).toEqual(expect.arrayContaining(["'=1+1", '结局', HOSTILE]))
  expect(cells.filter((cell) => cell.startsWith('='))).toEqual([])
})
