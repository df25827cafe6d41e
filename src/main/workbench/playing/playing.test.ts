import { expect, test } from 'vitest'
import { runCommand } from '../../../../test/support/command'
import { scratchFolder, testWorkbench } from '../../../../test/support/workbench'

const STORY = `// playgauge check: hall cannot be reached with gold == 5
VAR gold = 0
* [Wait]
* [Steal]
  ~ gold = 5
- -> hall
=== hall
You have {gold}.
-> END`

test('answers with a route that plays, or a proof, and refuses what the story lacks', async () => {
  const { call, drop, scratch } = await testWorkbench()
  const { id: runId, result } = await drop(scratch.write('hall.ink', STORY))
  const ask = (node, variable, value) =>
    call('story.ask', { runId, node, tests: [{ variable, op: '==', value }] })

  const { route } = await ask('hall', 'gold', 5)
  const { turns } = await call('story.play', { runId, start: { route } })
  expect(turns[1]).toMatchObject({ choice: { text: 'Steal' }, changes: [[0, 5]] })
  expect(await ask('hall', 'gold', 4)).toEqual({ verdict: 'never', proof: 'search' })
  expect((await ask(result.outline.start, 'gold', 0)).verdict).not.toBe('never')

  await expect(ask('attic', 'gold', 5)).rejects.toThrow('no node "attic"')
  await expect(ask('hall', 'silver', 5)).rejects.toThrow('no variable "silver"')
  for (const start of [{ route: [7] }, { witness: 7 }, { choices: ['none'], code: 'stuck' }])
    await expect(call('story.play', { runId, start })).rejects.toThrow('cannot be played by this route')
})

test('the command prints the route that fails a check', async () => {
  const scratch = scratchFolder()
  const { stdout } = await runCommand(scratch.path('store.db'), ['run', scratch.write('hall.ink', STORY)])
  expect(stdout).toMatch(/^fail: hall cannot be reached.*\n {2}Route: Steal$/m)
})

test('a question is a job, which can be cancelled', async () => {
  const { call, drop, scratch, nextEvent } = await testWorkbench()
  const { id: runId } = await drop(scratch.write('hall.ink', STORY))
  const question = { runId, node: 'hall', tests: [] }
  const queued = nextEvent(({ type, jobs }) => type === 'jobs' && jobs.length > 0)
  const asked = call('story.ask', question).catch((error) => error)
  await call('jobs.cancel', { jobId: (await queued).jobs[0].id })
  expect((await asked).problems).toMatchObject([{ code: 'cancelled' }])
  expect((await call('story.ask', question)).verdict).toBe('reached')
})
