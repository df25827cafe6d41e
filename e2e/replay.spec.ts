import { example } from '../test/support/app'
import { expect, test } from './support/fixtures'
import { button, chart, duel, heading, HOSTILE, markedLine, readChart, showTab } from './support/steps'

test('leads from a point on the curve to its plays, their logs and their tracked series', async ({ app }) => {
  const { page } = app
  await app.drop(app.files.write('duel.yaml', duel({ name: HOSTILE })))
  await readChart(chart(page, 'win by armour'), 2)
  await page.keyboard.press('Enter')
  const plays = page.getByRole('table', { name: 'Plays at armour 7' })
  await expect(page.getByText('200 plays', { exact: true })).toBeVisible()

  await test.step('a filter leaves the plays that were lost', async () => {
    await page.getByLabel('Filter by an output').selectOption('won')
    await expect(page.getByText(/^\d+ of 200 plays$/)).toBeVisible()
    await expect(plays.getByRole('cell', { name: 'true' })).toHaveCount(0)
  })

  await test.step('a replay agrees with its stored play, and leads to the rule that logged', async () => {
    const rows = plays.getByRole('row')
    await rows.nth(1).getByRole('button').press('ArrowDown')
    await page.keyboard.press('Enter')
    const [seed, , blow] = await rows.nth(2).getByRole('cell').allInnerTexts()
    const log = page.getByRole('group', { name: `Log of Seed ${seed}` })
    await expect(log).toContainText(`${HOSTILE} hits for ${blow}`)
    await app.expectAccessible()
    await log.press('Tab')
    await page.keyboard.press('Enter')
    await expect(markedLine(page)).toContainText('"hits for", blow')
    await page.evaluate(() => globalThis.history.back())
    await expect(plays).toBeVisible()
  })

  await test.step('a name that looks like markup stays text', async () => {
    await showTab(page, 'Result', 'Outputs')
    await readChart(chart(page, 'card by armour'), 0)
    await expect(chart(page, 'card by armour')).toContainText(HOSTILE)
    await expect(heading(page, HOSTILE)).toBeVisible()
    await expect(page.locator('img')).toHaveCount(0)
  })

  await test.step('tracked series show as percentile bands', async () => {
    await app.drop(example('balance/economy/economy.yaml'))
    await expect(heading(page, 'Town economy')).toBeVisible()
    await showTab(page, 'Plays')
    const gold = chart(page, 'gold by step')
    await readChart(gold, 0)
    await gold.press('End')
    await expect(gold).toContainText(/step 90\s*Median\s*[\d,]+ \([\d,]+ to [\d,]+\)/)
    await expect(gold.locator('path[fill-opacity]')).toHaveCount(1)
  })
})

const hunt = `name: Hunt
params: { foe: 3 }
script: |
  const blow = rand(2000)
  for (const gold of [NaN, 1, 2, Infinity, 4, 5]) track("gold", gold * (1 + blow))
  if (blow === 7) track("luck", 1)
  return { won: blow > 200 * foe, blow }
scan: { param: foe, from: 1, to: 9, seeds: 9000 }
`

test('keeps its place, shows no win among losses, and draws rare series and gaps', async ({ app }) => {
  const { page } = app
  await app.drop(app.files.write('hunt.yaml', hunt))
  await showTab(page, 'Plays')
  const foe = page.getByRole('slider', { name: 'foe' })
  const plays = page.getByRole('table', { name: /^Plays at/ })
  const outcome = page.getByRole('tabpanel').getByRole('definition')

  await test.step('a lost seed that is won at another value gives way to a loss', async () => {
    await foe.press('End')
    await page.getByLabel('Filter by an output').selectOption('won')
    await expect(page.getByText(/ of 9,000 plays/)).toBeVisible()
    await button(plays, 'blow').click()
    await button(plays, 'blow').click()
    await plays.getByRole('row').nth(1).click()
    await expect(outcome).toHaveText(['false', /^1,?[78]\d\d$/])
    await foe.press('Home')
    await expect(outcome).toHaveText(['false', /^\d{1,3}$/])
  })

  await test.step('Back and reload bring back the value, filter, sort and seed', async () => {
    const row = plays.getByRole('row').nth(3)
    const [seed] = await row.getByRole('cell').allInnerTexts()
    await row.click()
    for (const leave of [
      () => showTab(page, 'Result').then(() => page.evaluate(() => history.back())),
      () => page.reload(),
    ]) {
      await leave()
      await expect(heading(page, `Seed ${seed}`)).toBeVisible()
      await expect(foe).toHaveAttribute('aria-valuetext', '1')
      await expect(page.getByLabel('won is')).toHaveValue('false')
      await expect(row).toHaveClass(/selected/)
    }
  })

  await test.step('a series that none of the first 1,000 seeds tracked is drawn by itself', async () => {
    await page.getByLabel('Filter by an output').selectOption('blow')
    await page.getByLabel('Test of blow').selectOption('is')
    await page.getByRole('spinbutton', { name: 'blow is' }).fill('7')
    await expect(outcome).toHaveText(['false', '7'])
    await expect(chart(page, 'luck in this play')).toBeVisible()
  })

  await test.step('what is no finite number is a gap', async () => {
    const gold = chart(page, 'gold by step')
    await readChart(gold, 0)
    await expect(gold).toContainText(/step 1\s*Median\s*none/)
    await expect(gold).toHaveAccessibleName(/ends at \d/)
  })
})
