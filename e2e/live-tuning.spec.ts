import { readFileSync } from 'node:fs'
import { expect, test } from './support/fixtures'
import { button, heading, showTab, toasts } from './support/steps'

const siege = ({ wall = 22, oil = 0, note = 'by feel' } = {}) =>
  [
    'name: Siege',
    'params:',
    '  attack: 5',
    `  wall: { value: ${wall}, min: 0, max: 40 }  # of stone`,
    'tables:',
    `  gear: [{ id: oil, bonus: ${oil} }]`,
    `# Tuned ${note}`,
    'rules: |',
    '  return { won: wall + gear[0].bonus > 4 * attack + rand(3), spare: 100 / wall }',
    'scan: { param: attack, from: 1, to: 12, seeds: 500 }',
  ].join('\r\n')

test('previews values, keeps them as a version, and saves them beside a change made outside', async ({
  unstarted: app,
}) => {
  const path = app.files.write('siege.yaml', siege())
  await app.start(path)
  const { page } = app
  const preview = page.getByRole('group', { name: 'Preview' })
  const wall = page.getByRole('slider', { name: 'wall' })
  await showTab(page, 'Tune')

  await test.step('the curve follows a slider and a cell, and a fault is explained', async () => {
    await wall.press('Home')
    await expect(preview).toContainText('siege.yaml:9')
    await wall.fill('30')
    await expect(preview).toContainText('between attack 7 and 8')
    await page.getByLabel('gear.oil.bonus').fill('4')
    await expect(preview).toContainText('between attack 8 and 9')
    await expect(preview).toContainText('On all 500 seeds')
    await expect(heading(page, /between attack 5 and 6/)).toBeVisible()
    await app.expectAccessible()
  })

  await test.step('the values outlast a change of tab, and keeping them leaves the file alone', async () => {
    await showTab(page, 'Result')
    await showTab(page, 'Tune')
    await expect(wall).toHaveValue('30')
    await button(page, 'Keep as version').click()
    await expect(heading(page, /between attack 8 and 9/)).toBeVisible()
    await expect(page.getByText('v2 is not what siege.yaml holds.')).toBeVisible()
    expect(readFileSync(path, 'utf8')).toBe(siege())
  })

  await test.step('saving changes the values and nothing else', async () => {
    await button(page, 'Save to file').click()
    await expect(toasts(page)).toHaveText(['Saved. The file holds v2.'])
    expect(readFileSync(path, 'utf8')).toBe(siege({ wall: 30, oil: 4 }))
  })

  await test.step('the values move on to a version that is saved outside', async () => {
    await wall.fill('10')
    app.files.write('siege.yaml', siege({ wall: 30, oil: 8, note: 'outside' }))
    await expect(heading(page, /between attack 9 and 10/)).toBeVisible()
    await expect(preview).toContainText('between attack 4 and 5')
    await button(page, 'Save to file').click()
    await expect(heading(page, /between attack 4 and 5/)).toBeVisible()
    expect(readFileSync(path, 'utf8')).toBe(siege({ wall: 10, oil: 8, note: 'outside' }))
  })
})

test('a field that cannot be used says why, and nothing is saved or run', async ({ unstarted: app }) => {
  const path = app.files.write('siege.yaml', siege({ oil: 12 }))
  await app.start(path)
  const { page } = app
  const [wall, oil] = ['wall', 'gear.oil.bonus'].map((name) => page.getByRole('spinbutton', { name }))
  const save = button(page, 'Save to file')
  await showTab(page, 'Tune')

  await test.step('the 35 on the way to 350 is not kept, nor the 1 that 12 passes as it is cleared', async () => {
    await wall.selectText()
    await wall.pressSequentially('350')
    await oil.focus()
    await expect(page.getByRole('alert')).toHaveText('wall: The most is 40.')
    await expect(page.getByRole('slider', { name: 'wall' })).toHaveValue('22')
    await expect(save).toBeDisabled()
    await app.expectAccessible()
    await wall.fill('30')
    for (const key of ['End', 'Backspace', 'Backspace', 'ControlOrMeta+s']) await oil.press(key)
    await expect(page.getByRole('alert')).toHaveText('gear.oil.bonus: Type a whole number.')
    await expect(button(page, 'Keep as version')).toBeDisabled()
    expect(readFileSync(path, 'utf8')).toBe(siege({ oil: 12 }))
    await oil.press('Escape')
    await save.click()
    await expect(toasts(page)).toHaveText(['Saved. The file holds v2.'])
    expect(readFileSync(path, 'utf8')).toBe(siege({ wall: 30, oil: 12 }))
  })

  await test.step('Discard clears an error', async () => {
    await wall.fill('41')
    await button(page, 'Discard').click()
    await expect(wall).toHaveValue('30')
  })

  await test.step('a form with such a field does not run', async () => {
    await showTab(page, 'Result')
    await wall.selectText()
    await wall.pressSequentially('350')
    await button(page, 'Run').click()
    await expect(page.getByRole('form').getByRole('alert')).toHaveText('The most is 40.')
    await expect(wall).toBeFocused()
  })
})
