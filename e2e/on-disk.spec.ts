import { readFileSync, rmSync } from 'node:fs'
import { expect, test } from './support/fixtures'
import { button, chart, dialog, duel, heading, library, onDisk, showTab, version } from './support/steps'

const header = (page) => page.getByRole('main').locator('.bar')
const shown = (page, number) => header(page).getByText(`v${number}`, { exact: true })
const specRow = (page) => library(page).getByRole('button', { name: /^Duel/ })
const BROKEN = duel().replace('rand(6)', 'rand(6')

/** Opens the first, and saves each of the others over it. */
async function saveVersions(app, first, ...others) {
  const path = app.files.write('duel.yaml', duel({ damage: first }))
  await app.start(path)
  await expect(version(app.page, 1)).toContainText('on disk')
  for (const [index, damage] of others.entries()) {
    app.files.write('duel.yaml', duel({ damage }))
    await expect(version(app.page, index + 2)).toContainText('on disk')
    await expect(heading(app.page, new RegExp(`damage went from \\d+ to ${damage}`))).toBeVisible()
  }
  return path
}

test('calls the version on disk "now", in the library, on its page and in History', async ({
  unstarted: app,
}) => {
  await saveVersions(app, 9, 6, 3)
  const { page } = app
  app.files.write('duel.yaml', duel({ damage: 9 }))
  await expect(heading(page, /damage went from 3 to 9/)).toBeVisible()
  await expect(version(page, 1)).toContainText('on disk')
  await expect(version(page, 3)).not.toContainText('on disk')

  await version(page, 3).click()
  await button(page, 'duel.yaml holds v1').click()
  await expect(shown(page, 1)).toBeVisible()
  await expect(button(page, 'Watching duel.yaml')).toBeVisible()

  await button(page, 'History').click()
  await expect(page.getByText('Now 13, in v1')).toBeVisible()
  await expect(page.getByRole('listitem').filter({ hasText: 'Now in duel.yaml' })).toContainText(/^v1/)
  await app.expectAccessible()

  await test.step('a rate that is always 100% has an axis that ends there', async () => {
    await button(page, 'Choose figures').click()
    await page.getByRole('checkbox', { name: 'win at armour 1', exact: true }).check()
    await button(page, 'Show them').click()
    const ticks = chart(page, /^win at armour 1\./).locator('svg text', { hasText: '%' })
    await expect(ticks.last()).toHaveText('100%')
  })

  await specRow(page).click()
  await expect(shown(page, 1)).toBeVisible()
})

test('finds what happened to the file while it was closed, and keeps saying what is wrong', async ({
  unstarted: app,
}) => {
  const path = await saveVersions(app, 6)
  await app.stop()
  app.files.write('duel.yaml', duel({ damage: 3 }))
  await app.start()
  const { page } = app
  await expect(version(page, 2)).toContainText('on disk')

  app.files.write('duel.yaml', BROKEN)
  await expect(onDisk(page)).toContainText(/duel\.yaml:\d+/)
  await page.reload()
  await expect(onDisk(page)).toContainText(/duel\.yaml:\d+/)
  await expect(specRow(page)).toContainText('has an error')
  await expect(version(page, 2)).not.toContainText('on disk')
  await app.expectAccessible()

  rmSync(path)
  await expect(onDisk(page)).toContainText('duel.yaml is missing')
  await button(page, 'Stop watching').click()
  await expect(onDisk(page)).toBeHidden()
  await specRow(page).click()
  await expect(button(page, 'Not watched')).toBeVisible()
})

test('watches two files of one name, and goes on after a copy is dropped', async ({ unstarted: app }) => {
  const { files } = app
  await app.start(files.write('a.yaml', duel({ damage: 9 })), files.write('b.yaml', duel({ damage: 6 })))
  const { page } = app
  await expect(heading(page, /damage went from 9 to 6/)).toBeVisible()
  await app.drop(files.write('copy/a.yaml', duel({ damage: 5 })))
  await expect(heading(page, /damage went from 6 to 5/)).toBeVisible()
  await version(page, 3).click()
  // Only the desktop learns where a dropped file is.
  await expect(button(page, app.electron ? 'Watching copy/a.yaml' : 'b.yaml holds v2')).toBeVisible()

  for (const [name, damage, number] of [
    ['a.yaml', 4, 4],
    ['b.yaml', 3, 5],
  ]) {
    files.write(name, duel({ damage }))
    await expect(version(page, number)).toContainText('on disk')
  }
  await expect(version(page, 4)).toContainText('on disk')
  await expect(version(page, 1)).not.toContainText('on disk')
})

test('says so when its server has stopped', async ({ unstarted: app }) => {
  test.skip(app.host !== 'browser', 'The desktop window ends with its server.')
  await saveVersions(app, 6)
  const { page } = app
  await app.stopServer()
  await expect(page.getByRole('region', { name: 'Connection' })).toContainText('no longer running')
  await expect(button(page, 'Not watched')).toBeVisible()
  await expect(version(page, 1)).not.toContainText('on disk')
  await page.close()
  // The browser itself logs each connection that fails.
  expect(app.errors.splice(0).filter((error) => !error.includes('net::ERR_'))).toEqual([])
})

test('saves an older version, a kept one after a restart, and an error, and each time tells what the file holds', async ({
  unstarted: app,
}) => {
  const path = await saveVersions(app, 9, 3)
  const text = () => readFileSync(path, 'utf8')
  async function typeAfter(line, keys) {
    await app.page.locator('.cm-line', { hasText: line }).click()
    await app.page.keyboard.press('End')
    await app.page.keyboard.type(keys)
  }

  await test.step('an edit to v1 replaces v2, as one new version', async () => {
    const { page } = app
    await version(page, 1).click()
    await showTab(page, 'Edit')
    await typeAfter('const blow', ' + 1')
    await button(page, 'Save to file').click()
    await expect(dialog(page)).toContainText('The file holds v2, not v1')
    await app.expectAccessible()
    await button(page, 'Replace and save').click()
    await expect(shown(page, 3)).toBeVisible()
    await expect(button(page, 'Watching duel.yaml')).toBeVisible()
    expect(text()).toBe(duel({ damage: 9 }).replace('rand(6)', 'rand(6) + 1'))
  })

  await test.step('a kept version is written after a restart', async () => {
    await typeAfter('const blow', ' + 2')
    await button(app.page, 'Keep as version').click()
    await expect(shown(app.page, 4)).toBeVisible()
    await app.stop()
    await app.start()
    await showTab(app.page, 'Edit')
    await expect(app.page.getByText('v4 is not what duel.yaml holds.')).toBeVisible()
    await button(app.page, 'Save to file').click()
    await expect(version(app.page, 4)).toContainText('on disk')
    expect(text()).toContain('rand(6) + 1 + 2')
  })

  await test.step('discarding does not mend an error that was saved, but saving again does', async () => {
    const { page } = app
    await typeAfter('const blow', ' + luck ')
    await button(page, 'Save to file').click()
    await expect(onDisk(page)).toContainText('duel.yaml has an error')
    await button(page, 'Discard').click()
    // In the editor these keys undo the typing alone, though the toast offers to bring the edits back.
    await typeAfter('params:', ' ')
    await page.keyboard.press('Control+z')
    await expect(page.locator('.cm-content')).not.toContainText('+ luck')
    await expect(page.getByText('This text can run, but duel.yaml on disk has an error.')).toBeVisible()
    await button(page, 'Save to file').click()
    await expect(version(page, 4)).toContainText('on disk')
    await expect(onDisk(page)).toBeHidden()
    await expect(version(page, 5)).toBeHidden()
  })
})
