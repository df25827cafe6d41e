import { expect, test } from 'vitest'
import { unwrap } from '#shared/model/problem'
import { SUBJECT_OF } from '#shared/model/run'
import { example } from './support/app'
import { pictureOf } from './support/example-picture'
import { testWorkbench } from './support/workbench'

// After a change to an example, `npx vitest run test/gallery.test.ts -u` draws its picture again.
test('every example in the gallery runs, as it is listed and as its card pictures it', async () => {
  const { call } = await testWorkbench({ workers: 2 })
  const examples = await call('library.examples', {})
  expect(examples.length).toBeGreaterThan(10)
  const lines = []
  for (const { id, name, kind } of examples) {
    const [{ outcome }] = await call('specs.open', { source: { from: 'example', id }, allowCommand: true })
    const run = await call('runs.get', { runId: unwrap(outcome).runId })
    expect(SUBJECT_OF[run.kind]).toBe(kind)
    expect(run.spec.name).toContain(name.split(',')[0])
    if (run.result.players) expect(run.checks.filter(({ status }) => status !== 'pass')).toEqual([])
    lines.push(`  ${JSON.stringify(id)}: ${JSON.stringify(pictureOf(run))}`)
  }
  await expect(`{\n${lines.join(',\n')}\n}\n`).toMatchFileSnapshot(example('pictures.json'))
}, 600_000)
