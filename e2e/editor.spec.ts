import { readFileSync } from 'node:fs'
import { expect, test } from './support/fixtures'
import { button, dialog, duel, heading, showTab } from './support/steps'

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
  await button(page, 'Create').dblclick()
  await expect(remarksOf(page)).toContainText('It is ready to run.')

  await goToEndOf(page, 'const total')
  await page.keyboard.type(' + bon')
  await expect(remarksOf(page)).toContainText('lock-picking.yaml:10:40')
  await expect(codeOf(page).locator('.cm-lintRange-error')).toHaveText('bon')
  await app.expectAccessible()
  await page.getByRole('option', { name: /^bonus/ }).click()
  await expect(remarksOf(page)).toContainText('It is ready to run.')

  await showTab(page, 'Result')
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
  await showTab(page, 'Script', 'Edit')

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

test('keeps drafts in the store, through a second tab and a restart', async ({ unstarted: app }) => {
  await app.start(app.files.write('duel.yaml', duel()))
  await showTab(app.page, 'Edit')
  // The desktop has one window a store.
  const second = app.electron ? undefined : await app.page.context().newPage()
  await second?.goto(app.page.url())
  await second?.getByRole('tabpanel').waitFor()

  await goToEndOf(app.page, 'params:')
  await app.page.keyboard.type(' # first tab')
  if (second) await expect(codeOf(second)).toContainText('# first tab')
  const tuning = second ?? app.page
  await showTab(tuning, 'Tune')
  await tuning.getByRole('spinbutton', { name: 'armour' }).fill('9')
  if (second) {
    await showTab(app.page, 'Tune')
    await expect(app.page.getByRole('spinbutton', { name: 'armour' })).toHaveValue('9')
  }

  await app.stop()
  await app.start()
  await showTab(app.page, 'Tune')
  await expect(app.page.getByRole('spinbutton', { name: 'armour' })).toHaveValue('9')
  await showTab(app.page, 'Edit')
  await expect(codeOf(app.page)).toContainText('# first tab')
})

test("takes over the drafts that the browser's storage has for this store", async ({ unstarted: app }) => {
  await app.start(app.files.write('duel.yaml', duel()))
  const { page } = app
  const leave = async (base, armour) => {
    const edit = { path: 'duel.yaml', text: `# left behind\n${base}`, base, before: base, version: 1 }
    const left = { drafts: { 1: [edit] }, dials: { 1: { armour } } }
    await page.evaluate((all) => {
      for (const [key, value] of Object.entries(all))
        localStorage.setItem(`playgauge.${key}`, JSON.stringify(value))
    }, left)
    await page.reload()
  }
  await showTab(page, 'Edit')
  await leave(duel(), 9)
  await expect(codeOf(page)).toContainText('# left behind')
  expect(await page.evaluate(() => localStorage.getItem('playgauge.drafts'))).toBe('{}')

  // In a browser, another store may have been served on the same port.
  if (!app.electron) {
    await page.evaluate(() =>
      localStorage.setItem('playgauge.route-with-dials', '{"screen":"run","runId":"0123456789ab"}'),
    )
    await leave(duel({ name: 'Stranger' }), 2)
    await expect(codeOf(page)).toContainText('name: "Duel"')
  }
  await showTab(page, 'Tune')
  await expect(page.getByRole('spinbutton', { name: 'armour' })).toHaveValue('9')
})
