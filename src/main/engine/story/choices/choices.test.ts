import { describe, expect, test } from 'vitest'
import { isSearchedWhole } from '#shared/model/kinds/story/result'
import { gateStory, told } from '../../compare/testing/runs'
import { analyserOf } from '../dataflow/analysed-program'
import { batchesOf } from '../sample/batch'
import { Sampler } from '../sample/sampler'
import { resolveStorySettings } from '../settings'
import { ink, measureFiles, twine } from '../testing/measure-files'
import { sampledShift } from './sampled-shift'

const effectsByText = ({ outline, choiceEffects }) =>
  Object.fromEntries(
    outline.nodes.flatMap(({ choices }) => choices.map(({ key, text }) => [text, choiceEffects[key]])),
  )

const changesIn = (result) =>
  Object.fromEntries(Object.entries(effectsByText(result)).map(([text, effect]) => [text, effect?.changes]))

const PARTY = `VAR love = 0
VAR unread = 0
VAR coins = 5
* [Leave] -> END
* [Smile]
  ~ love++
* [Tip]
  ~ coins += 2
* [Joke] She laughs.
* [Nod]
  ~ unread = 1
* [Shrug]
-
* [Go on]
- {love > 0: She waves.} You have {coins} coins.
-> END`

describe('what a choice changes', () => {
  test('each is told against the choice that is most like it', async () => {
    const { result } = await measureFiles(ink(PARTY))
    expect(effectsByText(result)).toMatchObject({
      Leave: { changes: 'route', isProved: true },
      Smile: { changes: 'variables', variables: ['love'], isProved: true },
      Tip: { changes: 'variables', variables: ['coins'] },
      Joke: { changes: 'words', isProved: true },
      Nod: { changes: 'nothing', isProved: true },
      Shrug: { changes: 'nothing' },
      'Go on': undefined,
    })
  })

  test('it is told of a story that is too large, but not as proved', async () => {
    const { result } = await measureFiles(ink(PARTY), { maxStates: 1 })
    expect(effectsByText(result)).toMatchObject({
      Smile: { changes: 'variables' },
      Nod: { changes: 'nothing', isProved: false },
    })
  })

  test('a roll that only one option makes does not change the dice after it', async () => {
    const story =
      '* [Hum] {RANDOM(1, 6)}\n* [Wait]\n- {RANDOM(1, 2) == 1: -> rain}\n-> END\n== rain\n* [Run] -> END'
    expect(effectsByText((await measureFiles(ink(story))).result).Wait).toMatchObject({
      changes: 'words',
      isProved: false,
    })
  })

  test('what it changes for one player in many counts', async () => {
    const story =
      'VAR key = 0\n* [Take]\n ~ key = 1\n* [Pass]\n-\n* [Push]\n {key: -> vault}\n* [Pull]\n- -> END\n== vault\nGold.\n-> END'
    expect(changesIn((await measureFiles(ink(story))).result)).toMatchObject({
      Take: 'variables',
      Push: 'route',
    })
  })

  test('a question that goes back to its menu is no other route', async () => {
    const story = '- (menu)\n* [Who] Me. -> menu\n* [Why] Because. -> menu\n* [Bye] -> END'
    expect(changesIn((await measureFiles(ink(story))).result)).toEqual({
      Who: 'variables',
      Why: 'variables',
      Bye: 'route',
    })
  })

  test('in Twine', async () => {
    const story =
      '[[Yes|Hall]] [[Sure|Hall]] [[Bow|Hall][$polite to true]] [[Out]]\n:: Hall\n[[Out]]\n:: Out\n<<if $polite>>Bye.<</if>>'
    expect(changesIn((await measureFiles(twine(story))).result)).toMatchObject({
      Yes: 'nothing',
      Sure: 'nothing',
      Bow: 'variables',
    })
  })

  test('a choice that runs a script is not said to change nothing', async () => {
    const story = '<<button "Ring">><<script>>Engine.play("Out")<</script>><</button>> [[Out]]\n:: Out\nBye.'
    expect(changesIn((await measureFiles(twine(story))).result).Ring).toBeOneOf([undefined, 'route'])
  })

  test('a decisive choice has its exact shift, and `shifts` still has only fake ones', () => {
    const { result } = told(gateStory()).run
    expect(result.choiceEffects['gate#1']).toEqual({
      changes: 'route',
      isProved: true,
      odds: { ending: 'dawn', ppm: 1_000_000 },
    })
    expect(result.shifts).toEqual({ certainty: 'exact', byChoice: {} })
  })
})

/** The strong have more choices, so they train less often and win more often. Training adds 20 points for anyone. */
const DUEL = `VAR skill = 0
~ skill = 4 * RANDOM(0, 1)
* [Train]
  ~ skill += 2
* [Rest]
* {skill > 0} [Boast]
* {skill > 0} [Feast]
* {skill > 0} [Strut]
- {RANDOM(1, 10) <= 2 + skill: -> win}
-> lose
== win
-> END
== lose
-> END`

describe('a sampled shift', () => {
  test('its interval holds the exact shift about 95 times in 100', async () => {
    const { spec } = await measureFiles(ink(DUEL))
    const sampler = new Sampler(analyserOf(spec.lower())(true))
    let covered = 0
    for (let sampleSeed = 1; sampleSeed <= 400; sampleSeed++) {
      const settings = resolveStorySettings(spec, { samples: 300, sampleSeed })
      const [train] = sampler.play(batchesOf(settings)[0], settings).trials.values()
      const { ending, interval } = sampledShift(train)
      const exact = ending.includes('win') ? 200_000 : -200_000
      if (interval[0] <= exact && exact <= interval[1]) covered++
    }
    expect(covered / 400).toBeGreaterThan(0.925)
    expect(covered / 400).toBeLessThan(0.975)
  })

  test('it stands in where the search is cut off', async () => {
    const [whole, cut] = await Promise.all(
      [{}, { maxStates: 1 }].map((limit) => measureFiles(ink(DUEL), limit)),
    )
    expect(Math.abs(effectsByText(whole.result).Train.odds.ppm)).toBe(200_000)
    const { ppm, interval } = effectsByText(cut.result).Train.odds
    expect(Math.abs(ppm - 200_000)).toBeLessThan(70_000)
    expect(interval[1] - interval[0]).toBeLessThan(100_000)
  })
})

describe('the explorer', () => {
  // It is late for those who ask twice. Half ask once, and of those an explorer asks again once in 11 times.
  const story = ink(
    '- (hall)\n+ [Ask] -> hall\n+ [Go]\n {hall > 2: -> late}\n-> END\n== late\nIt is late.\n-> END',
  )

  test('prefers what is new, and leaves all but the odds as they were', async () => {
    const even = (await measureFiles(story)).result
    const { result } = await measureFiles(story, { samples: 5000 }, { player: 'explorer' })
    const late = result.outline.nodes.findIndex(({ id }) => id === 'late')
    expect(even.odds.visitPpm[late]).toBe(250_000)
    expect(result).toMatchObject({
      player: 'explorer',
      odds: { certainty: 'unknown' },
      sample: { count: 5000 },
    })
    expect(Math.abs(result.odds.sampledVisitPpm[late] - 1e6 / 22)).toBeLessThan(10_000)
    expect(isSearchedWhole(result)).toBe(true)
    expect([result.reach, result.verdicts, result.lines.files]).toEqual([
      even.reach,
      even.verdicts,
      even.lines.files,
    ])
  })
})
