import { cpSync } from 'node:fs'
import { example } from '../test/support/app'
import { onPath } from './support/find-hosts.js'
import { expect, test } from './support/fixtures'
import {
  ask,
  button,
  chart,
  choose,
  dialog,
  dropVersions,
  heading,
  HOSTILE,
  readChart,
} from './support/steps'

const siege = (bonus: number) => `
name: Siege
params:
  attack: 5
  wall: { value: 22, min: 14, max: 30, step: 4 }
  unused: 7
  policy: { value: calm, options: [calm, "${HOSTILE}"] }
rules: |
  return { won: wall + ${bonus} + (policy === "calm" ? 0 : 8) > 4 * attack + rand(3) }
scan: { param: attack, from: 1, to: 12, seeds: 100 }
`

test('finds a tipping point, ranks what matters, and maps two parameters in two versions', async ({
  app,
}) => {
  const { page } = app
  await dropVersions(app, siege(0), siege(4))
  await choose(page, 'Actions for v2', 'Open this run')

  await test.step('tipping point', async () => {
    await ask(page, 'Which value')
    await page.getByLabel('Target').fill('80')
    await page.getByLabel('Target').evaluate((input) => input.form.requestSubmit())
    await expect(heading(page, 'Wins fall below 80% between attack 5 and 6.')).toBeVisible()
    await expect(page.getByText(/It took [\d,]+ plays at 12 values/)).toBeVisible()
    await app.expectAccessible()
  })

  await test.step('sensitivity', async () => {
    await ask(page, 'Which number')
    await button(page, 'Rank them').click()
    await expect(
      heading(page, `policy matters most: going from calm to ${HOSTILE} raises wins`),
    ).toBeVisible()
    await expect(page.getByRole('row', { name: /^unused/ })).toContainText('no effect')
    await expect(chart(page, /tornado/).locator('svg')).toContainText('to <img')
    await expect(page.getByRole('main').locator('img')).toHaveCount(0)
    await app.expectAccessible()
  })

  await test.step('map', async () => {
    await ask(page, 'How do two')
    await page.getByLabel('Second parameter').selectOption('policy')
    await button(page, 'Draw the map').click()
    await expect(heading(page, 'won by attack, for each policy')).toBeVisible()

    await page.getByLabel('Second parameter').selectOption('wall')
    await button(page, 'Draw the map').click()
    await expect(
      heading(page, 'Wins tip past 50% at attack 5 when wall is 14 and at 9 when it is 30.'),
    ).toBeVisible()
    await button(page, 'Run v1 with these settings').click()
    await expect(heading(page, /^Against v1: Wins are higher at 10 of 60 places/)).toBeVisible()
    await expect(heading(page, 'Change in won, in percentage points')).toBeVisible()
    await app.expectAccessible()
  })

  await test.step('a column of the map as a scan', async () => {
    await button(page, 'Its column').click()
    const map = chart(page, /^won by attack and wall/)
    await readChart(map, 5)
    await map.press('Enter')
    await expect(heading(page, /^Wins climb to 50% between wall 18 and 22/)).toBeVisible()
  })
})

test('plays the Python example only after its command is allowed', async ({ app }) => {
  test.skip(!onPath('python3', 'python3.exe'), 'Install Python 3 to test the simulator example.')
  const { page } = app
  cpSync(example('balance/python-simulator'), app.files.path('duel'), { recursive: true })
  await app.drop(app.files.path('duel'))

  await expect(dialog(page)).toContainText('simulate.py')
  await button(page, 'Run the program').click()
  await expect(heading(page, /^Wins collapse between enemyAttack/)).toBeVisible()

  await ask(page, 'Which value')
  await button(page, 'Find it').click()
  await expect(heading(page, 'Wins fall below 50% between enemyAttack 8 and 9.')).toBeVisible()
})
