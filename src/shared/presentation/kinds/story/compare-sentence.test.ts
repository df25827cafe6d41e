import { describe, expect, test } from 'vitest'
import { comparedStories } from '../../../../../test/support/compare'
import { describeChange } from '../../compare/change'
import { storyLists } from './compare-lists'

const LOCKED = { text: 'Unlock', goto: 'out', when: ['item', 'key', 1] }
const ROOMS = {
  stuck: () => [LOCKED],
  loops: (id) => [LOCKED, { text: 'Wait', goto: id }],
  open: () => [LOCKED, { text: 'Climb', goto: 'out' }],
}

/** A hall with two ways out, and a door to each of the rooms. */
function house(rooms = {}, more = {}) {
  const doors = Object.keys(rooms).map((id) => ({ text: `To the ${id}`, goto: id }))
  return {
    meta: { start: 'hall' },
    state: { items: ['key'] },
    endings: [{ name: 'Out' }, { name: 'Caught' }],
    dialogue: [
      { id: 'hall', choices: [{ text: 'Door', goto: 'out' }, { text: 'Window', goto: 'caught' }, ...doors] },
      ...Object.entries(rooms).map(([id, kind]) => ({
        id,
        text: `The ${id} is dark.`,
        choices: ROOMS[kind](id),
      })),
      { id: 'out', ending: 'Out' },
      { id: 'caught', ending: 'Caught' },
    ],
    ...more,
  }
}

const json = (story) => ({ 'house.json': typeof story === 'string' ? story : JSON.stringify(story) })
const compared = (before, after, settings) => comparedStories(json(before), json(after), settings)
const beats = (...tensions) => ({ beats: tensions.map((tension, at) => ({ act: at < 2 ? 1 : 2, tension })) })

describe('the headline', () => {
  test.each([
    [{ cellar: 'open' }, { cellar: 'stuck' }, 'Players can now get stuck at "cellar"'],
    [
      { cellar: 'open' },
      { cellar: 'loops' },
      'Players can now be trapped at "cellar", with no way to any ending',
    ],
    [{ cellar: 'stuck' }, { cellar: 'open' }, 'Players no longer get stuck at "cellar"'],
    [{ cellar: 'loops' }, { cellar: 'open' }, 'Players are no longer trapped at "cellar"'],
    [{ cellar: 'stuck' }, {}, 'Players no longer get stuck at "cellar", which was deleted'],
    [{ cellar: 'loops' }, {}, 'Players are no longer trapped at "cellar", which was deleted'],
  ])('leads from %o to %o with the trap', async (before, after, clause) => {
    expect((await compared(house(before), house(after))).effect.split('; ')[0]).toBe(clause)
  })

  test.each([
    [{ cellar: 'stuck' }, { cellar: 'loops' }, /now be trapped at "cellar"/],
    [{ cellar: 'loops' }, { cellar: 'stuck' }, /now get stuck at "cellar"/],
    [
      { cellar: 'stuck', attic: 'loops' },
      { attic: 'loops' },
      /dead end at "cellar" was deleted.*still be trapped at "attic"/,
    ],
    [
      { cellar: 'stuck', attic: 'stuck' },
      { cellar: 'open', attic: 'stuck' },
      /dead end at "cellar" is gone.*still get stuck at "attic", and the odds of being stuck went from 50% to 25%/,
    ],
    [{ cellar: 'stuck' }, { cellar: 'stuck' }, /^Players can still get stuck at "cellar"$/],
  ])('gives no all-clear from %o to %o', async (before, after, pattern) => {
    const { effect } = await compared(house(before), house(after))
    expect(effect).toMatch(pattern)
    expect(effect).not.toMatch(/no longer|the same/)
  })

  test('does not list as mended a dead end that became a trap', async () => {
    const { story } = await compared(house({ cellar: 'stuck' }), house({ cellar: 'loops' }))
    expect(storyLists(story).map(({ label }) => label)).toEqual(['Newly doomed', 'Nodes changed'])
  })

  test('gives no all-clear after a search that was cut off', async () => {
    const { effect } = await compared(house({ cellar: 'stuck' }), house({ cellar: 'open' }), [
      {},
      { maxStates: 1 },
    ])
    expect(effect).toMatch(/could not tell whether players are still trapped at "cellar"/)
  })

  test('tells of a last act gone flat, and of one that rose', async () => {
    const [rising, flat] = [house({}, beats(2, 4, 5)), house({}, beats(2, 4, 3))]
    expect((await compared(rising, flat)).sentence).toBe(
      'The last act now falls flat; the tension of beat 3 went from 5 to 3.',
    )
    expect((await compared(flat, rising)).effect).toBe('The last act no longer falls flat')
  })
})

describe('in a native story', () => {
  const STUCK = JSON.stringify(house({ cellar: 'stuck' }))

  test.each([
    ['"cellar"', '"vault"', 'the node cellar was renamed to "vault"'],
    ['"hall"', '"lobby"', 'the node hall was renamed to "lobby"'],
    ['"out"', '"street"', 'the node out was renamed to "street"'],
    ['"Out"', '"Free"', 'the ending Out was renamed to "Free"'],
  ])('renaming %s is one change, with no effect', async (old, fresh, told) => {
    const { changes, story } = await compared(STUCK, STUCK.replaceAll(old, fresh))
    expect(changes.map(describeChange)).toEqual([told])
    expect(story).toMatchObject({
      newlyStuck: [],
      stuckRemoved: [],
      endingsLost: [],
      oddsShifts: [],
      figures: [],
    })
  })

  test('a reworded choice is followed past one that is put before it', async () => {
    const after = STUCK.replace('{"text":"Door"', '{"text":"Chimney","goto":"out"},{"text":"Front door"')
    expect((await compared(STUCK, after)).changes.map(describeChange)).toEqual([
      'the choice "Chimney" at hall was added',
      'a choice at hall went from "Door" to "Front door"',
    ])
  })

  test('many edits are summed up', async () => {
    const rooms = Object.fromEntries([...'abcdefg'].map((id) => [id, 'open']))
    expect((await compared(house(), house(rooms))).cause).toBe('14 edits added 7 nodes and changed 1')
  })

  test('a beat put before unnamed ones is one change', async () => {
    const after = house({}, { beats: [{ act: 1, tension: 1 }, ...beats(2, 4, 5).beats] })
    expect((await compared(house({}, beats(2, 4, 5)), after)).changes.map(({ path }) => path)).toEqual([
      'beats.beat 1',
    ])
  })
})

describe('odds', () => {
  test('that were sampled do not move with the seed, but do with an edit', async () => {
    const story = house({ cellar: 'open', attic: 'open' })
    const reworded = JSON.stringify(story).replace('dark', 'dim')
    for (const sampleSeed of [11, 222, 3333]) {
      const settings = [{ maxStates: 1 }, { maxStates: 1, sampleSeed }]
      const { effect, undecidedFigures } = await compared(story, reworded, settings)
      expect(effect).toBe('No change in endings or odds is proved')
      expect(undecidedFigures).toContain('odds/Out')
    }
    const { effect } = await compared(house(), story, [{}, { maxStates: 1 }])
    expect(effect).toMatch(/; the estimated odds of "\w+" went from 50% to/)
  })

  test('do not move with the limit on steps', async () => {
    const story = house({ cellar: 'open' })
    const { story: lists, undecidedFigures } = await compared(story, story, [{ maxSteps: 1 }, {}])
    expect([lists.oddsShifts, lists.figures]).toEqual([[], []])
    expect(undecidedFigures).toContain('odds/Out')
  })
})
