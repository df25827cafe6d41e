import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { delimiter, dirname, extname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { REPOSITORY } from '../support/app'
import { Scratch } from '../support/scratch'
import { digitsOf, expectedDigits, scriptFixture } from '../support/scripts'

/** OTHER_NODE is the path of a second Node to install with. */
const NODES = [process.execPath, process.env.OTHER_NODE].filter(Boolean)

const scratch = new Scratch()
const sources = {}

const run = async (program, args, options) => (await promisify(execFile)(program, args, options)).stdout

function environmentOf(node: string) {
  return {
    ...process.env,
    PATH: [dirname(node), process.env.PATH].join(delimiter),
    PLAYGAUGE_STORE: 'store.db',
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    // No compiler: Node 22 needs none, and Node 20 is lent the SQLite that this checkout has built.
    CC: 'false',
    CXX: 'false',
    npm_config_better_sqlite3_local_prebuilds: scratch.path('prebuilds'),
  }
}

async function lendSqlite() {
  const built = join(REPOSITORY, 'node_modules/better-sqlite3-node20')
  const binary = 'build/Release/better_sqlite3.node'
  if (!existsSync(join(built, binary))) return
  const { version } = JSON.parse(readFileSync(join(built, 'package.json'), 'utf8'))
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}`
  mkdirSync(scratch.path('prebuilds'))
  await run('tar', ['-czf', scratch.path(`prebuilds/${name}.tar.gz`), '-C', built, binary])
}

/** Of the files as they are now, committed or not. */
async function makeRepository() {
  const cwd = scratch.path('repository')
  const listed = await run('git', ['ls-files', '-z', '-co', '--exclude-standard'], { cwd: REPOSITORY })
  for (const file of listed.split('\0').filter((name) => name && existsSync(join(REPOSITORY, name))))
    cpSync(join(REPOSITORY, file), join(cwd, file))
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid']
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']])
    await run('git', args, { cwd })
  return `git+${pathToFileURL(cwd)}`
}

beforeAll(async () => {
  await lendSqlite()
  sources['a git URL'] = await makeRepository()
  const packed = await run('npm', ['pack', '--silent', '--pack-destination', scratch.root], {
    cwd: REPOSITORY,
  })
  sources['a tarball'] = scratch.path(packed.trim().split('\n').at(-1))
})

afterAll(() => scratch.remove())

const INSTALLS = ['a git URL', 'a tarball'].flatMap((source) => NODES.map((node) => ({ source, node })))

test.concurrent.for(INSTALLS)(
  'installs from $source with $node',
  async ({ source, node }, { onTestFinished }) => {
    const cwd = dirname(scratch.write(`${NODES.indexOf(node)} ${source}/package.json`, '{}'))
    const options = { cwd, env: environmentOf(node) }
    expect(await run('node', ['-v'], options)).toBe(await run(node, ['-v']))
    await run('npm', ['install', sources[source]], options)
    const playgauge = join(cwd, 'node_modules/.bin/playgauge')

    const deck = 'node_modules/playgauge/resources/examples/balance/deck-builder/deck-builder.yaml'
    const { id, sentence } = JSON.parse(await run(playgauge, ['run', deck, '--json'], options))
    expect(sentence).toMatch(/^Wins collapse between/)
    await run(playgauge, ['export', id, '--out', 'report.zip'], options)

    const { result } = JSON.parse(
      await run(playgauge, ['run', scriptFixture('digits.yaml'), '--json'], options),
    )
    expect(digitsOf(result)).toEqual(expectedDigits())

    const server = spawn(playgauge, ['--browser', '--no-open', '--json'], options)
    onTestFinished(() => void server.kill())
    const { address } = JSON.parse((await once(createInterface(server.stdout), 'line'))[0])
    const [, script] = /src="\.\/(.+?)"/.exec(await (await fetch(address)).text())
    expect((await fetch(address + script)).status).toBe(200)

    const call = async (name, input) =>
      (await (await fetch(`${address}call/${name}`, { method: 'POST', body: JSON.stringify(input) })).json())
        .value
    const examples = await call('library.examples', {})
    expect(examples.length).toBeGreaterThan(10)
    const oneOfEachFormat = new Map(examples.map(({ id }) => [extname(id), id]))
    for (const id of oneOfEachFormat.values()) {
      const [{ outcome }] = await call('specs.open', { source: { from: 'example', id }, allowCommand: true })
      expect(outcome, id).toMatchObject({ ok: true })
    }
  },
)
