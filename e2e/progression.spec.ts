import { expect, test } from './support/fixtures'
import { ask, button, chart, heading, HOSTILE, readChart, showTab } from './support/steps'

const CLIMB = `name: Climb
params:
  persona: { value: keen, options: [casual, keen] }
tables:
  quests: [{ id: errand, xp: 1 }, { id: hunt, xp: 4 }, { id: "${HOSTILE}", xp: 20 }]
script: |
  const done = []
  let xp = 0, arrival = null
  for (let day = 1; day <= 10; day++) {
    if (chance(persona === "keen" ? 0.9 : 0.4)) done.push(pick(quests))
    xp = sum(done.map((quest) => quest.xp))
    if (xp >= 30) arrival ??= day
    track("day", day)
    track("xp", xp)
  }
  return { arrival, xp, done: done.map((quest) => quest.id) }
readings: { days: median(arrival), xp: mean(xp) }
scan: { param: persona, seeds: 300 }
`

test('follows personas by day, and ranks the rows of a table', async ({ app }) => {
  const { page } = app
  await app.drop(app.files.write('climb.yaml', CLIMB))

  await test.step('progression', async () => {
    await showTab(page, 'Result', 'Progression')
    await expect(page.getByRole('row', { name: /^casual/ }).first()).toContainText(/[45]\d(\.\d)?%/)
    const bands = chart(page, 'xp by day')
    await readChart(bands, 9)
    await expect(bands).toContainText(/day 10\s*casual\s*\d+ \(\d+ to \d+\)\s*keen/)
    await button(page, 'Log').click()
    await expect(bands.locator('svg')).toContainText('xp (log scale)')
    await app.expectAccessible()
  })

  await test.step('impact', async () => {
    await ask(page, 'Which card')
    await page.getByLabel('Reading').selectOption('xp')
    await button(page, 'Rank the rows').click()
    await expect(heading(page, `${HOSTILE} matters most: without it, xp falls by`)).toBeVisible()
    await expect(page.getByRole('columnheader', { name: /correlation/ })).toBeVisible()
    await expect(page.getByRole('main').locator('img')).toHaveCount(0)
    await app.expectAccessible()
  })

  await test.step('a sensitivity of one row', async () => {
    await ask(page, 'Which number')
    await page.getByLabel('Reading').selectOption('xp')
    await page.getByLabel('Numbers to nudge').selectOption('quests.hunt')
    await button(page, 'Rank them').click()
    await expect(heading(page, /^quests.hunt.xp matters most/)).toBeVisible()
  })
})
