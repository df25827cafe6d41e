import { strFromU8, unzipSync } from 'fflate'
import { example } from '../test/support/app'
import { expect, test } from './support/fixtures'
import { ask, button, choose, dialog, dropVersions, heading, HOSTILE, showTab } from './support/steps'

/** Every play logs the same 60 lines of marching before the blow that the card decides. */
const duel = (damage: number, seeds = 200) => `
name: 决斗
params: { armour: 5 }
tables:
  cards: [{ id: "${HOSTILE}", damage: ${damage} }]
rules: |
  for (let step = 1; step <= 60; step++) log("march", step)
  const blow = cards[0].damage + rand(6)
  log(cards[0].id, "hits for", blow)
  track("blow", blow)
  return { won: blow > armour, blow }
scan: { param: armour, from: 1, to: 12, seeds: ${seeds} }
checks: [win is 100% at armour 5]
readings: { win: rate(won) }
`

test('tells what a change did, and opens a flipped seed where its two plays part', async ({ app }) => {
  const { page } = app
  await dropVersions(app, duel(6), duel(4))

  await expect(heading(page, /^Wins are lower at armour 4 to 10; the critical point moved/)).toContainText(
    `${HOSTILE}'s damage went from 6 to 4.`,
  )
  await expect(page.getByRole('row', { name: /^win is 100%/ })).toContainText(/Pass\s*Fail/)

  await button(page, 'Side by side').click()
  await page.getByRole('application').first().press('End')
  await expect(page.getByText('armour 12', { exact: true })).toHaveCount(3)
  await app.expectAccessible()

  await page
    .getByRole('table', { name: /^Verdicts on won/ })
    .getByRole('button', { name: '7' })
    .press('Enter')
  await expect(page.getByRole('combobox', { name: 'armour' })).toHaveValue(/^armour 7 /)
  await expect(heading(page, /^won changed on \d+ of 200 seeds at armour 7/)).toBeVisible()
  await expect(page.getByText('The plays part at line 61 of the log.')).toBeVisible()
  const logs = page.getByRole('group', { name: 'The two logs' })
  await logs.scrollIntoViewIfNeeded()
  await expect(logs.locator('[aria-current]')).toContainText(`${HOSTILE} hits for`)
  await expect(logs.locator('[aria-current]')).toBeInViewport()
  await app.expectAccessible()

  await page.reload()
  await expect(heading(page, /^won changed on \d+ of 200 seeds at armour 7/)).toBeVisible()
  await showTab(page, 'Text diff')
  await choose(page, 'Actions for v2', 'Open this run')
  await expect(page.getByRole('tab', { name: 'Result' })).toBeVisible()
  await page.goBack()
  await expect(page.locator('mark')).toHaveText(['6', '4'])
  await expect(page.getByRole('main').locator('img')).toHaveCount(0)
})

test('catches an older version up, changes the runs, and compares stories', async ({ app }) => {
  const { page } = app
  await dropVersions(app, duel(6, 50), duel(4))

  await expect(page.getByRole('note')).toContainText('Verdicts rest on the 50 seeds that both runs share.')
  await button(page, 'Run v1 with the settings of v2').click()
  await expect(heading(page, 'Verdicts on won, over 200 seeds')).toBeVisible()
  await expect(page.getByRole('note')).toBeHidden()

  await choose(page, 'Actions for v2', 'Make it the baseline')
  await expect(heading(page, /^Wins are higher .* from 4 to 6/)).toBeVisible()

  await button(page, 'Choose runs').click()
  await dialog(page).getByRole('checkbox', { checked: false }).click()
  await button(dialog(page), 'Compare').click()
  const changes = page.getByRole('table', { name: 'What changed' })
  await expect(changes.getByRole('columnheader')).toHaveText(['What', 'v2', 'v1, 200 seeds', 'v1, 50 seeds'])
  await expect(changes.locator('ins')).toHaveText(['6', '6', '50', '50'])
  await app.expectAccessible()
  await choose(page, 'Actions for v2', 'Take it out')
  await expect(heading(page, 'Every play comes out the same; the seeds went from 200 to 50.')).toBeVisible()

  await app.drop(example('stories/bell-road/bell-road.yaml'))
  await expect(heading(page, /^All 5 endings/)).toBeVisible()
  await app.drop(example('stories/bell-road/bell-road-draft-2.yaml'))
  await expect(heading(page, /^Players can now get stuck at "ridge"/)).toBeVisible()
  await expect(page.getByRole('definition').first()).toHaveText('ridge')
  await expect(page.getByRole('row', { name: /^Odds of being stuck/ })).toContainText(/0%\s*11\.9%/)
  await app.expectAccessible()
})

test('sets a save beside the pinned run, shows labels and notes, and exports what is on screen', async ({
  app,
}) => {
  const { page } = app
  const annotate = async (item, label, note) => {
    await choose(page, 'More actions', item)
    await dialog(page).getByLabel('Label').fill(label)
    await dialog(page).getByLabel('Note').fill(note)
    await button(dialog(page), 'Save').click()
  }
  const written = ['Playtest build', 'Sent out on Monday', 'First look', 'Too easy at low armour']
  await app.drop(app.files.write('duel.yaml', duel(6)))
  await annotate(/^Label (v1|this version)/, written[0], written[1])
  await annotate('Label this run', written[2], written[3])
  await choose(page, 'More actions', /^Pin/)
  await expect(page.getByRole('main').getByText('Baseline')).toBeVisible()
  for (const damage of [5, 4]) {
    app.files.write('duel.yaml', duel(damage))
    await expect(heading(page, new RegExp(`went from 6 to ${damage}`))).toBeVisible()
  }

  for (const text of written)
    await expect(page.getByRole('list', { name: 'The runs compared' })).toContainText(text)
  await button(page, 'Choose runs').click()
  for (const text of written) await expect(dialog(page)).toContainText(text)
  await page.keyboard.press('Escape')

  const report = async () =>
    strFromU8(unzipSync((await app.saved(() => choose(page, 'Export', '.zip'))).bytes)['report.html'])
  await choose(page, 'Actions for v1', 'Open this run')
  await ask(page, 'Which number')
  await page.getByRole('tabpanel').locator('button[type=submit]').click()
  await expect(button(page, 'Open this run')).toBeVisible()
  const html = await report()
  for (const text of [...written, 'What moves win']) expect(html).toContain(text)
  await showTab(page, 'Result')
  expect(await report()).not.toContain('What moves win')
})
