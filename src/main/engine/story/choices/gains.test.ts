import { expect, test } from 'vitest'
import { ink, measureFiles, twine } from '../testing/measure-files'

/** A camp where digging does something, and enough of the variable opens a choice. */
const camp = (digging, { name = 'gold', choice = '+', more = '' } = {}) =>
  ink(`VAR ${name} = 0
VAR food = 500
-> camp
== camp
${choice} [Dig]
${digging}
  -> camp
+ [Leave] -> port
== port
{food < 0: You starve.}
${more}
* {${name} >= 20} [Sail] -> END
* [Walk] -> END
== function alter(ref x, k)
~ x = x + k`)

const gainsIn = async (files) =>
  (await measureFiles(files, { maxStates: 300, samples: 100 })).found('repeatable-gain')

test('opening the bag and going back repeats a gain', async () => {
  const { result, found } = await measureFiles(
    twine(`You find five coins. <<set $gold += 5>>
[[Look in your bag|Bag]] [[Go on|Shop]]
:: StoryInit
<<set $gold to 0>>
:: Bag
You have $gold coins. <<return>>
:: Shop
<<if $gold gte 20>>[[Buy the ship|Ship]]<</if>> [[Walk home|Ship]]
:: Ship
The end.`),
  )
  const gains = found('repeatable-gain')
  expect(gains).toMatchObject([{ line: 5, node: 'Start', message: expect.stringContaining('raise $gold') }])
  const choices = result.outline.nodes.flatMap((node) => node.choices)
  expect(gains[0].route.map((step) => choices.find(({ key }) => key === step).text)).toEqual([
    'Look in your bag',
    'Return',
  ])
})

test.each([
  ['a sticky choice', camp('~ gold += 5')],
  ['a function', camp('~ alter(gold, 5)')],
  ['dice that never lose', camp('~ gold += RANDOM(0, 3)')],
  ['one at a time of what is spent', camp('~ gold++', { more: '* {gold > 2} [Eat]\n ~ gold -= 3\n -> END' })],
])('%s is a gain', async (_, files) => {
  expect(await gainsIn(files)).toMatchObject([{ line: 6, node: 'camp' }])
})

test.each([
  ['a choice that is offered once', camp('~ gold += 5', { choice: '*' })],
  ['a loop with a cost', camp('~ gold += 5\n~ food -= 1')],
  ['a gamble', camp('~ gold += RANDOM(-2, 3)')],
  ['a cap', camp('~ gold = MIN(gold + 5, 5000)')],
  ['a limit on visits', camp('{dig < 50:\n~ gold += 5\n}', { choice: '+ (dig)' })],
  ['a count of knocks', camp('~ knocks++', { name: 'knocks' })],
  ['days that pass', camp('~ daysGone += 7', { name: 'daysGone' })],
  ['what opens nothing', camp('~ food += 5')],
])('%s is none', async (_, files) => {
  expect(await gainsIn(files)).toEqual([])
})

test("a native var's own ceiling is no limit", async () => {
  const story = {
    state: { vars: ['trust'] },
    endings: [{ name: 'In' }],
    dialogue: [
      {
        id: 'door',
        choices: [
          { text: 'Flatter', goto: 'door', effects: { add: { trust: 10 } } },
          { text: 'Enter', goto: 'in', when: ['aff', 'trust', '>=', 60] },
        ],
      },
      { id: 'in', ending: 'In' },
    ],
  }
  expect(await gainsIn({ 'story.json': JSON.stringify(story) })).toMatchObject([{ route: ['door#1'] }])
})
