import { describe, expect, test } from 'vitest'
import { problemsFrom } from '../../specs/testing/files'
import { gateStory, told } from '../compare/testing/runs'
import { analyserOf } from '../story/dataflow/analysed-program'
import { RoutePlayer } from '../story/machine/route-player'
import { ink, measureFiles, twine } from '../story/testing/measure-files'

const ROMANCE = `VAR love = 0
VAR mood = "calm"
VAR met = false
* [Bring flowers]
  ~ love += 2
  ~ met = true
* [Bring nothing]
-
* [Listen]
  ~ love += 2
* [Talk over her]
  ~ mood = "hot and cold"
- -> finale
=== finale ===
{
- love >= 2: You stay friends.
- love >= 4: You marry in June.
- else: -> moved
}
-> END
=== moved ===
She moves away.
-> END
=== attic ===
Dust.
-> END
`

const checked = (check, story = ROMANCE, settings = {}) =>
  measureFiles(ink(`${story}\n// playgauge check: ${check}`), settings)

describe('checks on how a player can arrive', () => {
  test.each([
    ['finale can be reached with mood == glad', 'pass'],
    ['finale can be reached with mood == "(glad)"', 'pass'],
    ['finale cannot be reached with mood == "glad"', 'fail'],
    ['finale can be reached with mood != glad', 'fail'],
    ['finale can be reached with mood == sad', 'fail'],
  ])('an item of a list is named with or without its brackets: %s', async (check, status) => {
    const story = 'LIST mood = (sad), glad\n~ mood = glad\n-> finale\n=== finale ===\n{mood}\n-> END'
    expect((await checked(check, story)).checks[0].status).toBe(status)
  })

  test.each([
    ['love is 0 to 4 at finale', 'pass'],
    ['love is at least 2 at finale', 'fail'],
    ['love is under 4 at finale', 'fail'],
    ['love is under 4.5 at "finale".', 'pass'],
    ['love is 0 at moved', 'pass'],
    ['love is 0 at attic', 'unmeasured'],
    ['mood is at least 0 at finale', 'fail'],
    ['finale can be reached with love >= 4', 'pass'],
    ['finale can be reached with love > 4', 'fail'],
    ['finale cannot be reached with love == 3', 'pass'],
    ['finale cannot be reached with love = 2', 'fail'],
    ['finale can be reached with love == 4 and met == false', 'fail'],
    ['finale can be reached with love == 9 or met == false', 'pass'],
    ['finale can be reached with mood == "hot and cold" and love ≥ 2', 'pass'],
    ['attic can be reached', 'fail'],
    ['attic cannot be reached', 'pass'],
    ['odds of visiting moved is 25%', 'pass'],
    ['odds of visiting moved is at least 26%', 'fail'],
    ['odds of visiting attic is 0', 'pass'],
    ['lines never shown are 0', 'fail'],
    ['lines never shown are 2', 'pass'],
  ])('%s: %s', async (check, status) => {
    expect((await checked(check)).checks[0].status).toBe(status)
  })

  test('the route of a check plays to what it says', async () => {
    const { spec, checks } = await checked('love is at most 3 at finale')
    expect(checks[0].detail).toBe(
      'A player can arrive at "finale" with love outside that range. Seen there: 0 to 4.',
    )
    const player = new RoutePlayer(analyserOf(spec.lower())(true))
    expect(player.play(checks[0].route)).toBe(true)
    expect(
      player.machine.variables[
        player.machine.analysed.program.variables.findIndex(({ name }) => name === 'love')
      ],
    ).toBe(4)
  })

  test('what is neither found nor ruled out is not judged', async () => {
    const story =
      'VAR n = 0\n-> hall\n== hall\n+ [Pace]\n ~ n += 2\n -> hall\n+ [Go] -> out\n== out\n{n}\n-> END'
    const { checks } = await checked('out cannot be reached with n == 1000001', story, { maxStates: 50 })
    expect(checks[0].status).toBe('unmeasured')
  })

  test('a way that rests on a guess proves nothing', async () => {
    const story = 'EXTERNAL luck()\nVAR n = 0\n{luck():\n ~ n = 1\n}\n-> out\n== out\nBye.\n-> END'
    expect((await checked('out can be reached with n == 1', story)).checks[0].status).toBe('unmeasured')
  })

  test('a knot that has only stitches is never called unreachable', async () => {
    const story = '-> town\n== town\n= gate\nHello.\n-> END'
    expect((await checked('town.gate can be reached', story)).checks[0].status).toBe('pass')
    expect(await problemsFrom(() => checked('town cannot be reached', story))).toMatchObject([
      { code: 'unknown-check-name' },
    ])
  })

  test('gold finds $gold, and a passage may have any name', async () => {
    const story = `<<set $gold to 5>>[[Who is at home]]
<!-- playgauge check: gold is 5 at Who is at home -->
<!-- playgauge check: Who is at home cannot be reached with $gold < 6 -->
:: Who is at home
Nobody.`
    expect((await measureFiles(twine(story))).checks.map(({ status }) => status)).toEqual(['pass', 'fail'])
  })

  test('the native format has them too', () => {
    const checks = [
      'key is 1 at vault',
      'dawn can be reached with key == 1',
      'odds of visiting hall is 50%',
      'lines never shown are 0',
    ]
    const { run } = told({ ...gateStory(), checks })
    expect(run.checks.map(({ status }) => status)).toEqual(['pass', 'fail', 'pass', 'pass'])
  })

  test.each([
    ['lvoe is 0 to 4 at finale', 'Did you mean "love"?'],
    ['love is 0 to 4 at finael', 'Did you mean "finale"?'],
    ['finale can be reached with mod == 1', 'Did you mean "mood"?'],
    ['odds of visiting atic is 0', 'Did you mean "attic"?'],
    ['love is at least 2', 'Say where'],
    ['finale can be reached with love', 'for example'],
    ['finale can be reached with love => 4', 'for example'],
    ['finale can be reached with love > lots', 'for example'],
    ['finale can be reached with love == met', 'in quotes'],
    ['finale can be reached with love > 1 and love < 3 or met == true', 'each case'],
  ])('"%s" is refused', async (check, hint) => {
    expect(await problemsFrom(() => checked(check))).toMatchObject([
      { hint: expect.stringContaining(hint), line: 28 },
    ])
  })
})
