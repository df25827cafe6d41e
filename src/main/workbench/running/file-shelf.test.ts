import { readdirSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../../../../test/support/workbench'
import { gameOf, makerInThread, settingsOf } from '../../engine/game/testing/games'
import { scan } from '../../engine/kinds/balance/scan'
import { FileShelf } from './file-shelf'

function shelfIn(folder) {
  const shelf = new FileShelf(folder)
  onTestFinished(() => shelf.close())
  return shelf
}

test('a scan gives the same digits with its sums on the shelf, which is no file that anyone sees', async () => {
  const game = await gameOf({
    rules: 'return { gold: rand(1000000000), debt: rand(1000000000) * -4000 }',
    readings: { gold: 'mean(gold)', skew: 'median(debt) / stdev(debt)' },
  })
  const [settings, { root }] = [settingsOf(game, { seeds: 300_000 }), scratchFolder()]
  const shelf = shelfIn(root)
  const put = vi.spyOn(shelf, 'put')
  const shelved = await scan({ ...makerInThread(game), shelf }, game, settings)
  expect(shelved).toEqual(await scan(makerInThread(game), game, settings))
  expect(new Set(put.mock.calls.map(([numbers]) => numbers.constructor))).toEqual(
    new Set([Uint8Array, Uint32Array, Float64Array]),
  )
  expect(readdirSync(root)).toEqual([])
})

test('a place that is freed is used again, also where the folder cannot be written', () => {
  const shelf = shelfIn(scratchFolder().path('missing'))
  const [first, second] = [shelf.put(Uint32Array.of(1, 2)), shelf.put(Float64Array.of(0.5))]
  first.free()
  const third = shelf.put(Uint32Array.of(3, 4))
  expect([first, second, third].map((each) => [...each.read()])).toEqual([[3, 4], [0.5], [3, 4]])
})
