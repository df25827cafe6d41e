import { describe, expect, test } from 'vitest'
import { play, QUEST, twee, VILLAGE } from '../testing/projects'

describe('entries', () => {
  test('an entry that is started again has used up its choices', async () => {
    const { troubles, findings, outline } = await play(VILLAGE, 'entries: [smith, baker]')
    expect(troubles).toEqual(['stuck smith'])
    expect(findings[0].message).toContain('played it before')
    expect(findings[0].route).toEqual(['(game)#smith', 'smith#Ask about nails', '(game)#smith'])
    expect(outline.nodes.map(({ id }) => id)).not.toContain('(opening)')
  })

  test('variables last from one entry to the next, even past an END', async () => {
    const { troubles, odds } = await play(QUEST, 'entries: [guard, gate]')
    expect(troubles).toEqual([])
    // The last of n entries is the gate, and so were all before it: the sum of (2/3)^(n-1) / 3 / 2^n.
    expect(odds.endingsPpm.gate).toBeCloseTo(250_000, -1)
    expect(odds.endingsPpm.guard).toBeCloseTo(500_000, -1)
  })

  test('with endings, the game goes on until it comes to one', async () => {
    const { troubles, odds, depth } = await play(QUEST, 'entries: [guard, gate]\nendings: [garden]')
    expect(troubles).toEqual([])
    expect(Object.keys(odds.endingsPpm)).toEqual(['garden'])
    expect(depth.shortest).toBe(2)
  })

  test('it is a trap if no ending is left', async () => {
    const story = `VAR alive = true\n=== fight ===\n~ alive = false\n-> DONE\n=== king ===\n{alive: -> crowned}\n-> DONE\n=== crowned ===\nHail.\n-> END`
    expect((await play(story, 'entries: [fight, king]\nendings: [crowned]')).troubles).toContain(
      'doomed (game)',
    )
  })

  test('a knot means its first stitch, and the top of the story can be one', async () => {
    const story = `Hello.\n-> DONE\n=== inn ===\n= door\nKnock.\n-> bar\n= bar\n{inn > 1: Again?}\n-> DONE`
    const { troubles, outline } = await play(story, 'entries: [(opening), inn]')
    expect(troubles).toEqual([])
    expect(outline.nodes[0].choices.map(({ text }) => text)).toEqual(['(opening)', 'inn.door'])
  })

  test('in Twine, after the story has set itself up', async () => {
    const story = twee({
      StoryInit: '<<set $met to 0>>',
      Start: 'Hi.',
      Well: '<<set $met to 1>>Deep.',
      Inn: '<<if $met is 1>>[[Room]]<</if>>[[Yard]]',
      Room: 'Bed.',
      Yard: 'Mud.',
    })
    expect((await play(story, 'entries: [Start, Well, Inn]')).troubles).toEqual([])
    expect((await play(story, 'entries: [Start, Inn]')).reach.unreachableNodes).toEqual(['Well', 'Room'])
  })

  test('in a story of our own format', async () => {
    const story = {
      state: { flags: ['met'] },
      endings: ['bye', 'love'],
      dialogue: [
        { id: 'a', choices: [{ goto: 'bye', effects: { set: { met: 1 } } }] },
        { id: 'b', choices: [{ goto: 'bye' }, { goto: 'kiss', when: ['flag', 'met', 1] }] },
        { id: 'bye', ending: 'bye' },
        { id: 'kiss', ending: 'love' },
      ],
    }
    const { troubles, odds } = await play(story, 'entries: [a, b]\nendings: [kiss]')
    expect([troubles, Object.keys(odds.endingsPpm)]).toEqual([[], ['love']])
    expect((await play(story, 'entries: [b]\ninputs: { met: [true] }')).reach.unreachableNodes).toEqual(['a'])
  })
})
