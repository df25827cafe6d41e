import { readFileSync } from 'node:fs'
import { expect, test } from './support/fixtures'
import { button, dialog, heading, showTab } from './support/steps'

const codeOf = (page) => page.getByRole('textbox', { name: /^The text of/ })
const remarksOf = (page) => page.getByRole('region', { name: 'Errors and findings' })

async function goToEndOf(page, text) {
  await codeOf(page).locator('.cm-line', { hasText: text }).click()
  await page.keyboard.press('End')
}

test('models a game from nothing, with errors and completion as it is typed', async ({ app }) => {
  const { page } = app
  await button(page, 'New from example…').click()
  await page.getByLabel('Name').fill('Lock Picking')
  await button(page, 'Create').click()
  await expect(remarksOf(page)).toContainText('It is ready to run.')

  await goToEndOf(page, 'const total')
  await page.keyboard.type(' + bon')
  await expect(remarksOf(page)).toContainText('lock-picking.yaml:10:40')
  await expect(codeOf(page).locator('.cm-lintRange-error')).toHaveText('bon')
  await app.expectAccessible()
  await page.getByRole('option', { name: /^bonus/ }).click()
  await expect(remarksOf(page)).toContainText('It is ready to run.')

  await showTab(page, 'Curve')
  await page.reload()
  await showTab(page, 'Edit')
  await expect(codeOf(page)).toContainText('bonus + bonus')
  await button(page, 'Keep as version').click()
  await expect(heading(page, /between difficulty 15 and 16/)).toBeVisible()
  await expect(codeOf(page)).toBeFocused()

  const copy = await app.saved(() => button(page, 'Save a copy').click())
  expect(copy.name).toBe('lock-picking.yaml')
  expect(String(copy.bytes)).toContain('roll("1d20") + bonus + bonus\n')
})

const ferry = (opening, target) =>
  `${opening}\r\n* [Board] -> deck\r\n=== deck ===\r\nSpray.\r\n-> ${target}\r\n`

test('breaks and mends a story, and never overwrites a change made outside', async ({ unstarted: app }) => {
  const path = app.files.write('ferry.ink', ferry('Fog.', 'END'))
  const onDisk = () => readFileSync(path, 'utf8')
  await app.start(path)
  const { page } = app
  await showTab(page, 'Edit')

  await goToEndOf(page, '-> END')
  await page.keyboard.type('S')
  await expect(remarksOf(page)).toContainText('ferry.ink:5')
  await page.keyboard.press('Backspace')
  await goToEndOf(page, 'Spray.')
  await page.keyboard.type(' Gulls.')
  await expect(remarksOf(page)).toContainText('It is ready to run.')

  app.files.write('ferry.ink', ferry('Rain.', 'END'))
  await expect(page.getByText('were made to v1. The file is different in v2.')).toBeVisible()
  await expect(codeOf(page)).toContainText('Spray. Gulls.')
  await button(page, 'Save to file').click()
  await expect(dialog(page)).toContainText('is not as it was when your edits began')
  await button(page, 'Cancel').click()
  expect(onDisk()).toBe(ferry('Rain.', 'END'))

  await button(page, 'Save to file').click()
  await button(page, 'Merge and save').click()
  await expect(page.getByRole('main').getByText('v3', { exact: true })).toBeVisible()
  expect(onDisk()).toBe(ferry('Rain.', 'END').replace('Spray.', 'Spray. Gulls.'))
  await expect(codeOf(page)).toContainText('Rain.')
  await expect(button(page, 'Save to file')).toBeDisabled()
})
