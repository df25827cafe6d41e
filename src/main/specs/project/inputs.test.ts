import { describe, expect, test } from 'vitest'
import { play, twee } from '../testing/projects'

describe('inputs and externals', () => {
  const DOOR = `EXTERNAL has_key()\nA door.\n+ {has_key()} [Unlock it] -> vault\n+ [Leave] -> END\n=== vault ===\n* [Look] -> vault\n=== function has_key() ===\n~ return false`
  const RICH =
    'VAR gold = 0\n{gold >= 750: -> rich}\n-> poor\n=== rich ===\n{gold} coins.\n-> END\n=== poor ===\nNone.\n-> END'

  test('every value of an input is played', async () => {
    const story =
      'VAR lamp = false\n+ {lamp} [Deeper] -> deep\n+ [Leave] -> END\n=== deep ===\n* [Swim] -> deep'
    const { troubles, odds } = await play(story, 'inputs: { lamp: [false, true] }')
    expect([troubles.at(-1), odds.stuckPpm]).toEqual(['stuck deep', 250_000])
  })

  test.each([
    [740, 759, 500_000],
    [1, 1000, 251_000],
    [750, 900_000_000, 1_000_000],
  ])('a range from %i to %i has exact odds from a few states', async (from, to, ppm) => {
    const { odds, states } = await play(RICH, `inputs: { gold: { from: ${from}, to: ${to} } }`, {
      maxStates: 100,
    })
    expect([odds.endingsPpm.rich, states.complete]).toEqual([ppm, true])
  })

  test('many inputs are each drawn once, when first read', async () => {
    const names = Array.from({ length: 24 }, (_, index) => `v${index}`)
    const story = [
      ...names.map((name) => `VAR ${name} = false`),
      ...names.map((name) => `{${name}: Yes.}\n+ [On]\n- {${name} != ${name}: -> never}`),
      '{v23: -> last}\n-> END\n=== last ===\n-> END\n=== never ===\n-> END',
    ].join('\n')
    const { odds, reach } = await play(
      story,
      `inputs: { ${names.map((name) => `${name}: [false, true]`)} }`,
      { maxStates: 20_000 },
    )
    expect([odds.endingsPpm.last, reach.unreachableEndings]).toEqual([500_000, ['never']])
  })

  test('what the story writes over an input stays until the next entry', async () => {
    const story = `VAR gold = 0\n=== a ===\n~ gold = 0\n{gold > 0: -> never}\n-> DONE\n=== b ===\n{gold > 0: -> paid}\n-> DONE\n=== paid ===\n-> END\n=== never ===\n-> END`
    const { reach } = await play(story, 'entries: [a, b]\ninputs: { gold: { from: 1, to: 500 } }')
    expect(reach.unreachableEndings).toEqual(['never'])
  })

  test('divert targets and list items', async () => {
    const story = `LIST mood = calm, cross\nVAR next = -> stub\n{mood == cross: -> row}\n-> next\n=== stub ===\nNo.\n-> END\n=== storm ===\n* [Reef] -> END\n=== row ===\n-> END`
    const { troubles, odds } = await play(
      story,
      'inputs: { next: [storm], mood: [calm, cross] }\nignore: [stub]',
    )
    expect([troubles, odds.endingsPpm]).toEqual([[], { 'storm: Reef': 500_000, row: 500_000 }])
  })

  test('a divert input is drawn anew where the story has just called the game', async () => {
    const story = `EXTERNAL pick()\nVAR next = -> day\n-> day\n=== day ===\n~ pick()\n-> next\n=== calm ===\n+ [Sail] -> day\n=== port ===\n-> END`
    expect((await play(story, 'inputs: { next: [calm, port] }')).troubles).toEqual([])
  })

  test('a Twine link can lead where an input says', async () => {
    const story = twee({
      Start: '<<if $lamp>><<link "Go" $next>><</link>><</if>> [[Home]]',
      Cave: 'Dark.',
      Home: 'Warm.',
    })
    const { troubles, odds } = await play(story, 'inputs: { lamp: [false, true], $next: [Cave] }')
    expect([troubles, odds.certainty, odds.endingsPpm.Cave]).toEqual([[], 'exact', 250_000])
  })

  test('an external wins over its fallback, which is otherwise called a stub', async () => {
    expect((await play(DOOR)).findings.find(({ code }) => code === 'external-stub')).toMatchObject({
      line: 3,
      cause: 'has_key',
    })
    const { troubles, guesses } = await play(DOOR, 'externals: { has_key: [false, true] }')
    expect([troubles, guesses]).toEqual([['doomed vault', 'stuck vault'], undefined])
  })

  test('a fallback is no stub if it works something out, or if nothing reads its answer', async () => {
    const story =
      'EXTERNAL luck()\nEXTERNAL beep()\n~ beep()\n{luck() > 1: Lucky.}\n-> END\n=== function luck() ===\n~ return RANDOM(1, 2)\n=== function beep() ===\n~ return 1'
    expect((await play(story)).troubles).toEqual([])
  })

  test('an answer that nothing reads costs no states', async () => {
    const story = 'EXTERNAL beep()\n~ beep()\n~ beep()\nDone.\n-> END'
    const { states, troubles } = await play(story, 'externals: { beep: [1, 2, 3] }')
    expect([states, troubles]).toEqual([(await play(story)).states, []])
  })
})
