import { describe, expect, test } from 'vitest'
import { play, twee } from '../testing/projects'

describe('endings and ignored nodes', () => {
  test('an ending is read to its end, tunnels and all', async () => {
    const story = `* [Stay] -> home\n* [Go] -> END\n=== home ===\n-> stats ->\nYou are home.\n+ [Again] -> home\n=== stats ===\nTwo words.\n->->`
    const { troubles, odds, words } = await play(story, 'endings: [home]')
    expect([troubles, odds.endingsPpm.home, words.most.words]).toEqual([[], 500_000, 5])
  })

  test('labelled places tell apart the endings that share an END', async () => {
    const story = `-> finale\n=== finale ===\n* (wed) [Marry] Bells.\n* (part) [Part] Rain.\n- -> END`
    const { troubles, odds } = await play(story, 'endings: [finale.wed, finale.part]')
    expect([troubles, odds.endingsPpm]).toEqual([[], { 'finale.wed': 500_000, 'finale.part': 500_000 }])
  })

  test('a Twine passage that links on can be an ending', async () => {
    const { troubles, odds } = await play(twee({ Start: '[[Won]]', Won: 'Yes. [[Start]]' }), 'endings: [Won]')
    expect([troubles, odds.endingsPpm]).toEqual([[], { Won: 1_000_000 }])
  })

  test.each([
    ['a choice', '+ [Debug] Cheater. -> debug_menu'],
    ['a tunnel', '+ [Debug] -> debug_menu -> hall'],
    ['a thread', '<- debug_menu'],
  ])('an ignored knot goes with %s that leads to it', async (_, way) => {
    const story = `-> hall\n=== hall ===\n${way}\n+ [Leave] -> END\n=== debug_menu ===\nSecret.\n* [Skip] -> deeper\n= deeper\n* [More] -> deeper`
    const { troubles, findings, outline, odds } = await play(story, 'ignore: [debug*]')
    expect([troubles, odds.endingsPpm]).toEqual([[], { 'hall: Leave': 1_000_000 }])
    expect(JSON.stringify([outline, findings])).not.toMatch(/Secret|Cheater|debug_menu|Debug/)
  })

  test.each(['[[Debug]]', '<<link "Cheat">><<goto "Debug">><</link>>'])(
    'an ignored passage goes with %s',
    async (link) => {
      const { troubles, outline } = await play(
        twee({ Start: `${link}\n[[End]]`, Debug: '[[Debug]]', End: 'Bye.' }),
        'ignore: [Debug]',
      )
      expect([troubles, outline.nodes.flatMap(({ choices }) => choices.map(({ text }) => text))]).toEqual([
        [],
        ['End'],
      ])
    },
  )

  test('a node whose only way on is ignored is no dead end', async () => {
    const { troubles, odds } = await play(
      twee({ Start: '[[Credits]]', Credits: '[[Start]]' }),
      'ignore: [Credits]',
    )
    expect([troubles, odds.endingsPpm]).toEqual([[], { '(left out)': 1_000_000 }])
  })
})
