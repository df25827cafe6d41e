import { readFileSync } from 'node:fs'
import { expect, test } from './support/fixtures'
import { ask, button, chart, choose, dialog, heading, readChart, showTab } from './support/steps'

const sheet = (crit = '25%') =>
  ['Name,Damage,Crit Chance,Notes', `Twin Cut,10.5,${crit},fast`, 'Club,12,,', 'Dart,4,50%,', ''].join('\r\n')

const raid = ({ growth = '1.15', rage = '50%', scan = 'param: level, from: 1, to: 10' } = {}) => `name: Raid
params:
  level: 3
  growth: { value: ${growth}, min: 1.0, max: 1.5, step: 0.05 } # of the boss, each level
  rage: ${rage}
  weapon: { value: Twin Cut, options: weapons }
  rooms: [gate, hall]
tables:
  weapons: weapons.csv
script: |
  const { damage, critChance } = weapons[weapon]
  const blows = rooms.map(() => damage * (chance(critChance) ? 2 : 1) * (1 + rage))
  for (let day = 0; day < 30; day++) track("gold", damage * 3 ** day)
  const spare = sum(blows) - 20 * growth ** level
  return { won: spare > 0, spare: spare > 0 ? spare : null, blows, loot: [pick(["gem", "key"])] }
readings:
  win: rate(won)
  spare: mean(spare)
  winByLoot: rate(won) by loot
scan: { ${scan}, seeds: 400 }
`

async function dragTo(page, slider, share: number) {
  const THUMB = 16
  const { x, y, width, height } = await slider.boundingBox()
  const now = await slider.evaluate(({ value, min, max }) => (value - min) / (max - min))
  const at = (part) => [x + THUMB / 2 + part * (width - THUMB), y + height / 2]
  await page.mouse.move(...at(now))
  await page.mouse.down()
  await page.mouse.move(...at(share), { steps: 6 })
  await page.mouse.up()
}

test('takes a script with its sheet, follows a decimal slider, saves, and tells what changed', async ({
  unstarted: app,
}) => {
  const paths = [app.files.write('raid.yaml', raid()), app.files.write('weapons.csv', sheet())]
  // A browser is not told where dropped files lie, and could not save to them.
  await app.start(...(app.host === 'electron' ? [] : [paths[0]]))
  if (app.host === 'electron') await app.drop(...paths)
  const { page } = app
  // Two plain blows deal 31.5, which is past the boss's 20 × 1.15³ = 30.4 and short of 35 at level 4.
  await expect(heading(page, /^Wins .* between level 3 and 4/)).toBeVisible()
  await app.expectAccessible()

  await test.step('the curve follows a drag, a percentage and a cell', async () => {
    await showTab(page, 'Tune')
    await expect(page.getByText('gate, hall')).toBeVisible()
    await dragTo(page, page.getByRole('slider', { name: 'growth' }), 0.7)
    await expect(page.getByRole('spinbutton', { name: 'growth' })).toHaveValue('1.35')
    await expect(page.getByRole('group', { name: 'Preview' })).toContainText('between level 1 and 2')

    const rage = page.getByRole('spinbutton', { name: 'rage' })
    await rage.fill('56')
    await rage.press('ArrowUp')
    await expect(rage).toHaveValue('57%')
    await page.getByLabel('weapons.Twin Cut.critChance').fill('7%')
    await expect(page.getByText('growth = 1.35, rage = 57%, weapons.Twin Cut.critChance = 7%')).toBeVisible()
    await app.expectAccessible()
  })

  await test.step('the files keep their notation', async () => {
    await button(page, 'Save to file').click()
    await expect(heading(page, /between level 1 and 2/)).toBeVisible()
    expect(readFileSync(paths[0], 'utf8')).toBe(raid({ growth: '1.35', rage: '57%' }))
    expect(readFileSync(paths[1], 'utf8')).toBe(sheet('7%'))
  })

  await test.step('the comparison gives the effect and its causes', async () => {
    await button(page, 'Compare').click()
    await button(dialog(page), 'Compare').click()
    await expect(heading(page, /^Wins are lower at level 2 to/)).toBeVisible()
    const changes = page.getByRole('region', { name: 'What changed' })
    await expect(changes.locator('del')).toHaveText(['1.15', '50%', '25%'])
    await expect(changes.locator('ins')).toHaveText(['1.35', '57%', '7%'])
    await app.expectAccessible()
  })
})

test('scans a choice, lists its plays, and goes on to sweep a percentage', async ({ app }) => {
  const { page } = app
  app.files.write('raid/weapons.csv', sheet())
  app.files.write('raid/raid.yaml', raid({ growth: '1.2' }))
  await app.drop(app.files.path('raid'))

  await test.step('a choice has no range, and its options are ranked', async () => {
    await page.getByLabel('Sweep').selectOption('weapon')
    await expect(page.getByLabel('Step')).toBeHidden()
    await expect(page.getByText('3 options, 1,200 plays')).toBeVisible()
    await page.getByLabel('Seeds', { exact: true }).press('Enter')
    await expect(page.getByRole('row', { name: /^Club 100%/ })).toBeVisible()
    await expect(page.getByRole('row', { name: /^Dart 0%/ })).toBeVisible()
    await app.expectAccessible()
  })

  await test.step('the best bar leads to its plays', async () => {
    await readChart(chart(page, /^win by weapon/), 0)
    await page.keyboard.press('Enter')
    const plays = page.getByRole('table', { name: /^Plays .*Club/ })
    await expect(plays.getByRole('row').nth(1)).toContainText(/true\s*1\.44\s*18, 18\s*(gem|key)/)
    await page.getByLabel('Filter by an output').selectOption('loot')
    await page.getByLabel('loot holds').selectOption('key')
    await expect(page.getByText(/^\d+ of 400 plays$/)).toBeVisible()
    await expect(plays.getByRole('cell', { name: 'gem' })).toHaveCount(0)
    await expect(chart(page, /^gold by step/).locator('svg')).toContainText('log scale')
  })

  await test.step('a value that a play lacks is a dash', async () => {
    await button(page, 'Dart').click()
    const plays = page.getByRole('table', { name: /^Plays .*Dart/ })
    await expect(plays.getByRole('row').nth(1)).toContainText(/false\s*–/)
    await app.expectAccessible()
  })

  await test.step('there is no exponent, and one line says why', async () => {
    await showTab(page, 'Exponents')
    await expect(page.getByRole('tabpanel')).toContainText('no exponent')
    await expect(page.getByRole('tabpanel').getByRole('table')).toHaveCount(0)
  })

  await test.step('a tuned version is compared option by option, down to its flipped seeds', async () => {
    await showTab(page, 'Tune')
    await page.getByLabel('weapons.Dart.damage').fill('11.75')
    await expect(page.getByRole('group', { name: 'Preview' })).toContainText(/lowest with (weapon )?Twin Cut/)
    await button(page, 'Keep as version').click()
    await expect(page.getByRole('main').getByText('v2', { exact: true }).first()).toBeVisible()
    await expect(heading(page, /lowest with (weapon )?Twin Cut/)).toBeVisible()
    await button(page, 'Compare').click()
    await button(dialog(page), 'Compare').click()
    await page
      .getByRole('table', { name: /^Verdicts on won/ })
      .getByRole('button', { name: 'Dart' })
      .click()
    await expect(heading(page, 'won changed on 400 of 400 seeds with weapon Dart.')).toBeVisible()
    await expect(heading(page, 'Seed 1')).toBeVisible()
    await choose(page, 'Actions for v2', 'Open this run')
  })

  await test.step('a map has a curve for each option, and a column of it opens as a scan', async () => {
    await ask(page, 'How do two')
    await expect(page.getByLabel('Second parameter')).toHaveValue('weapon')
    await button(page, 'Draw the map').click()
    await readChart(chart(page, /^win by level, for each weapon/), 2)
    await page.keyboard.press('Enter')
    await expect(page.getByLabel('Sweep')).toHaveValue('weapon')
    await expect(page.getByRole('spinbutton', { name: 'level' })).toHaveValue('3')
  })

  await test.step('a percentage is swept as it is written', async () => {
    await showTab(page, 'Result')
    await page.getByLabel('Sweep').selectOption('rage')
    await page.getByLabel('From', { exact: true }).fill('40')
    await page.getByLabel('To', { exact: true }).fill('90%')
    await page.getByLabel('Step').fill('10')
    await page.getByLabel('Step').press('Enter')
    await expect(heading(page, /between rage 60% and 70%/)).toBeVisible()
  })
})
