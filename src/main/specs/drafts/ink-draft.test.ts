import { Compiler } from 'inkjs/compiler/Compiler'
import { describe, expect, test } from 'vitest'
import { describeChange } from '#shared/presentation/compare/change'
import { comparedStories } from '../../../../test/support/compare'

const INN = `VAR gold = 2
CONST FARE = 3
-> inn
=== inn ===
You come in from the rain.
The landlord has a glass eye and a tame jackdaw.
* [Sit by the fire] It is warm.
  ~ gold = gold + tip(1)
* [Stand at the bar] It is sticky.
- He whispers about the smugglers.
* {gold >= FARE} [Ask about the boat] -> boat
* [Ask about the cave]
  He shrugs.
  -> cave
* [Go to bed] -> END
=== boat ===
You row away into the fog.
-> END
=== cave ===
= mouth
It is dark{boat: and wet}.
-> depths
= depths
You are never seen again.
-> END
=== function tip(coins) ===
~ return coins * 2
`

const edited = (...pairs) => pairs.reduce((text, [old, fresh]) => text.replaceAll(old, fresh), INN)
const against = (text, before = INN) => comparedStories({ 'inn.ink': before }, { 'inn.ink': text })
const compiled = (text) => ({ 'inn.json': new Compiler(text).Compile().ToJson() })
const brief = ({ changes }) => changes.map(({ path, before, after }) => [path, before, after])

const EDITS = [
  [
    ['tame jackdaw', 'wild raven'],
    'dialogue.inn.text',
    'text in inn went from "…a tame jackdaw." to "…a wild raven."',
  ],
  [['He shrugs.', 'He spits.'], 'dialogue.inn.text', 'text in inn went from "He shrugs." to "He spits."'],
  [['gold = 2', 'gold = 5'], 'state.vars.gold', 'the starting value of gold went from 2 to 5'],
  [
    ['gold + tip', 'gold - tip'],
    'dialogue.inn.logic',
    'logic in inn went from "~ gold = gold + tip(1)" to "~ gold = gold - tip(1)"',
  ],
  [
    ['coins * 2', 'coins * 0'],
    'functions.tip.logic',
    'logic in tip went from "~ return coins * 2" to "~ return coins * 0"',
  ],
  [
    ['Go to bed', 'Turn in'],
    'dialogue.inn#Turn in.text',
    'a choice in inn went from "Go to bed" to "Turn in"',
  ],
  [
    ['boat] -> boat', 'boat] -> cave'],
    'dialogue.inn#Ask about the boat.goto',
    'the target of "Ask about the boat" in inn went from "boat" to "cave"',
  ],
  [
    ['* [Sit', '* [Leave]\n  You go.\n  -> END\n* [Sit'],
    'dialogue.inn#Leave',
    'the choice "Leave" in inn was added',
  ],
  [['* [Go to bed] -> END\n', ''], 'dialogue.inn#Go to bed', 'the choice "Go to bed" in inn was removed'],
  [[/\bboat(?=\n| =|:)/g, 'ferry'], 'dialogue.ferry.id', 'the knot boat was renamed to "ferry"'],
  [[/\bcave(?=\n| =)/g, 'grotto'], 'dialogue.grotto.id', 'the knot cave was renamed to "grotto"'],
  [['depths', 'deep'], 'dialogue.cave.deep.id', 'the stitch cave.depths was renamed to "cave.deep"'],
  [['gold', 'purse'], 'state.vars.purse.id', 'the variable gold was renamed to "purse"'],
  [['fog.', 'fog. # tension: 4'], 'dialogue.boat.logic', expect.stringContaining('tension: 4')],
]

describe.each([
  ['in Ink', (text) => ({ 'inn.ink': text })],
  ['in compiled Ink', compiled],
])('one edit %s is one change', (_, filesOf) => {
  test.each(EDITS)('%s', async (edit, path, told) => {
    const { changes } = await comparedStories(filesOf(INN), filesOf(edited(edit)))
    expect(changes.map((change) => [change.path, describeChange(change)])).toEqual([[path, told]])
  })
})

test('a change has the line as it was written, and its place', async () => {
  const { changes, story } = await against(edited(['>= FARE', '> FARE + 1']))
  expect(changes).toMatchObject([
    {
      path: 'dialogue.inn#Ask about the boat.when',
      before: 'gold >= FARE',
      after: 'gold > FARE + 1',
      place: { file: 'inn.ink', line: 11 },
    },
  ])
  expect(story).toMatchObject({ endingsLost: ['boat'], nodesChanged: ['inn: Ask about the boat'] })
})

test('comments, layout, line ends, and the order and files of knots are no change', async () => {
  const [, boat] = /(=== boat[^]*?END\n)/.exec(INN)
  const main = edited(
    [boat, ''],
    ['-> inn', 'INCLUDE sea.ink\n// Begin.\n->inn /* at\nonce */\nTODO: more'],
    ['=== inn ===', '\n== inn'],
    ['gold + tip(1)', 'gold+tip( 1 )'],
    ['-> depths', '-> cave.depths'],
    ['\n', '\r\n\t'],
  )
  const { changes, effect } = await comparedStories({ 'inn.ink': INN }, { 'inn.ink': main, 'sea.ink': boat })
  expect([changes, effect]).toEqual([[], 'Every figure is the same'])
})

test('a story is the same as its compiled copy', async () => {
  expect((await comparedStories({ 'inn.ink': INN }, compiled(INN))).changes).toEqual([])
})

test('an edit in an included file has that file for its place', async () => {
  const withSea = (text) => ({ 'main.ink': 'INCLUDE sea.ink\n-> sea', 'sea.ink': `== sea\n${text}\n-> END` })
  const { changes } = await comparedStories(withSea('Calm.'), withSea('Rough.'))
  expect(changes).toMatchObject([{ before: 'Calm.', after: 'Rough.', place: { file: 'sea.ink', line: 2 } }])
})

test('a test put round some lines, and a choice that was moved, are one change each', async () => {
  expect(brief(await against(edited(['  He shrugs.', '{ gold > 2:\nHe shrugs.\n}'])))).toEqual([
    ['dialogue.inn.logic', 'He shrugs.', '{ gold > 2:\nHe shrugs.\n}'],
  ])
  const bed = '* [Go to bed] -> END\n'
  const { changes, story } = await against(edited([bed, ''], ['* {gold', `${bed}* {gold`]))
  expect(changes.map(describeChange)).toEqual(['the choice "Go to bed" in inn was moved'])
  expect(story).toMatchObject({ nodesAdded: [], nodesRemoved: [], oddsShifts: [] })
})

test('the stitch that a bare knot starts at is part of its meaning', async () => {
  const [a, b] = ['= a\nOne.\n-> END\n', '= b\nTwo.\n-> END\n']
  const difference = await against(`-> k\n== k\n${b}${a}`, `-> k\n== k\n${a}${b}`)
  expect(brief(difference)).toEqual([['dialogue.k.logic', '-> k.a', '-> k.b']])
})

describe.each([
  ['in Ink', (text) => ({ 'inn.ink': text })],
  ['in compiled Ink', compiled],
])('an ending %s is followed', (_, filesOf) => {
  test.each([
    ['its knot is renamed', [/\bboat(?=\n| =|:)/g, 'ferry'], 'boat', 'ferry'],
    ['its choice is reworded', ['Go to bed', 'Turn in'], 'inn: Go to bed', 'inn: Turn in'],
  ])('when %s', async (_, edit, before, after) => {
    const { story } = await comparedStories(filesOf(INN), filesOf(edited(edit)))
    expect(story).toMatchObject({ endingsRenamed: [{ before, after }], endingsLost: [], endingsGained: [] })
    expect(story).toMatchObject({ oddsShifts: [], nodesAdded: [], nodesRemoved: [], verdicts: [] })
  })
})

test('a renamed ending has its odds set against its own', async () => {
  const { story } = await against(edited([/\bboat(?=\n| =|:)/g, 'ferry'], ['gold = 2', 'gold = 3']))
  expect(story.oddsShifts[0]).toEqual({
    ending: 'ferry',
    beforePpm: 166_666,
    afterPpm: 333_333,
    estimated: false,
  })
})

test('the endings of a knot are followed when one that is deleted renumbers the rest', async () => {
  const story = (first) => `~ temp die = RANDOM(1, 4)\n${first}{ die == 2:\nTwo.\n-> END\n}\nMore.\n-> END\n`
  const difference = await against(story(''), story('{ die == 1:\nOne.\n-> END\n}\n'))
  expect(difference.changes).toHaveLength(1)
  expect(difference.story).toMatchObject({ endingsLost: ['The end'], endingsGained: [] })
  expect(difference.story.endingsRenamed).toEqual([
    { before: 'The end (2)', after: 'The end' },
    { before: 'The end (3)', after: 'The end (2)' },
  ])
})

test('a knot that is replaced by another is not taken for renamed', async () => {
  const { changes, story } = await against(
    edited([/\bboat(?=\n| =|:)/g, 'jail'], ['You row away into the fog.', 'The watch arrests both of them.']),
  )
  expect(story).toMatchObject({ endingsLost: ['boat'], endingsGained: ['jail'], nodesRenamed: [] })
  expect(changes.map(describeChange)).toContain('the knot boat was removed')
})
