import { expect, test } from './support/fixtures'
import { ask, button, chart, heading, HOSTILE, readChart, showTab } from './support/steps'

const DOORS = `name: Doors
players: { guest: { goal: won } }
script: |
  const door = guest.choose(["front", "${HOSTILE}"], { hour: 9 })
  return { won: chance(door === "front" ? 0.9 : 0.1) }
scan: { param: guest, seeds: 300 }
`

test('shows how much skill matters, what a player learnt and what it thought in a play', async ({ app }) => {
  const { page } = app
  await app.drop(app.files.write('doors.yaml', DOORS))
  await expect(heading(page, /^Skill matters: .* at random, .* casually, .* trained\.$/)).toBeVisible({
    timeout: 60_000,
  })

  await showTab(page, 'Plays', 'Players')
  await expect(page.getByText(`guest never finds ${HOSTILE} worth taking.`)).toBeVisible()
  await expect(page.getByRole('table', { name: 'Strategy of guest' })).toContainText('hour: 9')
  await readChart(chart(page, 'How guest learnt'), 0)
  await app.expectAccessible()

  await showTab(page, 'Plays', 'Plays')
  await expect(page.getByRole('group', { name: /^Log of/ })).toContainText(
    /guest chooses front\s*sees hour: 9 · expects front \(0\.\d+\)/,
  )
  await expect(page.locator('img')).toHaveCount(0)

  await ask(page, 'exact odds')
  await button(page, 'Work them out').click()
  await expect(heading(page, 'Wins come to 50%.')).toBeVisible()
})
