import { describe, expect, test } from 'vitest'
import { describeChange, summariseChanges } from '#shared/presentation/compare/change'
import { NO_PAIRING } from '#shared/model/compare/comparison'
import { describeDifference } from '#shared/presentation/compare/describe'
import { specOf } from '../../game/testing/games'
import { readFiles } from '../../../specs/testing/files'
import { readingsChanges } from '../../kinds/readings/compare'
import { gateStory, scanned, SLOPE, told } from '../testing/runs'
import { codeEdits } from './code-changes'
import { runChanges } from './run-changes'

const CARDS = [
  { id: 'strike', damage: 6, cost: 1 },
  { id: 'guard', damage: 0, cost: 1 },
]
const GAME = {
  ...SLOPE,
  tables: {
    cards: CARDS,
    jumps: [
      { from: 1, to: 38 },
      { from: 47, to: 26 },
    ],
  },
}
const lines = (changes) => changes.map((change) => `${change.path}: ${describeChange(change)}`)

async function changesTo(edit, choices = {}) {
  const before = await scanned(GAME, { seeds: 1 })
  return lines(runChanges(before, await scanned({ ...GAME, ...edit }, { seeds: 1, ...choices })))
}

test('a change in how players are trained is named before any edit, with a warning', async () => {
  const made = async (hp, result, fixed = {}) => ({
    spec: await specOf({
      params: { hp },
      players: { hero: { goal: 'won' } },
      script: 'return { won: true }',
    }),
    run: { kind: 'impact', settings: { fixed }, result },
  })
  const [older, newer] = [await made(1, {}), await made(2, { trainingEdition: 2 })]
  const changes = runChanges(older, newer)
  expect(changes.map(describeChange)).toEqual([
    "Playgauge's training of the players went from edition 1 to edition 2",
    'hp went from 1 to 2',
  ])
  const { run } = await scanned(SLOPE, { seeds: 1 })
  expect(describeDifference(run, run, { ...NO_PAIRING, changes }).warnings[0]).toContain(
    'Run the older version again',
  )
  expect(runChanges(newer, newer)).toEqual([])
  expect(runChanges(await made(2, {}, { hero: 'random' }), newer).map(({ path }) => path)).toEqual([
    'settings.fixed.hero',
  ])
})

describe('a game', () => {
  const cards = (rows) => ({ tables: { ...GAME.tables, cards: rows } })
  const jumps = (rows) => ({ tables: { ...GAME.tables, jumps: rows } })

  test.each([
    [{ params: { ...GAME.params, handicap: 5 } }, 'params.handicap: handicap went from 0 to 5'],
    [{ params: { ...GAME.params, fresh: false } }, 'params.fresh: fresh was added (false)'],
    [
      { params: { ...GAME.params, x: { value: 2, max: 40 } } },
      "params.x.max: x's greatest value was added (40)",
    ],
    [cards([{ ...CARDS[0], damage: 5 }, CARDS[1]]), "cards.strike.damage: strike's damage went from 6 to 5"],
    [
      cards([{ id: '__proto__', damage: 1, cost: 1 }, ...CARDS]),
      'cards.__proto__: __proto__ in cards was added',
    ],
    [cards([CARDS[1]]), 'cards.strike: strike in cards was removed'],
    [
      cards([CARDS[1], CARDS[0]]),
      'tables.cards: the order of cards went from strike, guard to guard, strike',
    ],
    [
      cards(CARDS.map((card) => ({ burn: 0, ...card }))),
      'tables.cards.burn: the column burn of cards was added',
    ],
    [
      jumps([
        { from: 1, to: 38 },
        { from: 48, to: 26 },
      ]),
      'jumps.2.from: from in row 2 of jumps went from 47 to 48',
    ],
    [jumps([{ from: 0, to: 2 }, ...GAME.tables.jumps]), 'jumps.1: row 1 in jumps was added'],
    [
      { readings: { ...GAME.readings, twice: 'mean(luck)' } },
      'readings.twice: the reading twice went from mean(twice) to mean(luck)',
    ],
    [{ scan: { ...GAME.scan, to: 12 } }, "scan.to: the scan's end went from 10 to 12"],
    [{ checks: ['win is 0'] }, 'checks: the goal "win is 0" was added'],
  ])('has one change for one edit: %#', async (edit, line) => {
    expect(await changesTo(edit)).toEqual([line])
  })

  test('has none for keys in another order, respaced formulas or seeds spelt out', async () => {
    const reversed = (record) => Object.fromEntries(Object.entries(record).reverse())
    const edit = {
      params: reversed(GAME.params),
      tables: reversed({ ...GAME.tables, cards: CARDS.map(reversed) }),
      readings: reversed({ ...GAME.readings, win: '( rate( won ) )' }),
    }
    expect(await changesTo(edit, { seeds: [1] })).toEqual([])
  })

  test('tells an edit to its scan that the runs overruled as one in the spec alone', async () => {
    const withSeeds = (seeds, choices) => scanned({ ...GAME, scan: { ...GAME.scan, seeds } }, choices)
    const after = await withSeeds(8)
    expect(lines(runChanges(await withSeeds(4), after))).toEqual(['scan.seeds: the seeds went from 4 to 8'])
    expect(lines(runChanges(await withSeeds(4, { seeds: 8 }), after))).toEqual([
      'scan.seeds: the seeds in the spec went from 4 to 8',
    ])
  })

  test('tells its numbers before its settings, and a rule by its line', async () => {
    const rules = 'name: A\nparams: { x: 1 }\nrules: |\n  const a = 1\n  return { won: rand(9) > 4 }\n'
    const after = await scanned(rules.replace('> 4', '> 5').replace('x: 1', 'x: 3'), {
      seeds: 2,
      fixed: { x: 7 },
    })
    const changes = runChanges(await scanned(rules, { seeds: 1 }), after)
    expect(lines(changes)).toEqual([
      'params.x: x went from 1 to 3',
      'rules: a rule on line 5 went from 4 to 5',
      'settings.seeds: the seeds went from 1 to 2',
      'settings.fixed.x: the value held for x went from 1 to 7',
    ])
    expect(summariseChanges(changes, 2)).toEqual(['x went from 1 to 3', '3 more things changed'])
  })
})

describe('code', () => {
  const edits = (before, after) =>
    codeEdits(before, after).map((edit) => [edit.before?.text, edit.after?.text])

  test('is the same whatever its comments, spacing, quotes, brackets and braces', () => {
    const before = 'let hp = 1000\nif (hp > 1) hp -= 1 + 2 * 3\nlog("hit")\nreturn { hp }'
    const after =
      "// Fight.\nlet hp=1_000;;\nif ((hp>1)) { hp -= 1 + (2*3); }\nlog( 'hit', ) /* ! */\nreturn {hp: hp,}"
    expect(edits(before, after)).toEqual([])
  })

  test.each([
    ['x = (1 + 2) * 3', 'x = 1 + 2 * 3', [['(1 + 2) * 3', '1 + 2 * 3']]],
    ['log("a b")', 'log("a  b")', [['"a b"', '"a  b"']]],
    ['a(); c()', 'a(); b(); c()', [[undefined, 'b();']]],
    ['if (a) b()', 'if (a) { b(); c() }', [[undefined, 'c()']]],
    ['if (a) b()', 'if (a) b(); else c()', [['if (a) b()', 'if (a) b(); else c()']]],
    [
      'if (a) { b(); c() }',
      'if (a) b(); c()',
      [
        ['c()', undefined],
        [undefined, 'c()'],
      ],
    ],
    [
      'f([1, 47, 3]); g(1)',
      'f([1, 48, 3]); g(2)',
      [
        ['47', '48'],
        ['1', '2'],
      ],
    ],
  ])('differs in the smallest part that can be told: %s', (before, after, expected) => {
    expect(edits(before, after)).toEqual(expected)
  })
})

test('readings are matched by swept value', async () => {
  const read = async (text) => (await readFiles({ 'r.csv': text })).spec
  const changes = readingsChanges(
    await read('x,win\n1,900\n2,400\n'),
    await read('x,win\n3,0\n2,450\n1,900\n'),
  )
  expect(lines(changes)).toEqual([
    'values.3: the row for x 3 was added',
    'readings.win.2: win at x 2 went from 400 to 450',
  ])
})

describe('a story', () => {
  function changesAfter(edit) {
    const story = gateStory()
    edit(story, story.dialogue[0].choices)
    return lines(runChanges(told(gateStory()), told(story)))
  }

  test('has no change when nodes, endings, flags and effects are reordered and text is rewrapped', () => {
    const edit = (story, choices) => {
      choices[1].effects = { set: { lamp: 1, key: 1 } }
      story.dialogue[0].text = 'A gate\nstands open.\n'
      for (const list of [story.dialogue, story.endings, story.state.flags]) list.reverse()
    }
    expect(changesAfter(edit)).toEqual([])
  })

  test.each([
    [
      (_, choices) => choices.unshift({ text: 'Sit', goto: 'dusk' }),
      'dialogue.gate#1: the choice "Sit" at gate was added',
    ],
    [
      (_, choices) => (choices[0].goto = 'dusk'),
      'dialogue.gate#1.goto: the target of "Leave" at gate went from dawn to dusk',
    ],
    [
      (_, choices) => (choices[0].text = 'Go'),
      'dialogue.gate#1.text: a choice at gate went from "Leave" to "Go"',
    ],
    [
      (_, choices) => choices.reverse(),
      'dialogue.gate.choices: the order of the choices at gate went from gate#1, gate#2 to gate#2, gate#1',
    ],
    [(story) => story.dialogue.push({ id: '庭', ending: 'dawn' }), 'dialogue.庭: the node 庭 was added'],
    [(story) => (story.beats[1].tension = 4), 'beats.b2.tension: the tension of b2 went from 2 to 4'],
  ])('has one change for one edit: %#', (edit, line) => {
    expect(changesAfter(edit)).toEqual([line])
  })
})
