import { copyFileSync, rmSync } from 'node:fs'
import { printInterrupts } from '../support/interrupts.js'
import { DECK, inRepository, inScratch, playgauge } from '../support/product.js'
import { execute, removeStore, STORE } from '../support/timing.js'
import { noiseSpec } from './bundles.js'
import { distinctSpec, wideSpec } from './many-values.js'
import { CINDER } from './players.js'

const { default: Sqlite } = await (parseInt(process.versions.node) < 22
  ? import('better-sqlite3-node20')
  : import('better-sqlite3'))

const MOMENTS = [0.2, 0.45, 0.7, 0.9]
/** These would go on for much longer, in the phase that they are in by then. */
const FIRST_SECONDS = 3

/** Every command but those of the rows for growth, each on work that keeps it busy for a few seconds. */
export async function interrupts() {
  const store = (...args) => JSON.parse(execute(playgauge(STORE, ...args))).id
  const [wide, distinct] = [wideSpec('rules'), distinctSpec('rules')]
  removeStore()
  const [long, shorter] = [1000, 990].map((to) => store('run', wide, '--to', to))
  const [many, fewer] = [2e6, 1.9e6].map((seeds) => store('run', distinct, '--seeds', seeds))
  const zip = inScratch('interrupted.zip')
  const atLength = {
    'run of a story': ['run', inRepository('test/conformance/story-harbour/input.json')],
    'run with --out': ['run', wide, '--to', 100, '--out', inScratch('out')],
    map: ['map', DECK, '--by', 'playerHp', '--by-from', 30, '--by-to', 49, '--seeds', 1000],
    tip: ['tip', DECK, '--seeds', 50_000, '--max-seeds', 200_000],
    sensitivity: ['sensitivity', DECK, '--seeds', 30_000],
    impact: ['impact', DECK, '--seeds', 100_000],
    solve: ['solve', inRepository('bench/workloads/two-goals.yaml'), '--vary', 'trollHp,trollPower'],
    'compare of long scans': ['compare', long, shorter],
    'compare of many plays': ['compare', many, fewer],
    verify: ['verify', long],
    'export of a long scan': ['export', long, '--out', zip],
  }
  for (const [work, args] of Object.entries(atLength)) await timeAndInterrupt(work, args)
  await timeAndInterrupt('show of a very long scan', ['show', store('run', wide, '--to', 10_000)])
  await timeAndInterrupt('import of a long scan', ['import', zip], removeStore)
  const training = playgauge(STORE, 'run', CINDER)
  await printInterrupts('run with training', training, FIRST_SECONDS, { moments: MOMENTS })

  removeStore()
  for (const seeds of [1e6, 1e6, 1000]) store('run', noiseSpec(), '--seeds', seeds)
  const large = inScratch('large.db')
  copyFileSync(STORE, large)
  const largeStore = (sql) => () => {
    removeStore()
    rmSync(`${STORE}.format-8.backup`, { force: true })
    copyFileSync(large, STORE)
    new Sqlite(STORE).exec(sql).close()
  }
  await timeAndInterrupt('dropping 160 MB of plays', ['space', '--drop-plays'], largeStore(''))
  const deleted = largeStore("UPDATE runs SET deleted_at = strftime('%FT%TZ') WHERE serial = 3")
  await timeAndInterrupt('erasing in a store of 160 MB', ['space', '--erase-deleted'], deleted)
  const older = largeStore('DROP TABLE result_lists; PRAGMA user_version = 8')
  await timeAndInterrupt('upgrading a store of 160 MB', ['runs'], older)
}

async function timeAndInterrupt(work, args, prepare) {
  const command = playgauge(STORE, ...args)
  prepare?.()
  const startedAt = performance.now()
  execute(command)
  await printInterrupts(work, command, (performance.now() - startedAt) / 1000, { prepare, moments: MOMENTS })
}
