import { expect, test } from './support/fixtures'
import {
  button,
  chart,
  duel,
  heading,
  library,
  markedLine,
  problems,
  readChart,
  showTab,
  version,
} from './support/steps'

test('scans a dropped game, sets a second version beside it, and keeps both over a restart', async ({
  app,
}) => {
  await expect(heading(app.page, 'Try a game')).toBeVisible()
  await app.expectAccessible()

  await app.drop(app.files.write('第一稿/duel.yaml', duel({ name: '决斗' })))
  await expect(heading(app.page, 'Wins collapse between armour 7 and 10.')).toBeVisible()
  await expect(app.page.getByRole('row', { name: '1 100%' })).toBeVisible()
  await expect(app.page.getByText('1 check passed')).toBeVisible()
  await app.expectAccessible()

  app.files.write('第二稿/duel.yaml', duel({ name: '决斗', damage: 3 }))
  await app.drop(app.files.path('第二稿'))
  await expect(heading(app.page, /^Wins are lower .* from 6 to 3/)).toBeVisible()

  await app.stop()
  await app.start()
  const { page } = app
  await version(page, 1).click()
  await expect(heading(page, 'Wins collapse between armour 7 and 10.')).toBeVisible()
  await version(page, 2).click()
  await expect(heading(page, 'Wins collapse between armour 4 and 7. In v1 it was 7 and 10.')).toBeVisible()
  await readChart(chart(page, 'win by armour'), 1)
  await expect(chart(page, 'win by armour')).toContainText(/armour 4\s*v2\s*6\d.*v1\s*100%/)

  await test.step('a failed check leads to its line', async () => {
    await page.getByRole('button', { name: '1 check failed' }).press('Enter')
    await page.keyboard.press('Tab')
    await expect(button(page, 'Find numbers that pass')).toBeFocused()
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await expect(markedLine(page)).toContainText('checks: [win is 100%')
    await expect(page.getByRole('tab', { name: 'Edit' })).toBeFocused()
  })

  await test.step('the form keeps what is typed through a change of tab, and runs it', async () => {
    await showTab(page, 'Exponents')
    await page.getByLabel('Step').fill('1')
    await page.getByText('Threshold and exponents').click()
    await page.getByLabel('Threshold', { exact: true }).fill('60')
    await page.getByLabel('Windows to cross-check').fill('1-2, 2-4')
    await showTab(page, 'Edit', 'Files')
    await showTab(page, 'Exponents')
    await page.getByLabel('Windows to cross-check').press('Enter')
    await expect(heading(page, 'Wins start to move after armour 2')).toBeVisible()
    await expect(heading(page, /^Wins (collapse|fall below 60%) between armour 4 and 5/)).toBeVisible()
    await expect(page.getByRole('table', { name: 'The exponent on each window' })).toContainText(/1–2\s*2–4/)
    // Or the pointer would rest on another term, where the tab was.
    await page.mouse.move(0, 0)
    await button(page, 'zero point').focus()
    await expect(page.getByRole('tooltip')).toContainText('the game starts to change')
    await page.emulateMedia({ colorScheme: 'dark' })
    await app.expectAccessible()
  })
})

test('shows a bad line, a fault and a long run that is cancelled, and carries on', async ({ app }) => {
  const { page } = app
  const drop = (text: string) => app.drop(app.files.write('duel.yaml', text))

  await drop(duel().replace('> armour', '> armor'))
  await expect(problems(page)).toContainText('duel.yaml:8:24')
  await expect(problems(page).locator('mark')).toHaveText('armor')
  await expect(problems(page)).toContainText('Did you mean "armour"?')
  await app.expectAccessible()

  const endless = duel().replace('  log(', '  while (armour === 7) {}\n  log(')
  // A browser is given no path to read again.
  if (app.electron) {
    app.files.write('duel.yaml', endless)
    await button(page, 'Open again').click()
  } else await drop(endless)
  await expect(problems(page)).toContainText(/seed 1\b.*armour = 7[^]*duel\.yaml:7/)

  // Each value takes long enough to be seen, and all of them together would take hours.
  await drop(
    duel({ seeds: 20_000 })
      .replace('to: 13, step: 3', 'to: 10000')
      .replace('  log(', '  for (let i = 0; i < 500; i++) rand(6)\n  log('),
  )
  const underway = page.getByRole('region', { name: 'Under way' })
  await expect(underway).toContainText(/about \d.* left/)
  await expect(chart(page, /^win by armour\. It goes from 100% to 0%/)).toBeVisible()
  await button(underway, 'Cancel').click()
  await expect(page.getByText('Cancelled.')).toBeVisible()
  await expect(underway).toBeHidden()
  await expect(library(page).getByRole('listitem')).toHaveCount(0)

  await page.getByRole('button', { name: /^Deck-builder fight/ }).press('Enter')
  await expect(heading(page, 'Wins collapse between enemyAttack 16 and 17.')).toBeVisible()
  await expect(problems(page)).toBeHidden()
})
