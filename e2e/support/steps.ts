import { expect } from '@playwright/test'

export const HOSTILE = '<img src=x onerror=alert(1)>'

/** A game that is won while the blow, which is the damage and 0 to 5 more, beats the armour. */
export const duel = ({ damage = 6, name = 'Duel', seeds = 200 } = {}) => `name: ${JSON.stringify(name)}
params: { armour: 5 }
tables:
  cards: [{ id: "${HOSTILE}", damage: ${damage} }]
rules: |
  const blow = cards[0].damage + rand(6)
  log(cards[0].id, "hits for", blow)
  return { won: blow > armour, blow, card: cards[0].id }
readings: { win: rate(won) }
scan: { param: armour, from: 1, to: 13, step: 3, seeds: ${seeds} }
checks: [win is 100% at armour 4]
`

export const heading = (page, name) => page.getByRole('heading', { name })
export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const library = (page) => page.getByRole('navigation', { name: 'Library' })
export const version = (page, number) =>
  library(page).getByRole('button', { name: new RegExp(`^v${number}\\b`) })
export const problems = (page) => page.getByRole('region', { name: 'Problems' })
/** The band that says what is amiss with a spec's file. */
export const onDisk = (page) => page.getByRole('region', { name: /^On disk/ })
export const chart = (page, title) => page.getByRole('application', { name: title })
export const dialog = (page) => page.getByRole('dialog')
export const toasts = (page) => page.locator('.toast')
export const markedLine = (page) => page.getByRole('tabpanel').locator('[aria-current=true]')
export async function showTab(page, name, view) {
  await page.getByRole('tab', { name, exact: true }).click()
  if (view) await button(page.getByRole('group', { name: 'Views of this tab' }), view).click()
}

/** Opens the question whose words include these. */
export async function ask(page, name) {
  await showTab(page, 'Questions')
  await page.getByRole('list', { name: 'Questions' }).getByRole('button', { name }).first().click()
}

export async function choose(page, menu, item) {
  await button(page, menu).first().click()
  await page.getByRole('menuitem', { name: item }).click()
}

/** Drops each text as the next version, from a folder of its own so that nothing counts as a save. */
export async function dropVersions(app, ...texts: string[]) {
  for (const [index, text] of texts.entries()) {
    await app.drop(app.files.write(`draft-${index + 1}/duel.yaml`, text))
    await expect(app.page.getByRole('main')).toContainText(`v${index + 1}`)
  }
}

/** Waits for the chart to be drawn, and rests on one of its stops by keyboard. */
export async function readChart(plot, stop: number) {
  await plot.locator('svg path').first().waitFor({ state: 'attached' })
  await plot.press('Home')
  for (let step = 0; step < stop; step++) await plot.press('ArrowRight')
}
