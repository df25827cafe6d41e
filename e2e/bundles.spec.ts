import { rmSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from './support/fixtures'
import {
  button,
  choose,
  dropVersions,
  duel,
  heading,
  HOSTILE,
  library,
  problems,
  showTab,
  version,
} from './support/steps'

test('saves charts, a PDF and a bundle, which another library imports once and verifies', async ({ app }) => {
  await dropVersions(app, duel(), duel({ damage: 3 }))
  const save = (menu, item) => app.saved(() => choose(app.page, menu, item))

  const bundle = await save('Export', '.playgauge')
  expect(bundle.name).toMatch(/^Duel.*\.playgauge$/)
  expect(strFromU8(unzipSync(bundle.bytes)['report.html'])).toContain('Wins are lower')

  await test.step('a chart is saved as SVG and as PNG', async () => {
    await version(app.page, 2).click()
    await showTab(app.page, 'Result', 'Outputs')
    const svg = await save('Save card by armour', 'Save as SVG')
    expect(svg.name).toBe('shares-card.svg')
    expect(svg.bytes.toString()).toContain('&lt;img src=x onerror=alert(1)&gt;')
    expect(svg.bytes.toString()).not.toContain(HOSTILE)
    const { bytes } = await save('Save card by armour', 'Save as PNG')
    expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)]).toEqual(['PNG', 1520])
  })

  await test.step('the report becomes a PDF, or in a browser goes to be printed', async () => {
    if (app.electron)
      return expect((await save('Export', 'PDF')).bytes.toString('latin1', 0, 5)).toBe('%PDF-')
    // The frame is removed once it is printed, so it is read at that moment.
    const printed = app.page.evaluate(
      () =>
        new Promise((resolve) => {
          const listen = ({ target }) =>
            target.contentWindow?.addEventListener('beforeprint', () =>
              resolve(target.contentDocument.body.innerText),
            )
          globalThis.document.addEventListener('load', listen, true)
        }),
    )
    await choose(app.page, 'Export', 'PDF')
    expect(await printed).toContain('Wins collapse between armour 4 and 7.')
  })

  await app.stop()
  rmSync(app.files.path('.store.db'))
  await app.start()
  const { page } = app

  await app.drop(app.files.write('cut.zip', bundle.bytes.subarray(0, -100)))
  await expect(problems(page)).toContainText('The bundle was not imported')
  await expect(library(page).getByRole('listitem')).toHaveCount(0)

  const path = app.files.write(bundle.name, bundle.bytes)
  await app.drop(path)
  await expect(page.getByText('Imported 2 runs and 2 versions.')).toBeVisible()
  await expect(heading(page, /^Wins are lower/)).toBeVisible()
  await app.drop(path)
  await expect(page.getByText('Everything in that bundle is already in the library.')).toBeVisible()

  await version(page, 2).click()
  await expect(heading(page, 'Wins collapse between armour 4 and 7. In v1 it was 7 and 10.')).toBeVisible()
  await choose(page, 'More actions', 'Verify this run')
  await expect(page.getByRole('dialog', { name: 'It matches to the digit' })).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(button(page, 'More actions')).toBeFocused()
})
