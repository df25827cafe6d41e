import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { CLI } from '../test/support/app'
import { expect, test } from './support/fixtures'
import { button, choose, dialog, dropVersions, duel, heading, library, version } from './support/steps'

/** In another store, and through its server, since a hundred starts of the command would take minutes. */
async function runVersions(files, count) {
  const words = ['--browser', '--no-open', '--json', '--store', files.path('.theirs.db')]
  const server = spawn(process.execPath, [CLI, ...words], { stdio: ['ignore', 'pipe', 'inherit'] })
  try {
    const { address } = JSON.parse((await once(createInterface(server.stdout), 'line'))[0])
    const ids = []
    for (let damage = 1; damage <= count; damage++) {
      const paths = [files.write('theirs/duel.yaml', duel({ damage, seeds: 20 }))]
      const body = JSON.stringify({ source: { from: 'disk', paths } })
      const headers = { origin: new URL(address).origin }
      const answer = await fetch(new URL('call/specs.open', address), { method: 'POST', headers, body })
      ids.push((await answer.json()).value[0].outcome.value.runId)
    }
    return ids
  } finally {
    server.kill()
    await once(server, 'exit')
  }
}

test('restores a version after a restart, and finds a name whatever its case', async ({ app }) => {
  await dropVersions(app, duel({ name: 'Équilibre' }), duel({ name: 'Équilibre', damage: 3 }))
  await version(app.page, 1).click()
  await choose(app.page, 'More actions', 'Delete v1')
  await expect(version(app.page, 1)).toBeHidden()
  await app.stop()
  await app.start()
  const { page } = app

  await button(page, 'Recently deleted').click()
  await expect(dialog(page).getByRole('listitem')).toHaveText([/Équilibre v1.*kept until/s])
  await app.expectAccessible()
  await button(page, 'Restore Équilibre v1').click()
  await expect(dialog(page)).toContainText('There is nothing to restore.')
  await button(page, 'Close').click()
  await expect(version(page, 1)).toBeVisible()

  await page.getByLabel('Search the library').fill('équilibre')
  await expect(library(page).getByRole('listitem')).toHaveCount(2)

  await button(page, 'Disk space').click()
  await expect(dialog(page)).toContainText('Équilibre')
  await app.expectAccessible()
  await button(page, 'Drop old plays').click()
  await expect(dialog(page)).toContainText(/Dropped .* of plays from 1 old run/)
  await expect(button(page, 'Drop old plays')).toBeDisabled()
  await button(page, 'Close').click()

  await test.step('what is erased is gone from the file', async () => {
    const isStored = () =>
      ['', '-wal'].some((end) => readFileSync(app.files.path(`.store.db${end}`)).includes('Équilibre'))
    await choose(page, 'More actions', 'Delete the spec')
    await button(page, 'Disk space').click()
    await button(page, 'Erase now…').click()
    expect(isStored()).toBe(true)
    await button(page, 'Erase for good').click()
    await expect(dialog(page)).toContainText('It has been erased.')
    expect(isStored()).toBe(false)
  })
})

test("keeps a bundle's numbers and comparison, and says when History leaves versions out", async ({
  app,
}) => {
  const { page, files } = app
  const command = (...words) =>
    JSON.parse(execFileSync(process.execPath, [CLI, ...words, '--json', '--store', files.path('.theirs.db')]))
  const ids = await runVersions(files, 102)
  const bundleOf = (name, runIds) => {
    command('export', ...runIds, '--out', files.path(name))
    return files.path(name)
  }

  await app.drop(bundleOf('pair.zip', [ids[1], ids[5]]))
  await expect(heading(page, /damage went from 2 to 6/)).toBeVisible()
  await expect(library(page).getByRole('button', { name: /^v\d/ })).toContainText(['v6', 'v2'])

  await app.drop(bundleOf('all.zip', ids))
  await expect(page.getByText('Imported 100 runs and 100 versions.')).toBeVisible()
  await button(page, 'History').click()
  await expect(page.getByText('These are the newest 100 of 102 versions.')).toBeVisible()
  await expect(page.getByText(/damage went from 101 to 102/)).toBeVisible()
  await button(page, 'Show 2 more').click()
  await expect(heading(page, /in v1\b/)).toBeVisible()
})
