import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runCommand } from './support/command'
import { scratchFolder, testWorkbench } from './support/workbench'

const game = ({ aim = '90%', goal = '55 to 65%' } = {}) => `name: Archer
params:
  aim: { value: ${aim}, min: 10%, max: 90%, step: 10% } # the chance to hit
tables: { bows: bows.csv }
script: |
  return { hit: chance(aim), reach: 2 * bows.short.range }
readings: { hits: rate(hit), reach: mean(reach) }
scan: { seeds: 1000 }
checks:
  - hits is ${goal}
  - reach is 4.8 to 5.2
`
const bows = (range) => `id,range\r\nshort,${range}\r\nlong,4.0\r\n`
const VARY = ['--vary', 'aim,bows.short.range=1..3:0.5']

function folderWith(text) {
  const scratch = scratchFolder()
  scratch.write('bows.csv', bows('1.5'))
  const path = scratch.write('archer.yaml', text)
  const playgauge = (...args) => runCommand(scratch.path('store.db'), [...args, '--json'])
  return { scratch, path, playgauge }
}

test('--apply writes the answer as a version that passes, and the solve can be verified and shared', async () => {
  const { scratch, path, playgauge } = folderWith(game())
  const { status, json } = await playgauge('solve', path, ...VARY, '--apply', '--out', scratch.path('out'))

  expect([status, json.result.found]).toEqual([0, true])
  expect(readFileSync(path, 'utf8')).toBe(game({ aim: '60%' }))
  expect(readFileSync(scratch.path('bows.csv'), 'utf8')).toBe(bows('2.5'))
  expect(json.applied).toMatchObject({
    files: ['archer.yaml', 'bows.csv'],
    run: { version: { number: 2 }, checks: [{ status: 'pass' }, { status: 'pass' }] },
  })
  expect(readdirSync(scratch.path('out'))).toEqual(
    expect.arrayContaining(['solve.json', 'solve-checks.csv', 'solve-region.csv', 'solve-region.svg']),
  )

  const [bundle, other] = [scratch.path('solve.zip'), scratch.path('other.db')]
  await playgauge('export', json.id, '--out', bundle)
  await runCommand(other, ['import', bundle])
  expect((await runCommand(other, ['verify', json.id, '--workers', '1', '--json'])).json.matches).toBe(true)
})

test('a miss exits with 1, and is not applied', async () => {
  const text = game({ goal: 'over 97%' })
  const { path, playgauge } = folderWith(text)
  const { status, json } = await playgauge('solve', path, ...VARY, '--apply')
  expect([status, json.result.found, json.applied]).toEqual([1, false, null])
  expect(readFileSync(path, 'utf8')).toBe(text)
})

test('tells of its progress, and stores nothing if it is cancelled', async () => {
  const { path } = folderWith(game())
  const { call, workbench } = await testWorkbench()
  workbench.onEvent((event) => {
    const [job] = event.type === 'jobs' ? event.jobs : []
    if (job?.progress?.phase === 'Exploring') void call('jobs.cancel', { jobId: job.id })
  })
  const orders = [{ kind: 'solve', choices: { vary: [{ param: 'aim' }, { param: 'bows.short.range' }] } }]
  await expect(call('runs.file', { path, orders })).rejects.toMatchObject({
    problems: [{ code: 'cancelled' }],
  })
  expect(await call('runs.list', {})).toEqual([])
})
