import { expect, test } from 'vitest'
import { formatCount } from '#shared/presentation/kinds/story/sentences'
import { beatsFromTags } from './beat-tags'
import { countWords } from './count-words'
import { formatOdds } from './notation'

test.each([
  ["Don't go — it's a well-lit road…really.", 7],
  ['灯塔，亮了。', 4],
  ['コーヒーを2杯 please', 8],
  ['Привет, мир! * * *', 2],
  ['', 0],
])('%s has %i words', (prose, words) => {
  expect(countWords(prose)).toBe(words)
})

test('tags give beats, and an act lasts until the next', () => {
  expect(
    beatsFromTags([
      { id: 'a', tags: ['tension-1', 'action'] },
      { id: 'b', tags: ['Act: 2'] },
      { id: 'c', tags: [' tension: 4 '], line: 9 },
      { id: 'd', tags: ['act-Finale', 'tension-9'] },
      { id: 'e', tags: ['tension：5'] },
    ]),
  ).toEqual([
    { id: 'a', act: 1, tension: 1 },
    { id: 'c', act: 2, tension: 4, line: 9 },
    { id: 'e', act: 'Finale', tension: 5 },
  ])
})

test('odds are rounded down, but never to nothing', () => {
  expect([0, 1, 47, 1237, 158_729, 999_999, 1_000_000, -25_000].map((ppm) => formatOdds(ppm)).join(' ')).toBe(
    '0% 0.0001% 0.0047% 0.12% 15.8% 99.9% 100% -2.5%',
  )
  expect(formatOdds(0, true)).toBe('<0.0001%')
})

test('long counts become powers of ten', () => {
  expect(['450208471680', String(2n ** 100n)].map(formatCount)).toEqual(['450,208,471,680', '1.26e30'])
})
