import { expect, test } from 'vitest'
import { compared } from '../../../../../test/support/compare'
import { sensitivity } from '../../../../main/engine/kinds/testing/games'

const ranking = (a, b, luck = 'dice') =>
  sensitivity({
    params: { a, b },
    rules: `return { won: rand(1000, "${luck}") < a + b }`,
    scan: { seeds: 4000 },
  })

test.each([
  [[600, 100, 'bones'], /^a still matters most: its effect went from .* points, perhaps by chance$/],
  [[200, 100], /^a still matters most: its effect went from .* points$/],
  [[100, 600], /^b now matters most, in place of a$/],
  [[400, 450], /^b now matters most, in place of a, perhaps by chance$/],
  [[601, 99], /^a still matters most: its effect is [\d.]+ points in both$/],
])('against a = 600 and b = 100, %j is told as %s', async (values, effect) => {
  expect((await compared(await ranking(600, 100), await ranking(...values))).effect).toMatch(effect)
})
