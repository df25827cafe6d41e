// Usage: node bench/run.js [ROW...] [--rounds N]. Prints a Markdown table. Fails only if answers disagree.
import { spawnSync } from 'node:child_process'
import { availableParallelism, cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { displayWrapper, hosts } from '../e2e/support/find-hosts.js'
import { bundles } from './rows/bundles.js'
import { interrupts } from './rows/interrupts.js'
import { largeStore } from './rows/large-store.js'
import { longRun } from './rows/long-run.js'
import { distinct, wide } from './rows/many-values.js'
import { players } from './rows/players.js'
import { caravan, deck, growth, script, startup } from './rows/scans.js'
import { slider } from './rows/slider.js'
import { solve } from './rows/solve.js'
import { harbour, intercept, town, tsiolkov } from './rows/stories.js'
import { printHeading, printSkipped } from './support/figures.js'

const OF_COMMANDS = {
  deck,
  script,
  players,
  growth,
  distinct: (rounds) => distinct(rounds, 'script'),
  'distinct-rules': (rounds) => distinct(rounds, 'rules'),
  wide: (rounds) => wide(rounds, 'script'),
  'wide-rules': (rounds) => wide(rounds, 'rules'),
  caravan,
  startup,
  solve,
  harbour,
  town,
  intercept,
  tsiolkov,
  bundles,
  interrupts,
}
const OF_THE_WINDOW = { store: largeStore, window: longRun, slider }
const ROWS = { ...OF_COMMANDS, ...OF_THE_WINDOW }

const options = { rounds: { type: 'string', default: '3' } }
const { values, positionals } = parseArgs({ options, allowPositionals: true })
const names = positionals.length > 0 ? positionals : Object.keys(ROWS)
const unknown = names.find((name) => !Object.hasOwn(ROWS, name))
if (unknown) throw new Error(`There is no row "${unknown}". Choose from ${Object.keys(ROWS).join(', ')}.`)

if (displayWrapper.length > 0) {
  const [program, ...args] = [...displayWrapper, ...process.argv]
  process.exit(spawnSync(program, args, { stdio: 'inherit' }).status ?? 1)
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`)
printHeading()
for (const name of names) {
  if (name in OF_THE_WINDOW && !hosts.electron) printSkipped(name, 'Electron is not installed')
  else await ROWS[name](Number(values.rounds))
}
