import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from './support/fixtures'
import { button, showTab } from './support/steps'

const VILLAGE = `VAR gold = 0
=== smith ===
{gold > 2: A sword|Nails}, then.
* [Go down] -> cellar
+ [Leave] -> DONE
=== baker ===
Bread.
-> DONE
=== cellar ===
+ {false} [Climb] -> DONE
`

test('makes a project from its guesses, and adds to it where things are seen', async ({ unstarted: app }) => {
  await app.start(app.files.write('village.ink', VILLAGE))
  const { page } = app
  const path = app.files.path('village.playgauge.yaml')
  const version = (name) => expect(page.getByRole('main').getByText(name, { exact: true })).toBeVisible()

  await button(page, 'Set up a project').click()
  await page.getByRole('checkbox', { name: 'baker' }).uncheck()
  await page.getByRole('textbox', { name: 'Values of gold' }).fill('5 to 0')
  await expect(button(page, 'Save and run')).toBeDisabled()
  await page.getByRole('textbox', { name: 'Values of gold' }).fill('0 to 5')
  await app.expectAccessible()
  expect(existsSync(path)).toBe(false)
  await button(page, 'Save and run').click()
  await version('v2')
  const guessed = readFileSync(path, 'utf8')
  expect(guessed).toContain('entries:\n  - smith\ninputs:\n  gold: {from: 0, to: 5}\n')

  const errors = page.getByRole('list', { name: 'Errors' })
  await button(errors, 'This is meant').first().click()
  await page.getByRole('textbox', { name: 'Why' }).fill('A cut scene follows')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('list', { name: 'Meant' })).toContainText('A cut scene follows')
  await expect(errors).toBeHidden()
  await app.expectAccessible()
  await button(page, 'Undo').click()
  await version('v2')
  expect(readFileSync(path, 'utf8')).toBe(guessed)

  await button(errors, 'Show on the map: cellar').first().click()
  await button(page, 'This is an ending').click()
  await expect(button(page, 'This is not an ending')).toBeVisible()
  await button(page, 'Set its tension').click()
  await button(page.getByRole('group', { name: 'Tension' }), '5').click()
  await button(page.getByRole('dialog'), 'Save').click()
  await expect(button(page, 'Change its tension')).toBeVisible()
  await showTab(page, 'Overview')
  await expect(page.getByRole('list', { name: 'Beats' })).toContainText('act 1, tension 5')
})
