import { describe, expect, test } from 'vitest'
import { compared } from '../../../../test/support/compare'
import { gateStory, scanned, SLOPE, told } from '../../../main/engine/compare/testing/runs'

describe('two scans', () => {
  const against = async (edit, choices) =>
    compared(await scanned(SLOPE), await scanned({ ...SLOPE, ...edit }, choices))
  const withParams = (params) => ({ params: { ...SLOPE.params, ...params } })

  test('are told by effect, then critical point, then cause', async () => {
    expect((await against(withParams({ handicap: 25 }))).sentence).toMatch(
      /^Wins are lower at x 0 to 9; the critical point moved from [56] to 3; handicap went from 0 to 25\.$/,
    )
  })

  test('lead with what moved when the headline is identical', async () => {
    const { sentence } = await against({ rules: SLOPE.rules.replace('2 * x', 'abs(x - 6)') })
    expect(sentence).toMatch(
      /^twice is higher at x 0 to 1, and lower at 3 to 10, while wins are identical; a rule/,
    )
  })

  test('do not list the options of a choice if all of them moved', async () => {
    const styles = {
      ...SLOPE,
      params: { ...SLOPE.params, style: { value: 'calm', options: ['calm', 'wild', 'sly'] } },
      scan: { param: 'style', seeds: 200 },
    }
    const [before, after] = [await scanned(styles), await scanned(styles, { fixed: { handicap: 25 } })]
    expect((await compared(before, after)).effect).toBe('Wins are lower with every style')
  })

  test('say so when the settings overrule an edit', async () => {
    const difference = await against(withParams({ x: 7 }))
    expect(difference.sentence).toBe('Every play comes out the same; x went from 2 to 7.')
    expect(difference.warnings).toEqual(['The change to x has no effect here, since both runs sweep it.'])
  })

  test.each([
    ['other seeds', {}, { seeds: [1, 2, 3] }, 'Every play comes out the same'],
    ['a shorter range', {}, { to: 3 }, 'Every play comes out the same'],
    [
      'a new formula',
      { readings: { ...SLOPE.readings, win: 'rate(won) - 250' } },
      {},
      /^Every play comes out the same; the critical point \(win at 500\) moved from [56] to 3$/,
    ],
    [
      'other luck',
      { rules: SLOPE.rules.replace('rand(100)', 'rand(100, "fate")') },
      { seeds: 4 },
      /^Wins show no clear difference.*; the critical point moved from \d+ to \d+, perhaps by chance$/,
    ],
  ])('tell a move of the critical point for what it is, after %s', async (_, edit, choices, effect) => {
    const [before, after] = [await scanned(SLOPE), await scanned({ ...SLOPE, ...edit }, choices)]
    expect(after.run.result.criticalPoint).not.toBe(before.run.result.criticalPoint)
    const told = (await compared(before, after)).effect
    expect(told).toEqual(typeof effect === 'string' ? effect : expect.stringMatching(effect))
  })

  test('claim no move of the critical point across thresholds', async () => {
    const { sentence, warnings } = await against({}, { threshold: 150 })
    expect(sentence).toBe('Every play comes out the same; the threshold went from 500 to 150.')
    expect(warnings).toEqual([expect.stringContaining('different thresholds')])
  })
})

describe('two stories', () => {
  function edited(edit, settings) {
    const story = gateStory()
    edit(story)
    return told(story, settings)
  }
  const loseKey = (story) => delete story.dialogue[0].choices[1].effects

  test('list what an edit cut off, and the reverse lists it as gained', async () => {
    const { story, sentence, unpaired } = await compared(told(gateStory()), edited(loseKey))
    expect(story).toMatchObject({
      endingsLost: ['vault'],
      endingsGained: [],
      newlyUnreachable: ['vault'],
      nodesChanged: ['gate'],
      oddsShifts: [
        { ending: 'dusk', beforePpm: 250_000, afterPpm: 500_000, estimated: false },
        { ending: 'vault', beforePpm: 250_000, afterPpm: 0, estimated: false },
      ],
      verdicts: [
        { choice: 'hall#1', before: 'decisive', after: 'forced' },
        { choice: 'hall#2', before: 'decisive', after: 'never-offered' },
      ],
    })
    expect(unpaired).toBeNull()
    expect(sentence).toBe(
      'The ending "vault" can no longer be reached; the odds of "dusk" went from 25% to 50%; the node "vault" is now unreachable; the effect of "Enter" at gate was removed.',
    )
    expect((await compared(edited(loseKey), told(gateStory()))).story).toMatchObject({
      endingsGained: ['vault'],
      newlyReachable: ['vault'],
    })
  })

  test('list a node that is newly stuck', async () => {
    const after = edited((story) => loseKey(story) && story.dialogue[1].choices.shift())
    const { story } = await compared(told(gateStory()), after)
    expect(story.newlyStuck).toEqual(['hall'])
    expect(story.figures).toContainEqual(expect.objectContaining({ key: 'stuck', before: 0, after: 500_000 }))
  })

  test('claim nothing that a cut-off search did not prove', async () => {
    const { story, warnings, sentence } = await compared(
      told(gateStory()),
      edited(() => {}, { maxStates: 2 }),
    )
    expect(story).toMatchObject({ endingsLost: [], newlyUnreachable: [], oddsShifts: [], verdicts: [] })
    expect(warnings).toContainEqual(expect.stringContaining('A search was cut off'))
    expect(sentence).toMatch(/^No change in endings or odds is proved;/)
  })

  test('are not compared with a game', async () => {
    expect(await compared(told(gateStory()), await scanned(SLOPE))).toMatchObject({
      unpaired: 'They are different kinds of run.',
      changes: [],
    })
  })
})
