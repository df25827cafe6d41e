import { expect, test } from './support/fixtures'
import { ask, button, heading, library, problems, showTab, version } from './support/steps'

const raid = ({ bonus = 2, gold = 10, scan = 'param: guard, from: 1, to: 12' } = {}) => `name: Raid
params:
  guard: 6
  bonus: { value: ${bonus}, min: 0, max: 6 }
  luck: { value: 42, min: 0, max: 100 }
rules: |
  const blow = roll(1, 6) + bonus
  return { won: blow > guard, loot: blow * ${gold} }
readings: { win: rate(won), loot: mean(loot) }
scan: { ${scan}, seeds: 100 }
`

const differences = (page) => page.getByRole('group', { name: 'Differs from the file' })
const held = (page) => page.getByRole('group', { name: 'Held values' }).getByLabel('bonus', { exact: true })

test('a held value is shown with every answer, goes on to the next version, and is released by a click', async ({
  app,
}) => {
  const { page } = app
  const path = app.files.write('raid.yaml', raid())
  await app.drop(path)
  await ask(page, 'Which value')
  await button(page, 'Find it').click()
  await expect(button(page, 'Open this run')).toBeVisible()

  await showTab(page, 'Result')
  await held(page).fill('4')
  await page.getByRole('spinbutton', { name: 'Seeds' }).fill('150')
  await button(page, 'Run').click()
  await expect(differences(page)).toContainText(/bonus = 4 instead of 2\s*150 seeds instead of 100/)
  await expect(library(page)).toContainText('with bonus = 4 and 150 seeds')
  await app.expectAccessible()

  await test.step('the questions under the scan hold it too', async () => {
    await ask(page, 'How do two')
    await page.getByLabel('Second parameter').selectOption('luck')
    await expect(held(page)).toHaveValue('4')
    // In steps of 5, which from 0 would miss 42.
    await expect(page.getByRole('group', { name: 'Range of luck' }).getByLabel('From')).toHaveValue('2')
    for (const invitation of ['Which number', 'Which value']) {
      await ask(page, invitation)
      await expect(page.getByRole('tabpanel')).toContainText(invitation)
      await expect(held(page)).toHaveValue('4')
    }
    await button(page, 'Find it').click()
    await expect(page.getByRole('tabpanel').getByRole('heading').first()).toContainText(
      /guard (6 and|7 and) [78]/,
    )
    await showTab(page, 'Tune')
    await expect(page.getByText('Held at 4. The file has 2.')).toBeVisible()
  })

  await test.step('a comparison and History say so', async () => {
    app.files.write('raid.yaml', raid({ gold: 11 }))
    await version(page, 2).click()
    await button(page, 'Compare').click()
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Compare/ })
      .click()
    await expect(page.getByRole('list', { name: 'The runs compared' }).getByText('bonus = 4')).toHaveCount(2)
    await button(page, 'History').click()
    await expect(heading(page, /in v1 to .* in v2 with bonus = 4/)).toBeVisible()
    await button(page, 'Release bonus = 4 instead of 2').click()
    await expect(differences(page)).not.toContainText('bonus')
  })

  app.files.write('raid.yaml', raid({ gold: 12 }))
  await version(page, 3).click()
  await expect(differences(page).getByRole('button', { name: /^Release/ })).toHaveCount(1)
  await button(page, 'Release 150 seeds instead of 100').click()
  await expect(differences(page)).toBeHidden()
})

test('a click on a map does not outlast its run, and no setting hides a wrong scan', async ({ app }) => {
  const { page } = app
  await app.drop(app.files.write('raid.yaml', raid()))
  await ask(page, 'How do two')

  await page.getByLabel('Boundary').fill('80')
  await page.getByLabel('Reading', { exact: true }).selectOption('loot')
  await expect(page.getByLabel('Boundary')).toHaveValue(/^[56]\d$/)
  await page.getByLabel('Reading', { exact: true }).selectOption('win')
  await expect(page.getByLabel('Boundary')).toHaveValue('80%')
  await page.getByLabel('Boundary').fill('50')

  await button(page, 'Draw the map').click()
  await page.getByRole('row', { name: /^5\b/ }).click()
  await expect(differences(page)).toContainText('bonus = 5 instead of 2')
  await app.drop(app.files.write('second/raid.yaml', raid({ bonus: 3 })))
  await expect(heading(page, /^Wins are higher .*bonus .*from 2 to 3/)).toBeVisible()
  await expect(differences(page)).toBeHidden()

  await version(page, 2).click()
  await page.getByRole('spinbutton', { name: 'To', exact: true }).fill('9')
  await button(page, 'Run').click()
  await expect(differences(page)).toContainText('guard from 1 to 9')
  app.files.write('second/raid.yaml', raid({ scan: 'param: guard, from: 12, to: 1' }))
  await expect(page.getByRole('main')).toContainText('guard runs from 12 down to 1.')
  await app.drop(app.files.write('third/raid.yaml', raid({ scan: 'param: bonsu' })))
  await expect(problems(page).getByText('Did you mean "bonus"?')).toBeVisible()
  await expect(version(page, 3)).toBeHidden()
})

test("a value that the file's scan holds can be run as it is, and reset", async ({ app }) => {
  const { page } = app
  await app.drop(
    app.files.write('raid.yaml', raid({ scan: 'param: guard, from: 1, to: 16, fixed: { bonus: 9 }' })),
  )
  await expect(held(page)).toHaveValue('9')
  await button(page, 'Run').click()
  await expect(version(page, 1)).toContainText('2 runs')
  await expect(differences(page)).toBeHidden()

  await button(page, 'Reset bonus to 2').click()
  await button(page, 'Run').click()
  await expect(differences(page)).toContainText('bonus = 2 instead of 9')
  await expect(heading(page, /^Wins .* between guard [45] and [56]\./)).toBeVisible()
})
