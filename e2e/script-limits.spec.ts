import { digitsOf, expectedDigits, scriptFixture, scriptSpec } from '../test/support/scripts'
import { expect, test } from './support/fixtures'
import { problems } from './support/steps'

test('carries on after scripts that run away, and gives the digits that Node gives', async ({ app }) => {
  test.slow()
  const { page } = app
  for (const [name, line, words] of [
    ['spins', 'for (;;) {}', 'loop turns'],
    ['recurses', 'const f = () => f() + 1; f()', 'nested calls'],
    ['hoards', 'for (const all = []; ; ) all.push(Array(1e6).fill(0.5))', 'MB of memory'],
    ['crashes', '"ab".repeat(1e8).split("")', 'MB of memory'],
    ['backtracks', '/(a+)+b/.test("a".repeat(99))', 'ran out of time'],
  ]) {
    await app.drop(app.files.write(`${name}.yaml`, scriptSpec(`${line}\nreturn { won: true }`)))
    await expect(problems(page)).toContainText(`${name}.yaml:4`, { timeout: 90_000 })
    await expect(problems(page)).toContainText(words)
  }

  const { result } = await page.evaluate(async (path) => {
    const call = async (name, input) => (await window.playgauge.request(name, input)).value
    const [{ outcome }] = await call('specs.open', { source: { from: 'disk', paths: [path] } })
    return call('runs.get', { runId: outcome.value.runId })
  }, scriptFixture('digits.yaml'))
  expect(digitsOf(result)).toEqual(expectedDigits())
})
