import { expect, test } from 'vitest'
import { example } from '../../../../test/support/app'
import { testWorkbench } from '../../../../test/support/workbench'

async function runExample(name, choices = {}, kind = 'balance') {
  const { call } = await testWorkbench({ workers: 2 })
  return call('runs.file', { path: example(`balance/${name}/${name}.yaml`), orders: [{ kind, choices }] })
}

// It is the first edit that a newcomer tries, and a player who misjudges cards would turn it upside down.
test('in the deck-builder, making any card weaker or dearer lowers the wins', async () => {
  const { result } = await runExample('deck-builder', { seeds: 2000 }, 'sensitivity')
  const nerfs = result.influences.flatMap(({ name, nudges }) => {
    const worse = name.endsWith('.cost') ? 'up' : /\.(damage|block|poison|draw)$/.test(name) && 'down'
    return nudges.filter(({ direction }) => direction === worse).map(({ effect }) => [name, effect.change])
  })
  expect(nerfs.length).toBeGreaterThan(10)
  expect(nerfs.filter(([, change]) => change >= 0)).toEqual([])
})

// Training its player is slow, so that is left to the gallery's test.
test('The Salt Road tells its keepsakes apart', async () => {
  const { result } = await runExample('salt-road', { options: ['random'] })
  const [{ groups }] = result.estimates.winByKeepsake
  expect(groups['Powder Keg'].low).toBeGreaterThan(groups['Skinning Knife'].high)
})

test("the idle bakery's earnings span the four powers of ten that call for a logarithmic axis", async () => {
  const { earned } = (await runExample('idle-bakery')).result.estimates
  expect(earned[0].value / earned.at(-1).value).toBeGreaterThan(10_000)
})
