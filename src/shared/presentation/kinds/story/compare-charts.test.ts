import { expect, test } from 'vitest'
import { gateStory, told } from '../../../../main/engine/compare/testing/runs'
import { storyCharts } from './compare-charts'

test('each run has its odds and lengths, and a sampled one says so', () => {
  const locked = gateStory()
  locked.endings.pop()
  locked.dialogue.pop()
  locked.dialogue[1].choices = [{ goto: 'dusk', when: ['flag', 'key', 0] }]
  const runs = [told(gateStory()), told(locked), told(gateStory(), { maxStates: 2 })]
  const [odds, lengths] = storyCharts(runs.map(({ run }, tone) => ({ name: `v${tone + 1}`, tone, run })))

  expect(odds.x.categories).toEqual(['dawn', 'dusk', 'vault', '(stuck)'])
  expect(odds.series).toMatchObject([
    { texts: ['50%', '25%', '25%', 'none'], whiskers: undefined },
    { texts: ['50%', 'unreachable', 'none', '50%'] },
    { texts: expect.arrayContaining([expect.stringMatching(/^about /)]), whiskers: expect.anything() },
  ])
  expect(lengths.series).toMatchObject([
    { label: 'v1', x: [0, 1, 2, 3], y: [0, 500_000, 500_000, 0] },
    { y: [0, 1_000_000, 0, 0] },
    { label: 'v3 (sampled)' },
  ])
})
