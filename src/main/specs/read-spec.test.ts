import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { attempt } from '#shared/model/problem'
import { diskFolder } from './disk-folder'
import { memoryFolder } from './folder'
import { readSpec } from './read-spec'
import { filesOf, problemsFrom, readFiles, refusals } from './testing/files'

const RULES = 'rules: "return { won: true }"\n'
const plain = (value) => JSON.parse(JSON.stringify(value))

test('a spec reads the same from the files that it reports', async () => {
  const read = await readSpec(diskFolder('test/conformance'), 'balance-deck/input.yaml')
  expect(read.files.map(({ path }) => path)).toEqual(['balance-deck/input.yaml', 'balance-deck/cards.csv'])
  expect(read.spec.tables[0].rows[2]).toEqual(['cleave', 1, 2, 14, 0, 0, 0])
  expect(read.spec.scan.choices).toEqual({
    param: 'enemyAttack',
    from: 10,
    to: 60,
    fixed: { enemyHp: 75 },
    seeds: 32,
  })
  expect(read.spec.play.source.placeAt(0)).toEqual({ file: 'balance-deck/input.yaml', line: 13, column: 3 })
  expect(plain((await readSpec(memoryFolder(read.files), 'balance-deck/input.yaml')).spec)).toEqual(
    plain(read.spec),
  )
})

test('every key is read, however its numbers are written', async () => {
  const { spec, notes } = await readFiles({
    'My Game.YML': `$schema: x.json
description: A duel.
params:
  gold: 1,000
  __proto__: "12"
  hard: "TRUE"
  hp: { value: 12.0, min: "1", max: 2,000, step: 2 }
  policy: { value: "7", options: [careful, "7"] }
tables:
  ranks: [{ id: 1, rank: "2", pips: 0x10 }, { pips: "3", id: 2, rank: K }]
rulesFile: src\\rules.js
readings: { win: rate(won), 2: 5 }
checks: [win is 1 to 2]
scan: { param: " hp", seeds: ["3", 4.0], fixed: { gold: "2,000" }, windows: [[1, "4"]], direction: { win: falls } }`,
    'src/rules.js': 'return {}',
  })
  expect(notes).toEqual([])
  expect(spec).toMatchObject({
    name: 'My Game',
    description: 'A duel.',
    params: [
      { name: 'gold', type: 'integer', value: 1000 },
      { name: '__proto__', value: 12 },
      { name: 'hard', type: 'boolean', value: true },
      { name: 'hp', value: 12, min: 1, max: 2000, step: 2 },
      { name: 'policy', type: 'name', value: '7', options: ['careful', '7'] },
    ],
    tables: [
      {
        rows: [
          [1, '2', 16],
          [2, 'K', 3],
        ],
      },
    ],
    play: { kind: 'rules', source: { text: 'return {}' } },
    readings: [{ name: 'win' }, { name: '2', formula: { text: '5' } }],
    checks: [{ text: 'win is 1 to 2' }],
  })
  expect(spec.play.source.placeAt(0).file).toBe('src/rules.js')
  expect(spec.scan.choices).toEqual({
    param: 'hp',
    seeds: [3, 4],
    fixed: { gold: 2000 },
    windows: [[1, 4]],
    direction: { win: 'falls' },
  })
  expect(spec.scan.places['fixed.gold']).toEqual({ file: 'My Game.YML', line: 14, column: 51 })
})

test("a simulator's own files are part of the spec", async () => {
  const command = 'simulator: { command: [python3, sim.py, --data=d/x.bin, ../up.py, 1.50] }'
  const { spec, files } = await readFiles({
    'g/a.yaml': command,
    'g/sim.py': '',
    'g/d/x.bin': [0],
    'g/other.py': '',
    'up.py': '',
  })
  expect(spec.play.command).toEqual(['python3', 'sim.py', '--data=d/x.bin', '../up.py', '1.50'])
  expect(files.map(({ path }) => path)).toEqual(['g/a.yaml', 'g/sim.py', 'g/d/x.bin'])
})

test.each([
  [
    'a.JSON',
    { kind: 'story' },
    { 'a.JSON': '{ "rules": "Be kind.", "beats": [{ "act": 1, "tension": 2 }] }' },
  ],
  ['a.ink', { format: 'Ink' }, { 'a.ink': 'INCLUDE b.ink\n-> END', 'b.ink': 'Hello' }],
  [
    'a.json',
    { format: 'Ink' },
    { 'a.json': '{ "inkVersion": 21, "root": [["end", null], "done", null], "listDefs": {} }' },
  ],
  ['a.twee', { kind: 'imported-story' }, { 'a.twee': ':: Start\nHello' }],
  ['.', { kind: 'imported-story' }, { 'a.twee': ':: Start\n[[End]]', 'more/b.tw': ':: End\nBye' }],
])(
  'the story %s goes to its own reader',
  async (entry, expected, contents) => {
    const { spec, files } = await readSpec(memoryFolder(filesOf({ ...contents, 'art.png': [0] })), entry)
    expect(spec).toMatchObject(expected)
    expect(files.map(({ path }) => path)).toEqual(Object.keys(contents))
  },
  30_000,
)

test('a guessed encoding and a key without effect are noted', async () => {
  const bytes = iconv.encode(`name: 火球术\n${RULES}seeds: 5`, 'GBK')
  const { spec, notes } = await readFiles({ 'a.yaml': bytes })
  expect(spec.name).toBe('火球术')
  expect(notes).toMatchObject([
    { code: 'assumed-encoding', line: 1 },
    { code: 'unknown-key', severity: 'warning', line: 3 },
  ])
  expect((await readFiles({ 'a.yaml': bytes }, { encoding: 'Windows-1252' })).spec.name).toBe('»ðÇòÊõ')
})

test('all errors come at once, in order, each with a sentence and a hint', async () => {
  const problems = await problemsFrom(
    readFiles({
      'a.yaml': `scan: { form: 1, seeds: 0, window: [1], direction: { win: fall } }
params:
  crit: 0.25
  hp: { value: 5, mni: 1 }
  policy: { value: carefull, options: [careful, bold] }
  mode: easy
tables: { cards: crads.csv }
redings: {}
${RULES}`,
      'cards.csv': '',
    }),
  )
  expect(
    problems.map(({ line, column, message, hint }) => `${line}:${column} ${message} ${hint ?? ''}`.trim()),
  ).toMatchInlineSnapshot(`
    [
      "1:9 "form" is not a key that belongs here. Did you mean "from"?",
      "1:25 "scan.seeds" must be at least 1.",
      "1:36 "scan.window" must hold at least 2 items. A window is two distances from the zero point, as in [1, 6].",
      "1:59 "scan.direction.win" must be "rises" or "falls", not "fall". Did you mean "falls"?",
      "3:9 "params.crit" must be a whole number, not 0.25. Use a smaller unit, such as hundredths or thousandths: 0.25 is 25 in 100. A script allows this: write script: in place of rules:. Mind that / does not round down in a script.",
      "4:19 "mni" is not a key that belongs here. Did you mean "min"?",
      "5:20 "carefull" is not among the options of "policy". Did you mean "careful"?",
      "6:9 "params.mode" must be a whole number, true or false, or a mapping of keys to values, not "easy". A choice between names is written { value: careful, options: [careful, reckless] }. A script allows this: write script: in place of rules:. Mind that / does not round down in a script.",
      "7:18 There is no file "crads.csv". Did you mean "cards.csv"?",
      "8:1 "redings" is not a key that belongs here. Did you mean "readings"?",
    ]
  `)
})

test.each([
  ['params: { hp: 1.000 }', '2:15 ambiguous-number'],
  ['params: { hp: 9007199254740993 }', '2:15 number-too-large'],
  ['params: { hp: }', '2:11 empty-value'],
  ['params: { hp: { min: 1 } }', '2:15 missing-key'],
  ['params: { hp: { value: 9, max: 5 } }', '2:24 bad-parameter'],
  ['params: { hp: { value: true, max: 5 } }', '2:35 bad-parameter'],
  ['params: { hp: { value: a, options: [a, a] } }', '2:40 duplicate-key'],
  ['params: [hp]', '2:9 bad-value'],
  ['params: { a.b: 1 }', '2:11 bad-name'],
  ['params: { t: 1 }\ntables: { t: [{ a: 1 }] }', '3:11 bad-name'],
  ['tables: { t: [] }', '2:14 bad-value'],
  ['tables: { t: ../t.csv }', '2:14 outside-folder'],
  ['tables: { t: /t.csv }', '2:14 absolute-path'],
  ['script: return {}', '1:1 two-rules'],
  ['scan: { from: 0.5 }', '2:15 not-an-integer'],
  ['rulesFile: r.js', '2:1 two-rules'],
  ['checks: [{ win: 5 }]', '2:10 bad-value'],
  ['scan: { seeds: [1, -1] }', '2:20 bad-value'],
])('%j is refused at %s', async (text, refusal) => {
  expect(await refusals(readFiles({ 'g/a.yaml': RULES + text, 't.csv': 'a\n1' }))).toEqual([
    `g/a.yaml:${refusal}`,
  ])
})

test.each([
  ['a.yaml', '', 'a.yaml:1:1 not-a-spec'],
  ['a.json', '{ "name": "x" }', 'a.json:1:1 no-rules'],
  ['a.json', '{ "seedPool": [1] }', 'a.json lone-plan'],
  ['a.docx', 'x', 'a.docx unknown-format'],
  ['a.xls', 'x', 'a.xls unknown-format'],
])('%s holding %j is no spec', async (file, text, refusal) => {
  expect(await refusals(readFiles({ [file]: text }))).toEqual([refusal])
})

test.each(['balance-language/input.yaml', 'balance-readings/input.csv'])(
  'any damage to %s gives a spec or a located error',
  async (path) => {
    const text = readFileSync(`test/conformance/${path}`, 'utf8')
    const scrap = fc.constantFrom(
      '',
      '\n',
      ' ',
      ...'{}[],:;"\'#&*!|-.',
      '<<: ',
      'null',
      '__proto__',
      '1e999',
      '? ',
    )
    const damage = fc.array(fc.tuple(fc.nat(300), fc.nat(12), scrap), { minLength: 1, maxLength: 4 })
    const holds = async (cuts) => {
      const damaged = cuts.reduce(
        (all, [at, length, put]) => all.slice(0, at) + put + all.slice(at + length),
        text,
      )
      const outcome = await attempt(() => readFiles({ [path]: damaged }))
      return outcome.ok || outcome.problems.every(({ file, line }) => file === path && line >= 1)
    }
    await fc.assert(fc.asyncProperty(damage, holds), { seed: 1, numRuns: 200 })
  },
  30_000,
)
