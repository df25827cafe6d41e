import { expect, test } from 'vitest'
import { comparedStories } from '../../../../../test/support/compare'

const CABIN = 'She shows you to a cabin below the deck.'
const ferry = (line, { knot = 'quay', above = '', deck = '' } = {}) => `VAR coins = 2
-> ${knot}
=== ${knot} ===
The last ferry is loading in the rain.
${above}
* [Help with the crates]
  ~ coins += 2
* [Wait]
- The mate looks you over.
${line}
-> deck
=== deck ===
The ropes are cast off.
${deck}
-> END
`
const needing = (coins, text = CABIN) => `{coins >= ${coins}: ${text}}`
const compared = (before, after) => comparedStories({ 'ferry.ink': before }, { 'ferry.ink': after })
const texts = (lines) => lines.map(({ text, before }) => [before?.text, text])

test('a mended line is the headline, with what kept it dead', async () => {
  const { effect, story } = await compared(ferry(needing(5)), ferry(needing(4), { above: 'Fog.\nGulls.' }))
  expect(effect).toContain(`The dead line "${CABIN}" is now alive`)
  expect(story.linesNewlyDead).toEqual([])
  expect(story.linesNewlyAlive).toMatchObject([
    { file: 'ferry.ink', line: 11, before: { line: 10, reason: expect.stringContaining('at most 4') } },
  ])
})

const REWORDED = 'She shows you to a small cabin below the deck.'

test.each([
  ['reworded', (coins) => ferry(needing(coins, REWORDED)), REWORDED],
  ['in a renamed knot', (coins) => ferry(needing(coins), { knot: 'pier' }), CABIN],
  ['moved to another knot', (coins) => ferry('', { deck: needing(coins) }), CABIN],
  ['moved and reworded', (coins) => ferry('', { deck: needing(coins, REWORDED) }), REWORDED],
])('a line is followed when it is %s', async (_, edited, text) => {
  const [killed, left] = [
    await compared(ferry(needing(4)), edited(5)),
    await compared(ferry(needing(5)), edited(5)),
  ]
  expect(texts(killed.story.linesNewlyDead)).toEqual([[CABIN, text]])
  expect(killed.effect).toMatch(/^The line "She shows.*" is now dead/)
  expect(left.story).toMatchObject({ linesNewlyDead: [], linesNewlyAlive: [] })
})

test('a new line that is dead is news, and a dead one that was deleted is not', async () => {
  const { effect, story } = await compared(ferry(needing(5)), ferry(needing(9, 'Nobody asks for a ticket.')))
  expect(effect).toMatch(/^The new line "Nobody asks for a ticket." is dead/)
  expect(story.linesNewlyAlive).toEqual([])
})

test('a text that stands twice in a knot is not mistaken for its twin', async () => {
  const [dead, alive] = [needing(5, 'Yes.'), needing(4, 'Yes.')]
  for (const after of [`${alive}\n${dead}`, alive, `${alive}\n${dead}\n${alive}`]) {
    const { story } = await compared(ferry(`${dead}\n${alive}`), ferry(after))
    expect(story, after).toMatchObject({ linesNewlyDead: [], linesNewlyAlive: [] })
  }
})
