import { expect, test } from 'vitest'
import { analyse, storyFrom } from '../../../main/engine/story/testing/analyse-text'
import { recallStory } from './baseline'

/** A story of one choice among `targets`. */
function draft(number, ...targets) {
  const { result, findings } = analyse(
    storyFrom({
      endings: [{ name: 'Won' }, { name: 'Lost' }],
      dialogue: [
        { id: 'start', choices: targets.map((goto) => ({ goto })) },
        { id: 'won', ending: 'Won' },
        { id: 'lost', ending: 'Lost' },
        { id: 'trap', choices: [{ goto: 'won', when: ['flag', 'never', 1] }] },
      ],
    }),
    { samples: 10 },
  )
  return { kind: 'story', version: { id: number, number }, overrides: [], result, findings }
}

test.each([
  [['won', 'lost'], ['won', 'lost'], 'As in v1.'],
  [['won', 'lost'], ['won', 'trap'], 'In v1 nobody got stuck.'],
  [['won', 'trap'], ['won', 'lost'], 'In v1, 50% got stuck.'],
  [['won', 'won', 'won', 'lost'], ['won', 'lost'], 'In v1, "Won" was 75%.'],
])('from %j to %j, the baseline is recalled as %j', (before, after, recalled) => {
  expect(recallStory(draft(2, ...after), draft(1, ...before))).toBe(recalled)
})
