import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runCommand, signalledAt, startCommand } from './support/command'
import { scratchFolder } from './support/workbench'

/** Some 13 MB of plays that hardly compress, so that its zip comes in several pieces. */
const NOISE = `name: Noise
params: { n: 1 }
rules: 'return { a: rand(60000), b: rand(60000), c: rand(60000), d: rand(60000) }'
scan: { param: n, from: 1, to: 4, seeds: 400000 }`

test.skipIf(process.platform === 'win32')(
  'a large bundle goes through whole, and an export or import that is stopped leaves nothing',
  async () => {
    const [home, sent, away] = [scratchFolder(), scratchFolder(), scratchFolder()]
    const [store, other, bundle] = [home.path('store.db'), away.path('store.db'), sent.path('noise.zip')]
    const { id } = (await runCommand(store, ['run', home.write('noise.yaml', NOISE), '--json'])).json
    const exporting = () => startCommand(store, ['export', id, '--out', bundle, '--json'])

    expect((await signalledAt(sent.root, /part$/, 'SIGINT', exporting())).status).toBe(130)
    expect(readdirSync(sent.root)).toEqual([])
    await signalledAt(sent.root, /part$/, 'SIGKILL', exporting())
    expect(readdirSync(sent.root)).toEqual([expect.stringMatching(/part$/)])
    await runCommand(store, ['runs'])
    expect([readdirSync(sent.root), readdirSync(home.root)]).toEqual([[], ['noise.yaml', 'store.db']])

    expect((await exporting().ended).json.bytes).toBeGreaterThan(12e6)
    await runCommand(other, ['runs'])
    const { status } = await signalledAt(away.root, /wal$/, 'SIGINT', startCommand(other, ['import', bundle]))
    expect(status).toBe(130)
    expect((await runCommand(other, ['import', bundle, '--json'])).json.addedRuns).toBe(1)
    expect((await runCommand(other, ['verify', id, '--json'])).json.matches).toBe(true)
  },
  120_000,
)
