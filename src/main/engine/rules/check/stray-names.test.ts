import { expect, test } from 'vitest'
import { gameOf } from '../../game/testing/games'

async function warningsOf(line) {
  const { rules } = await gameOf(`params: { mode: { value: calm, options: [calm, wild] } }
tables: { cards: [{ id: strike }] }
rules: |
  let state = "idle"
  ${line}
  return { done: true }`)
  return rules.warnings
}

test.each([
  ['if (mode === "clam") {}', '"clam" is not an option of mode, so it never matches. Did you mean "calm"?'],
  ['if ("idle" !== mode) {}', '"idle" is not an option of mode'],
  ['switch (mode) { case "wild": case "wlid": }', 'Did you mean "wild"?'],
  ['cards.some((card) => card.id === "strke")', 'Did you mean "strike"?'],
  ['if ([state].includes("idel")) {}', 'Did you mean "idle"?'],
])('%s is warned of', async (line, words) => {
  expect(await warningsOf(line)).toMatchObject([
    { code: 'name-never-matches', severity: 'warning', line: 5, message: expect.stringContaining(words) },
  ])
})

test('a name that an option, a cell or a rule gives is not', async () => {
  const line =
    'if (mode === "wild" || cards[0].id === "strike" || state === "calm" || state === "busy") state = "busy"'
  expect(await warningsOf(line)).toEqual([])
})
