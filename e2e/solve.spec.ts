import { readFileSync } from 'node:fs'
import { expect, test } from './support/fixtures'
import { button, chart, heading, version } from './support/steps'

/** It is won with the chance `aim`, in as many turns as the troll has tens of health. */
const fight = (hp, aim) => `name: Troll
params:
  hp: { value: ${hp}, min: 10, max: 90, step: 10 } # a short fight
  aim: { value: ${aim}, min: 10%, max: 90%, step: 10% }
  loot: 5
script: |
  return { won: chance(aim), turns: hp / 10, loot }
readings: { win: rate(won), turns: mean(turns) }
scan: { seeds: 1000 }
checks:
  - win is 55 to 65%
  - turns is at least 6
`

test('goes from a failing check, through Solve and Apply, to a version that passes', async ({
  unstarted: app,
}) => {
  const path = app.files.write('troll.yaml', fight(30, '90%'))
  await app.start(path)
  const { page } = app
  const marks = (status) => page.getByRole('tabpanel').getByRole('img', { name: status })
  await expect(marks('Fails')).toHaveCount(2)

  await button(page, 'Find numbers that pass').click()
  await page.getByRole('checkbox', { name: 'loot' }).uncheck()
  await page.getByRole('form', { name: 'Solve' }).getByRole('button', { name: 'Solve' }).click()
  await expect(
    heading(page, 'Raise hp from 30 to 60 and lower aim from 90% to 60% to meet both checks.'),
  ).toBeVisible()
  await expect(page.getByRole('row', { name: /^turns is at least 6/ })).toContainText(
    /3, fail.*6, pass.*6, pass/,
  )
  await expect(chart(page, /^Where the checks pass/)).toBeVisible()
  await app.expectAccessible()

  await button(page, 'Apply').click()
  await expect(version(page, 2)).toContainText('on disk')
  await expect(marks('Passes')).toHaveCount(2)
  expect(readFileSync(path, 'utf8')).toBe(fight(60, '60%'))
})
