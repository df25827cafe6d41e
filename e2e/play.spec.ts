import { expect, test } from './support/fixtures'
import { button, showTab } from './support/steps'

const pane = (page, name) => page.getByRole('group', { name, exact: true })

const STORY = `:: StoryData
{"format": "SugarCube", "start": "Gate"}
:: Gate
<<set $roll to random(1, 6)>>You roll $roll.
<<if $roll gte 5>>[[Climb|Wall]]<</if>> [[Leave|Home]]
:: Wall
[[Jump|Garden]] [[Go down|Home]]
:: Garden
Apples.
:: Home
Soup.`

test('asks for a route, plays it otherwise, and keeps it as a walkthrough', async ({ app }) => {
  const { page } = app
  await app.drop(app.files.write('gate.twee', STORY))
  await button(page, 'Show me how: Garden').click()
  const story = pane(page, 'Story')
  await expect(story).toContainText(/You roll 5.*Climb.*Jump.*Apples.*Ending: Garden/s)
  await story.getByRole('combobox', { name: /^Dice/ }).selectOption('outcome 2 of 6')
  await expect(story).toContainText('You roll 2.')
  await expect(pane(page, 'Odds from here')).toContainText(/Home\s*100%/)
  await app.expectAccessible()

  await showTab(page, 'Map')
  await page.getByRole('searchbox', { name: 'Find on the map' }).fill('Wall')
  await expect(pane(page, 'Details').getByRole('heading')).toHaveText('Wall')
  await page.getByText('Can a player get here with…?').click()
  const value = page.getByRole('textbox', { name: 'Value' })
  await value.fill('4')
  await value.press('Enter')
  await expect(pane(page, 'Details')).toContainText(/No\.\s*Every way to play was searched/)
  await value.fill('6')
  await value.press('Enter')
  await app.expectAccessible()
  await button(page, 'Play it').click()
  await expect(story).toContainText('You roll 6.')
  await button(story, 'Go down').click()
  await expect(story).toContainText(/Soup.*Ending: Home/s)

  await button(page, 'Keep as a walkthrough').click()
  await button(page.getByRole('dialog'), 'Keep').click()
  await expect(page.getByText(/^Kept the walkthrough/)).toBeVisible()
  await expect(story).toContainText('Ending: Home')
  await button(page, 'Keep as a walkthrough').click()
  await expect(button(page.getByRole('dialog'), 'Replace')).toBeVisible()
})

test('says of each choice at a dead end what keeps it from being offered', async ({ app }) => {
  const story = 'VAR key = false\n-> hall\n== hall\n* [Knock] -> hall\n* {key} [Unlock] -> END\n'
  await app.drop(app.files.write('hall.ink', story))
  await button(app.page, 'Play it').first().click()
  await expect(pane(app.page, 'Story')).toContainText(
    /Nothing is on offer.\s*Knock\s*Taken earlier\s*Unlock\s*Only if key/,
  )
})
