import { expect, test } from './support/fixtures'
import { button, chart, heading, readChart, showTab } from './support/steps'

test('shows pictured examples, and leads from matchups to their plays, tuning and questions', async ({
  app,
}) => {
  const { page } = app
  await page.setViewportSize({ width: 1024, height: 700 })
  const beetles = page.getByRole('button', { name: /^Beetle sumo/ })
  for (const card of [beetles, page.getByRole('button', { name: /^The Bell Road One/ })]) {
    await expect(card).toBeInViewport({ ratio: 1 })
    await expect(card.locator('.picture')).toBeVisible()
  }
  await beetles.click()
  await expect(heading(page, /^Going first wins .* nobody should pick ladybird/)).toBeVisible()
  await expect(page.getByRole('tab')).toHaveText(['Result', 'Questions', 'Plays', 'Tune', 'Edit'])
  await app.expectAccessible()

  await readChart(chart(page, /^Who beats whom/), 1)
  await page.keyboard.press('Enter')
  await expect(heading(page, 'Plays with p1 ladybird and p2 rhino')).toBeVisible()
  await expect(page.getByRole('tabpanel')).toContainText('ladybird shoves rhino')

  await showTab(page, 'Tune')
  await page.getByLabel('beetles.ladybird.grip').fill('9')
  await expect(page.getByRole('group', { name: 'Preview' })).toContainText('ladybird beats everyone')
  await button(page, 'Discard').click()

  await showTab(page, 'Questions')
  await expect(page.getByRole('button', { name: /^Who beats whom/ })).toContainText('Going first wins')
  await app.expectAccessible()
})
