import { expect, test } from 'vitest'
import { skillSpreadSentence } from './present'

const spread = (p10, p50, p90, never = 0) => ({
  p10,
  p50,
  p90,
  never: { value: never, low: never, high: never, plays: 1000 },
})
const sweep = {
  param: 'hero',
  values: ['random', 'trained'],
  isChoice: true,
  players: { hero: [] },
  readingInfo: [{ name: 'days' }],
  percentiles: { days: [spread(3, 9, 12, 250), spread(3, 3, 3)] },
}

test('a sweep of skill tells how long each skill takes, and any other keeps its own sentence', () => {
  expect(skillSpreadSentence(sweep)).toMatch(
    /^The median of days, .*: random 9 \(3 to 12\), 25(\.0)?% never; trained 3\.$/,
  )
  expect(skillSpreadSentence({ ...sweep, percentiles: undefined })).toBe(
    'No reading tells how long a play takes.',
  )
  expect(skillSpreadSentence({ ...sweep, players: undefined })).toBeUndefined()
})
