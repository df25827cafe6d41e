import { example } from '../test/support/app'
import { expect, test } from './support/fixtures'
import { button, chart, dropVersions, heading, HOSTILE, readChart, showTab } from './support/steps'

const boxes = (page) => page.getByRole('group', { name: /^Map of the story/ }).getByRole('button')
const picked = (page) => boxes(page).and(page.locator('[aria-current=true]'))
const pane = (page, name) => page.getByRole('group', { name, exact: true })
const row = (page, table, name) => page.getByRole('table', { name: table }).getByRole('row', { name })

test('reads a draft, follows the witness of its dead end, and explores the map', async ({ app }) => {
  const { page } = app
  await app.drop(example('stories/bell-road/bell-road-draft-2.yaml'))
  await expect(heading(page, /^11.9% of playthroughs get stuck at "ridge"/)).toBeVisible()
  const errors = page.getByRole('list', { name: 'Errors' })
  await expect(errors).toBeInViewport({ ratio: 1 })
  const route = errors.getByRole('list', { name: 'Route' }).first()
  await expect(route).toContainText(/^\s*Check the lashings yourself.\s*Take the auger./)
  await button(route, '10 more choices').click()
  await expect(route.getByRole('listitem')).toHaveCount(16)
  await expect(row(page, 'Endings', /^By Hand/)).toContainText(/9.4%\s*exact/)
  await app.expectAccessible()

  await button(page, 'Show me how: ridge').click()
  await expect(heading(page, 'The shortest way to get stuck at "ridge" takes 16 choices.')).toBeVisible()
  await expect(pane(page, 'Story')).toContainText(/Nothing is on offer.*Only if has rope/s)
  await button(pane(page, 'Story'), 'Take the auger.').click()
  await page.keyboard.press('ArrowRight')
  await expect(pane(page, 'Variables')).toContainText(/auger\s*0 →\s*1/)
  await expect(pane(page, 'Odds from here')).toContainText(/\(stuck\)\s*[\d.]+%/)
  await app.expectAccessible()

  await showTab(page, 'Pace')
  await expect(page.getByText('Broken')).toBeVisible()
  await readChart(chart(page, 'Tension, beat by beat'), 3)
  await expect(page.getByText('The bell sneezes.')).toBeVisible()
  await app.expectAccessible()

  await showTab(page, 'Choices')
  await button(page, 'Forced').click()
  await expect(page.getByRole('table', { name: 'Choices' })).toHaveAttribute('aria-rowcount', '5')
  await app.expectAccessible()

  await showTab(page, 'Map')
  await expect(boxes(page)).toHaveCount(48)
  await picked(page).press('ArrowDown')
  await expect(boxes(page).filter({ hasText: 'lashings' })).toBeFocused()
  await expect(pane(page, 'Details')).toContainText(/Take the rope.\s*Does\s*gains rope/)
  await page.getByRole('searchbox', { name: 'Find on the map' }).fill('LAKE  has shrugged')
  await expect(pane(page, 'Details').locator('mark')).toHaveText('lake has shrugged')
  await expect(pane(page, 'Details')).toContainText(/If\s*oskar ≥ 65/)
  await expect(picked(page)).toBeInViewport()
  await page.getByRole('combobox', { name: 'Colour by' }).selectOption('Width')
  await expect(picked(page)).toHaveAccessibleName('ridge 3 Stuck')
  await expect(boxes(page).first()).not.toBeInViewport()
  await picked(page).hover()
  const before = await picked(page).boundingBox()
  await page.mouse.down()
  await page.mouse.move(before.x + before.width / 2, before.y + before.height / 2 + 40, { steps: 2 })
  await page.mouse.up()
  expect((await picked(page).boundingBox()).y).toBeCloseTo(before.y + 40, -1)
  await button(page, 'Fit').click()
  await expect(boxes(page).first()).toBeInViewport()
  await app.expectAccessible()

  await button(page, 'Scenes').click()
  await expect(boxes(page)).toHaveCount(11)
  await expect(pane(page, 'Details')).toContainText(/The ridge.*Entered from/s)

  await showTab(page, 'Overview')
  await page.getByRole('spinbutton', { name: 'Most states' }).fill('100')
  await page.keyboard.press('Enter')
  await expect(row(page, 'Endings', /^By Hand/)).toContainText(/estimated\s*[\d.]+% to [\d.]+%/)
})

test('gives Ink and Twine the same screens, and says what it did not model', async ({ app }) => {
  const { page } = app
  await app.drop(example('stories/night-ferry'))
  await expect(page.getByText('Every statement of this Ink story is modelled.')).toBeVisible()
  await expect(page.getByRole('main')).toContainText(/Mean words\s*\d+\s*\d+ s to read\s*exact/)
  await button(page, 'Show me how: swept_down').click()
  await expect(pane(page, 'Story')).toContainText('Ending: swept_down')
  await showTab(page, 'Pace', 'Depth')
  await expect(page.getByText('depth counts playable routes')).toBeVisible()
  await app.expectAccessible()
  await app.resize(1024, 700)
  for (const path of [['Choices'], ['Map', 'Nodes']]) {
    await showTab(page, ...path)
    const overflow = () => pane(page, path.at(-1)).evaluate((table) => table.scrollWidth - table.clientWidth)
    await expect.poll(overflow).toBe(0)
  }
  await app.expectAccessible()

  await app.drop(example('stories/telling-the-bees/telling-the-bees.twee'))
  await expect(heading(page, 'Telling the Bees')).toBeVisible()
  await showTab(page, 'Play')
  await expect(button(page, 'Show on the map: The gate')).toBeVisible()

  const twee = `:: StoryData\n{"format": "SugarCube", "start": "Door"}\n:: Door\n<<set $luck to setup.roll()>>\n<<if $luck>>[[In]]<</if>> [[Out]]\n:: In\nWarm.\n:: Out\nCold.`
  await app.drop(app.files.write('door.twee', twee))
  await expect(page.getByText(/^1 of this .* is not modelled. Odds are estimated/)).toBeVisible()
  await showTab(page, 'Overview')
  await expect(row(page, 'Endings', /^Out/)).toContainText('estimated')
  await button(page, 'door.twee:4').first().click()
  await expect(page.getByRole('tab', { name: 'Script' })).toHaveAttribute('aria-selected', 'true')
  await button(page, 'Edit this line').click()
  await expect(page.locator('.cm-activeLine')).toContainText('setup.roll()')
})

test('lists the places of a cause under it, and finds a sentence deep in a node', async ({ app }) => {
  const { page } = app
  const text = `${'The road goes on.\n'.repeat(80)}“Don’t look\nback,” she says.`
  const lost = Array.from({ length: 14 }, (_, at) => ({
    id: `lost${at}`,
    choices: [{ goto: at < 13 ? `lost${at + 1}` : 'end' }],
  }))
  const dialogue = [{ id: 'road', choices: [{ goto: 'end' }] }, { id: 'end', ending: 'End', text }, ...lost]
  await app.drop(app.files.write('road.json', JSON.stringify({ endings: ['End'], dialogue }, null, 1)))
  await button(page, '1 warning').click()
  await expect(page.getByText('No player can reach "lost0", or the 13 nodes behind it')).toBeInViewport()
  await button(page, '13 more places').click()
  await button(page, 'Show 3 more').click()
  await app.expectAccessible()
  await button(page, 'Show on the map: lost13').click()
  await expect(picked(page)).toContainText('lost13')

  await page.getByRole('searchbox', { name: 'Find on the map' }).fill(`"don't look back," she`)
  await expect(pane(page, 'Details').locator('mark')).toHaveText('“Don’t look back,” she')
  await expect(pane(page, 'Details').locator('mark')).toBeInViewport()
})

test('maps what a draft changed, and keeps names as text', async ({ app }) => {
  const { page } = app
  const draft = (middle, text) =>
    JSON.stringify({
      meta: { title: '雾港' },
      endings: [{ name: '=1+1' }],
      dialogue: [
        { id: '码头', text, choices: [{ text: 'On', goto: middle }] },
        { id: middle, choices: [{ text: 'Off', goto: 'end' }] },
        { id: 'end', ending: '=1+1' },
      ],
    })
  await dropVersions(app, draft('old', 'Fog.'), draft(HOSTILE, 'Rain.'))
  await expect(boxes(page)).toContainText([/码头\s*Changed/, /<img.*Renamed/s, /end\s*$/])
  await expect(pane(page, 'Details')).toContainText('Rain.')
  await button(pane(page, 'Draft shown'), 'v1').click()
  await expect(pane(page, 'Details')).toContainText('Fog.')
  await button(page, 'Next change').click()
  await expect(heading(pane(page, 'Details'), HOSTILE)).toBeVisible()
  await expect(page.getByRole('main').locator('img')).toHaveCount(0)
})

test('a chain of 50,000 nodes is shown a part at a time', async ({ app }) => {
  const { page } = app
  const dialogue = Array.from({ length: 50_000 }, (_, at) =>
    at < 49_999 ? { id: `n${at}`, choices: [{ goto: `n${at + 1}` }] } : { id: `n${at}`, ending: 'End' },
  )
  await app.drop(app.files.write('chain.json', JSON.stringify({ endings: [{ name: 'End' }], dialogue })))
  await button(page, 'Show me how: End').click({ timeout: 90_000 })
  await expect(button(page, 'Show on the map: n49999')).toBeInViewport()
  expect(await pane(page, 'Story').getByRole('listitem').count()).toBeLessThan(250)

  await showTab(page, 'Map', 'Nodes')
  await page.getByRole('searchbox', { name: 'Filter Nodes' }).fill('n31234')
  await button(page, 'n31234').click()
  await expect(page.getByText('The nearest 60 of 50,000 nodes')).toBeVisible()
  await expect(picked(page)).toContainText('n31234')
  await expect(picked(page)).toBeInViewport()
})
