import { describe, expect, test } from 'vitest'
import { play, VILLAGE } from '../testing/projects'

describe('guesses', () => {
  const said = (guesses) => guesses.map(({ name, values }) => (values ? [name, values] : name))

  test('a story that stands by itself has none', async () => {
    expect(
      (await play('VAR DEBUG = false\nVAR n = 0\n~ n++\n{DEBUG: Hi.}{n: One.}\n-> END')).guesses,
    ).toBeUndefined()
  })

  test('entries, inputs, externals and aids to testing', async () => {
    const story = `EXTERNAL rank()\nVAR lamp = false\nVAR gold = 0\nVAR next = -> stub\nHi.\n{lamp: Light.}{gold > 5: Rich.}\n~ temp r = rank()\n{r == "king": Bow.}\n-> day
=== day ===\n-> next\n=== stub ===\n-> END\n=== storm ===\n+ [On] -> day\n=== shop ===\n-> DONE\n=== test_room ===\n-> DONE\n=== function rank() ===\n~ return "serf"`
    const { guesses } = await play(story)
    expect(Object.values(guesses).map(said)).toEqual([
      ['(opening)', 'shop'],
      [
        ['lamp', [false, true]],
        ['gold', [0, 4, 5, 6]],
        ['next', ['storm']],
      ],
      [['rank', ['serf', 'king']]],
      ['test_room', 'stub'],
    ])
  })

  test('a knot that only diverts to its own stitches through a variable is still unlinked', async () => {
    const story = `VAR next = -> stub\n-> END\n=== stub ===\n-> END\n=== relay ===\n-> next\n=== inn ===\n~ temp way = -> bar\n-> way\n= bar\nAle.\n-> END`
    expect(said((await play(story)).guesses.entries)).toContain('inn')
  })

  test('what the project says is not guessed again', async () => {
    expect(said((await play(VILLAGE, 'entries: [baker]')).guesses.entries)).toEqual(['smith'])
  })
})
