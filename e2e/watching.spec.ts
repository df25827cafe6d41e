import { renameSync } from 'node:fs'
import { expect, test } from './support/fixtures'
import { button, duel, heading, onDisk, version } from './support/steps'

const SPEC = duel().replace(/cards: \[.*/, 'cards: cards.csv')
const cards = (damage) => `id,damage\nstrike,${damage}\n`

test('runs a saved file again, and keeps the last good result while it is half typed', async ({
  unstarted: app,
}) => {
  const { files } = app
  files.write('game/cards.csv', cards(6))
  // A browser gives no path for a dropped file, so only one named on the command line can be watched there.
  await app.start(files.write('game/duel.yaml', SPEC))
  const { page } = app
  await expect(button(page, 'Watching duel.yaml')).toBeVisible()
  await page.getByLabel('Step').fill('1')
  await button(page, 'Run').click()
  await expect(version(page, 1)).toContainText('2 runs')

  files.write('game/cards.csv', cards(4))
  const difference = heading(page, /^Wins are lower at armour 4 to 10;.*strike's damage went from 6 to 4/)
  await expect(difference).toBeVisible()

  files.write('game/duel.yaml', SPEC.replace('rand(6)', 'rand(6'))
  await expect(onDisk(page)).toContainText('duel.yaml has an error, so its last good result stays')
  await expect(onDisk(page)).toContainText(/duel\.yaml:\d+/)
  await expect(difference).toBeVisible()
  await expect(version(page, 3)).toBeHidden()

  const saved = files.write('game/.duel.tmp', SPEC.replace('rand(6)', 'rand(9)'))
  renameSync(saved, files.path('game/duel.yaml'))
  await expect(heading(page, /^Wins are higher/)).toBeVisible()
  await expect(onDisk(page)).toBeHidden()
  await expect(version(page, 3)).toBeVisible()
})
