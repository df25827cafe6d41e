import { expect, test } from './support/fixtures'
import { button, heading, HOSTILE, markedLine, showTab } from './support/steps'

const FERRY = `VAR coins = 2
The last ferry is loading.
* [Help with the crates]
  ~ coins += 2
* [Wait] -> wait
- (wait) The mate looks you over. ${HOSTILE}
{coins >= 5: She shows you to a cabin.}
-> END
`

test('leads from a dead line to its reason, a mend, and a comparison that says it is alive', async ({
  unstarted: app,
}) => {
  await app.start(app.files.write('ferry.ink', FERRY))
  const { page } = app
  const details = page.getByRole('group', { name: 'This line' })
  await showTab(page, 'Script')
  await expect(heading(page, 'Of 5 pieces of prose, 4 can be seen and 1 is never shown.')).toBeVisible()

  await page.getByRole('searchbox', { name: 'Find in the script' }).fill('MATE looks')
  await expect(markedLine(page)).toContainText(HOSTILE)
  await expect(details).toContainText(/Seen in 100% of [\d,]+ sampled playthroughs/)

  await button(page, 'Next dead line').click()
  await expect(markedLine(page)).toContainText('She shows you to a cabin.')
  await expect(details).toContainText(/Never shown.*coins >= 5.*coins is at most 4/s)
  await app.expectAccessible()

  await button(page, 'Edit this line').click()
  await expect(page.getByRole('textbox', { name: /^The text of/ })).toBeFocused()
  for (let step = 0; step < '{coins >= 5'.length; step++) await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Backspace')
  await page.keyboard.type('4')
  await button(page, 'Save to file').click()
  await expect(page.getByRole('main').getByText('v2', { exact: true })).toBeVisible()

  await button(page, 'Compare').click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Compare/ })
    .click()
  await expect(heading(page, /^The dead line "She shows you to a cabin." is now alive/)).toBeVisible()
  await page.getByRole('row', { name: /^alive/ }).click()
  await expect(markedLine(page)).toContainText('{coins >= 4: She shows you to a cabin.}')
  await expect(details).toContainText(/Seen in \d\d(\.\d)?% of/)
  await expect(button(page, 'Show me how')).toBeVisible()
})
