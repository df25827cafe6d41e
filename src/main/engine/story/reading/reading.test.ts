import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { valuesAfter } from '#shared/model/kinds/story/playthrough'
import { recallWitness, unfoldWitness } from '#shared/model/kinds/story/witness'
import { example } from '../../../../../test/support/app'
import { memoryFolder } from '../../../specs/folder'
import { readSpec } from '../../../specs/read-spec'
import { analyse } from '../testing/analyse-text'
import { onwardOdds } from './onward-odds'
import { PlayableStory } from './playable-story'

async function open(path, text) {
  const { spec } = await readSpec(memoryFolder([{ path, bytes: Buffer.from(text) }]), path, {})
  const { result, findings } = analyse(spec, { samples: 50 })
  const story = new PlayableStory(spec, result.builtTexts)
  const { outline, reach } = result
  const witnessed = (witness) =>
    story.read(story.routeOfWitness(outline, witness, unfoldWitness(outline, reach, witness)), 1)
  return { spec, story, result, findings, witnessed }
}

const sugarCube = (passages) =>
  open('story.twee', `:: StoryData\n{"format": "SugarCube", "start": "Start"}\n:: Start\n${passages}`)

const proseOf = ({ parts }) =>
  parts.flatMap(({ runs }) => (runs ? runs.map(({ text }) => text).join('') : []))
const offeredIn = ({ offered }) => offered.map(({ text }) => text)

const DICE = `<<set $roll to random(1, 6)>>You roll $roll.
<<if $roll is 5>>[[On|Cellar]]<<else>>[[On|Home]]<</if>>
:: Cellar
[[Up|Home]] [[Down|Pit]]
:: Home
Home.
:: Pit
Pit.`

describe('a route', () => {
  test('shows the values in an Ink choice, and keeps the choice as it is written', async () => {
    const { story, result, witnessed } = await open(
      'story.ink',
      `VAR coins = 3
- (gate) The keeper of the toll gate looks you up and down, and then down and up, and waits
+ {coins > 1} [pay {coins} coins {&now|again}]
  ~ coins--
  -> gate
* Ask {friend()} for {coins > 2:a small|a large} favour[.], quietly.
  -> END
* {coins < 2} [Roll {RANDOM(1, 6)}]
  {RANDOM(1, 2) == 2: -> END}
  -> END
=== function friend
Mara`,
    )
    // Ink rolls for the text of a choice even where it is not offered.
    const { turns } = story.read([0, 0, 0, 1], 1)
    expect(turns.map(offeredIn)).toEqual([
      ['pay 3 coins now', 'Ask Mara for a small favour.'],
      ['pay 2 coins again', 'Ask Mara for a large favour.'],
      [],
    ])
    expect(proseOf(turns[0])).toEqual([expect.stringMatching(/and waits$/)])
    expect(proseOf(turns[2])).toEqual(['Ask Mara for a large favour, quietly.'])
    expect(turns[1].choice.written).toMatch(/^pay \{coins\} coins/)
    expect(offeredIn(story.read([0, 0, 0, 0, 4], 1).turns[2]).at(-1)).toBe('Roll 5')
    const endings = result.reach.witnesses.filter(({ kind }) => kind === 'ending')
    expect(endings.length).toBeGreaterThan(1)
    for (const witness of endings) expect(witnessed(witness).turns.at(-1).ending).toBe(witness.target)
  })

  test('reads as Ink prints it, with glue, functions and variables', async () => {
    const { story } = await open(
      'story.ink',
      `VAR coins = 2
You have {coins} coins <>
and {name()} has <i>none</i>.
* "Here[."]," you say.
  ~ coins--
  Now you have {coins}.
* [Leave]
- -> END
=== function name
Ada`,
    )
    const { turns } = story.read([0], 1)
    expect(turns.map(proseOf)).toEqual([
      ['You have 2 coins and Ada has none.'],
      ['"Here," you say.', 'Now you have 1.'],
    ])
    expect(offeredIn(turns[0])).toEqual(['"Here."', 'Leave'])
    expect(turns[1]).toMatchObject({ choice: { text: '"Here."', line: 4 }, changes: [[0, 1]], offered: [] })
    expect(turns[1].ending).toBeDefined()
    expect(story.renumber({ turns }, ['other', 'coins']).turns[1].changes).toEqual([[1, 1]])
    expect(story.read([2], 1)).toBeUndefined()
    expect(story.read([0, 0], 1)).toBeUndefined()
  })

  test("shows a link's label as play works it out, and once", async () => {
    const { story } = await sugarCube(
      `<<set $who to "Ada">>This is $who's [[door|End]].\nIt is shut.\n<<link \`"Call " + $who\` "End">><</link>>\n:: End\nGone.`,
    )
    const [turn] = story.read([], 1).turns
    expect(proseOf(turn)).toEqual(["This is Ada's door.", 'It is shut.'])
    expect(offeredIn(turn)).toEqual(['door', 'Call Ada'])
  })

  test('shows its dice, which can fall otherwise', async () => {
    const { story } = await sugarCube(DICE)
    const { route, turns } = story.read([], 1)
    expect(turns[0].parts[0]).toMatchObject({ kind: 'chance', at: 0, outcomes: 6, line: 4 })
    expect(proseOf(turns[0])).toEqual([`You roll ${route[0] + 1}.`])
    expect(story.read([4, 0], 1).turns[1].nodes).toEqual(['Cellar'])
    expect(story.read([6], 1)).toBeUndefined()
  })
})

describe('a witness', () => {
  test('gets the dice that it needs', async () => {
    const { result, witnessed } = await sugarCube(DICE)
    const { route, turns } = witnessed(result.reach.witnesses.find(({ target }) => target === 'Pit'))
    expect(route).toEqual([4, 0, 1])
    expect(turns.at(-1).ending).toBe('Pit')
  })

  test.each(['bell-road/bell-road-draft-2.yaml', 'telling-the-bees/telling-the-bees.twee'])(
    'of %s plays as its run kept it',
    async (path) => {
      const { result, witnessed } = await open(path.split('/')[1], readFileSync(example(`stories/${path}`)))
      const { outline, reach } = result
      const initial = outline.variables.map((variable) => variable.initial)
      const gist = ({ turns }) => [turns.length, turns.at(-1).ending, valuesAfter(initial, turns)]
      expect(reach.witnesses.length).toBeGreaterThan(2)
      for (const witness of reach.witnesses)
        expect(gist(witnessed(witness))).toEqual(gist(recallWitness(outline, reach, witness)))
    },
  )
})

test("a finding's route gets the dice that bring it about", async () => {
  const { story, result, findings } = await sugarCube(
    `[[Roll]]\n:: Roll\n<<if random(1, 6) is 4>>[[Attic]]<</if>>\n[[End]]\n:: End\nGone.`,
  )
  const finding = findings.find(({ code }) => code === 'broken-link')
  const route = story.routeOfFinding(result.outline, finding.route, finding)
  expect(route).toEqual([0, 3])
  expect(story.read(route, 1).turns[1].parts).toContainEqual(expect.objectContaining({ kind: 'fault' }))
})

test('the odds are those from the end of the route', async () => {
  const { story } = await sugarCube(DICE)
  const from = (route) =>
    onwardOdds(story.analysed, route, { sampleSeed: 1, maxSteps: 200 }, { player: 'even' })
  expect(from([0]).outcomes).toMatchObject([{ name: 'Home', ppm: 1e6 }])
  const { outcomes, count } = from([4])
  expect([count, outcomes.length]).toEqual([1000, 2])
  for (const { lowPpm, highPpm } of outcomes) expect([lowPpm < 5e5, highPpm > 5e5]).toEqual([true, true])
  expect(from([9])).toBeUndefined()
})

test('a route from before there were asides still leads where it did', async () => {
  const hall = '<<if $name is "Bob">>Hello, Bob.<</if>> [[Left]] [[Right]]'
  const { spec, story } = await sugarCube(
    `<<textbox "$name" "">>[[Hall]]\n:: Hall\n${hall}\n:: Left\n:: Right`,
  )
  expect(new PlayableStory(spec, [], 2).read([0, 1], 1).turns.at(-1).ending).toBe('Right')
  expect(proseOf(story.read([0, 1], 1).turns.at(-1)).join()).toContain('Hello, Bob.')
})
