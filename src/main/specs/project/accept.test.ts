import { describe, expect, test } from 'vitest'
import { play, QUEST, twee, VILLAGE } from '../testing/projects'

describe('accept, walkthroughs and beats', () => {
  test.each(['at: smith', 'at: (played again)', 'at: "sm*"', 'at: "story.ink:1"', 'because: Once.'])(
    'a finding accepted with %s is a note',
    async (more) => {
      const { troubles, findings } = await play(
        VILLAGE,
        `entries: [smith, baker]\naccept:\n  - { code: stuck, ${more} }`,
      )
      expect(troubles).toEqual([])
      expect(findings.find(({ code }) => code === 'stuck')).toMatchObject({
        severity: 'info',
        isAccepted: true,
      })
    },
  )

  test('a dead end on a first visit is not one of those played again', async () => {
    const project = 'entries: [smith, baker, well]\naccept: [{ code: stuck, at: (played again) }]'
    const { troubles } = await play(`${VILLAGE}=== well ===\n+ {smith} [Drink] -> DONE`, project)
    expect(troubles).toEqual(['stuck well'])
  })

  test('one that matches nothing is a warning at its line', async () => {
    const { findings } = await play(
      VILLAGE,
      'entries: [smith, baker]\naccept:\n  - { code: stuck, at: baker }',
    )
    expect(findings.slice(0, 2)).toMatchObject([
      { code: 'stuck', severity: 'error' },
      { code: 'accept-unused', severity: 'warning', file: 'game.yaml', line: 4 },
    ])
  })

  const GAMBLE = `VAR price = 3\n* [Pay {price} coins]\n- {RANDOM(1, 100) == 7: -> luck}\n* [Leave] -> END\n=== luck ===\n* [Cheer] -> home\n=== home ===\n-> END`
  const broken = async (story, walkthrough, more = '') =>
    (await play(story, `walkthroughs:\n  mine:\n    ${walkthrough}\n${more}`)).findings.filter(
      ({ code }) => code === 'walkthrough-broken',
    )

  test('a walkthrough holds if some fall of the dice allows it', async () => {
    expect(await broken(GAMBLE, '{ choices: [Pay 3 coins, Cheer], reaches: home }')).toEqual([])
    expect(
      await broken(twee({ Start: '[[Go on|Hall]]', Hall: 'Hi.' }), '{ choices: [Go on], reaches: Hall }'),
    ).toEqual([])
  })

  test('a broken one is an error at its step', async () => {
    const [finding] = await broken(GAMBLE, 'choices:\n      - Pay 3 coins\n      - Dance')
    expect(finding).toMatchObject({ severity: 'error', file: 'game.yaml', line: 6 })
    expect(finding.message).toMatch(/step 2: "Dance" is not on offer.*"Leave".*"Cheer"/)
    expect(await broken(GAMBLE, '{ choices: [Pay 3 coins, Leave], reaches: home }')).toHaveLength(1)
  })

  test('it may name the entries that it takes, or leave them out', async () => {
    const entries = 'entries: [smith, baker]'
    expect(await broken(VILLAGE, '{ choices: [baker, Buy bread, smith, Ask about nails] }', entries)).toEqual(
      [],
    )
    expect(await broken(VILLAGE, '{ choices: [Buy bread, Ask about nails] }', entries)).toEqual([])
    expect(await broken(VILLAGE, '{ choices: [Ask about nails, Ask about nails] }', entries)).toHaveLength(1)
  })

  test('beats give a rhythm to a story without tags', async () => {
    const { rhythm } = await play(
      QUEST,
      'beats:\n  - { node: guard, act: 1, tension: 2 }\n  - { node: garden, act: 2, tension: 5 }',
    )
    expect(rhythm.acts.map(({ peak }) => peak)).toEqual([2, 5])
  })
})
