import { expect, test } from 'vitest'
import { changeOf, oddsMovedBy, rangeFactsAt } from './node-facts'

const choice = { key: 'a#1' }
const storyWith = (effect) => ({ choiceEffects: { 'a#1': effect } })

test.each([
  [{ changes: 'nothing', isProved: true }, 'Nothing'],
  [{ changes: 'words', isProved: false }, 'Only the next words, where tried'],
  [
    { changes: 'variables', isProved: false, variables: ['love', 'gold'] },
    'Variables read later: love and gold',
  ],
])('%j changes: %s', (effect, text) => {
  expect(changeOf(storyWith(effect), choice).text).toBe(text)
})

test.each([
  [{ ppm: 125_400 }, 'up to +12.5 pts for Dawn'],
  [{ ppm: -31_900, interval: [-52_100, -12_900] }, '≈−3.1 pts for Dawn (−5.3 pts to −1.2 pts)'],
  [{ ppm: 4_000, interval: [-11_100, 21_100] }, 'not clearly, for Dawn (−1.2 pts to +2.2 pts)'],
])('%j moves the odds %s', (shift, text) => {
  expect(oddsMovedBy(storyWith({ odds: { ending: 'Dawn', ...shift } }), choice).text).toBe(text)
})

test('a run of an earlier release still shows its shifts', () => {
  const story = { shifts: { byChoice: { 'a#1': { ending: 'Dawn', ppm: 125_000 } } } }
  expect([changeOf(story, choice), oddsMovedBy(story, choice).text]).toEqual([
    null,
    'up to +12.5 pts for Dawn',
  ])
})

test.each([
  [[0, 4], [0, 4], '0 to 4', 'exact'],
  [[3, 3], [3, 3], '3', 'exact'],
  [[0, 4], [0, null], '0 to 4', 'seen so far; proved bound: at least 0'],
  [[0, 4], [null, null], '0 to 4', 'seen so far'],
  [null, [null, 9], 'at most 9', 'proved bound'],
])('seen %j and proved %j read "%s", %s', (seen, proved, text, basis) => {
  const story = {
    outline: { variables: [{ name: 'love' }] },
    ranges: { ranges: [{ seen, proved }], variables: [{ variable: 0, byNode: [null, 0] }] },
  }
  expect([rangeFactsAt(story, 0), rangeFactsAt(story, 1)]).toEqual([[], [{ name: 'love', text, basis }]])
})
