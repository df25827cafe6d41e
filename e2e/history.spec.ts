import { expect, test } from './support/fixtures'
import {
  button,
  chart,
  choose,
  dialog,
  dropVersions,
  duel,
  heading,
  HOSTILE,
  library,
  readChart,
  showTab,
  version,
} from './support/steps'

test('follows figures across versions, and labels, pins, finds, saves and deletes them', async ({ app }) => {
  const { page } = app
  await dropVersions(app, duel({ damage: 9 }), duel({ damage: 6 }), duel({ damage: 3 }))
  await button(page, 'History').click()
  await expect(heading(page, 'Critical point (armour) went from 13 in v1 to 7 in v3.')).toBeVisible()

  await test.step('each point tells what changed, and which checks fail', async () => {
    const timeline = chart(page, 'Critical point')
    await readChart(timeline, 2)
    await expect(timeline).toContainText(`${HOSTILE}'s damage went from 6 to 3`)
    await expect(timeline).toContainText('Fails: win is 100% at armour 4')
    await expect(page.getByText('1 check passed')).toHaveCount(2)
    await app.expectAccessible()

    await button(page, 'Choose figures').click()
    await page.getByRole('checkbox', { name: 'win at armour 1', exact: true }).check()
    await button(page, 'Show them').click()
    await expect(chart(page, /^win at armour 1\. From 100% to 100% over 3 versions/)).toBeVisible()
  })

  await test.step('a label and a note are kept and found', async () => {
    await choose(page, 'Actions for v1', 'Label v1')
    await expect(page.getByLabel('Label', { exact: true })).toBeFocused()
    await page.keyboard.type('试玩之前')
    await page.getByLabel('Note').fill('Too easy, said the testers')
    await button(page, 'Save').click()
    await expect(version(page, 1)).toContainText('试玩之前')
    await page.getByLabel('Search the library').fill('TESTERS')
    await expect(library(page).getByRole('listitem')).toHaveText([/v1.*试玩之前/s])
    await page.getByLabel('Search the library').clear()
  })

  await test.step('a pinned run stands in for the version before', async () => {
    await choose(page, 'Actions for v1', 'Pin as the baseline')
    await version(page, 3).click()
    await expect(heading(page, /In v1 it was 10 and 13\.$/)).toBeVisible()
  })

  await test.step('any runs can be picked for a comparison', async () => {
    await button(page, 'Compare').click()
    await dialog(page).getByLabel('Search the runs').fill('v2')
    await expect(dialog(page).getByRole('checkbox')).toHaveCount(1)
    await dialog(page).getByRole('checkbox').check()
    await app.expectAccessible()
    await button(dialog(page), 'Compare').click()
    const compared = page.getByRole('list', { name: 'The runs compared' })
    await expect(compared.getByRole('listitem')).toContainText(['v1', 'v3', 'v2'])
  })

  await test.step('an old version is shown and saved as it was', async () => {
    await version(page, 2).click()
    await showTab(page, 'Edit', 'Files')
    await expect(page.getByRole('tabpanel')).toContainText('damage: 6')
    const { name, bytes } = await app.saved(() => button(page, 'Save a copy').click())
    expect([name, bytes.toString()]).toEqual(['duel.yaml', duel({ damage: 6 })])
  })

  await test.step('deleting is undone by button or by key', async () => {
    await choose(page, 'More actions', 'Delete v2')
    await expect(version(page, 2)).toBeHidden()
    await button(page, 'Undo').click()
    await expect(heading(page, /^Wins collapse between armour 7 and 10/)).toBeVisible()

    await choose(page, 'More actions', 'Delete the spec')
    await expect(page.getByText('Deleted Duel.')).toBeVisible()
    await expect(library(page).getByRole('listitem')).toHaveCount(0)
    await page.keyboard.press('Control+z')
    await expect(version(page, 1)).toContainText('试玩之前')
  })
})
