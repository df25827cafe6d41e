import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { onPath } from '../../e2e/support/find-hosts.js'
import { REPOSITORY } from '../support/app'
import { Scratch } from '../support/scratch'
import { digitsOf, expectedDigits, scriptFixture } from '../support/scripts'

/** OTHER_NODE is the path of a second Node to install with. */
const NODES = [process.execPath, process.env.OTHER_NODE].filter(Boolean)
const GIT_AND_ITS_TOOLS = ['git', 'sh', 'basename', 'sed', 'uname']

const scratch = new Scratch()
let repository, tarball

const run = async (program, args, options) => (await promisify(execFile)(program, args, options)).stdout

/** A new project's folder, on a computer that has Node, its npm and git, but no Python, make or compiler. */
async function computerWith(node: string, name: string) {
  const home = scratch.path(`${name} ${NODES.indexOf(node)}`)
  const [cwd, bin] = ['project', 'bin'].map((folder) => join(home, folder))
  for (const folder of [cwd, bin]) mkdirSync(folder, { recursive: true })
  const npm = [join(dirname(node), 'npm'), onPath('npm')].find(existsSync)
  symlinkSync(node, join(bin, 'node'))
  for (const path of [npm, ...GIT_AND_ITS_TOOLS.map((tool) => onPath(tool))])
    symlinkSync(path, join(bin, basename(path)))
  const isNode20 = (await run(node, ['-v'])).startsWith('v20.')
  const env = {
    ...process.env,
    PATH: bin,
    PLAYGAUGE_STORE: 'store.db',
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    // In place of its download, Node 20 is lent the SQLite that this checkout has. Later ones must do without it.
    ...(isNode20
      ? { npm_config_better_sqlite3_local_prebuilds: scratch.path('prebuilds') }
      : { npm_config_build_from_source: 'true' }),
  }
  return { cwd, env }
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
  return cwd
}

beforeAll(async () => {
  await lendSqlite()
  repository = await makeRepository()
  const packed = await run('npm', ['pack', '--silent', '--pack-destination', scratch.root], {
    cwd: REPOSITORY,
  })
  tarball = scratch.path(packed.trim().split('\n').at(-1))
})

afterAll(() => scratch.remove())

// These two each install every development dependency and build, so they take one Node each.
test.concurrent(`installs in a checkout with ${NODES.at(-1)}`, async ({ onTestFinished }) => {
  const options = await computerWith(NODES.at(-1), 'checkout')
  await run('git', ['clone', repository, '.'], options)
  await run('npm', ['ci'], options)
  const playgauge = join(options.cwd, 'out/main/cli.cjs')
  chmodSync(playgauge, 0o755)
  await expectItToWork(playgauge, options, onTestFinished)
})

test.concurrent(`installs from a git URL with ${NODES[0]}`, async ({ onTestFinished }) => {
  const options = await computerWith(NODES[0], 'git')
  const playgauge = await addToProject(options, `git+${pathToFileURL(repository)}`, '--allow-git=root')
  await expectItToWork(playgauge, options, onTestFinished)
})

test.concurrent.for(NODES)(
  "installs from a tarball, and again from the project's lockfile, with %s",
  async (node, { onTestFinished }) => {
    const options = await computerWith(node, 'tarball')
    const playgauge = await addToProject(options, tarball)
    await run('npm', ['ci'], options)
    await expectItToWork(playgauge, options, onTestFinished)
  },
)

async function addToProject(options, ...words) {
  writeFileSync(join(options.cwd, 'package.json'), '{}')
  await run('npm', ['install', ...words], options)
  return join(options.cwd, 'node_modules/.bin/playgauge')
}

async function expectItToWork(playgauge, options, onTestFinished) {
  const craps = join(dirname(realpathSync(playgauge)), '../../resources/examples/balance/craps/craps.yaml')
  const { id, sentence } = JSON.parse(await run(playgauge, ['run', craps, '--json'], options))
  expect(sentence).toMatch(/climbs to 50% between/)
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
}
