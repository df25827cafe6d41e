import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { editValues } from './edit-values'
import { filesOf, refusals, workbookOf } from './testing/files'

const edit = (contents, values) => editValues(filesOf(contents), Object.keys(contents)[0], values)
const WITH_TABLE = (file) => `tables: { cards: ${file} }\nrules: cards[0].damage`

test('YAML keeps its comments, layout and line ends', async () => {
  const spec = (hp, policy, damage, hard) =>
    [
      '\uFEFF# Tuned by feel',
      'params:',
      `  hp:   ${hp}  # of the boss`,
      '  gold: 1,000',
      `  hard: ${hard}`,
      `  policy: { value: ${policy}, options: [careful, "all, in"] }`,
      `tables: { cards: [{ id: strike, damage: ${damage} }] }`,
      'rules: x',
      `scan: { fixed: { hp: '${hp}' } }`,
    ].join('\r\n')
  const values = { hp: 120, gold: 1000, policy: 'all, in', 'cards.strike.damage': -7, hard: false }
  expect(await edit({ 'a.yaml': spec(75, 'careful', '1,500', 'TRUE') }, values)).toEqual(
    filesOf({ 'a.yaml': spec(120, '"all, in"', -7, 'FALSE') }),
  )
})

test('JSON keeps its comments and quotes', async () => {
  const spec = (hp, mode) =>
    `{ // note\n "params": { "hp": ${hp}, "mode": { "value": "${mode}", "options": ["a", "b"] }, }, "rules": "" }`
  expect(await edit({ 'a.json': spec(5, 'a') }, { hp: 6, mode: 'b' })).toEqual(
    filesOf({ 'a.json': spec(6, 'b') }),
  )
})

test('a cell of a table without ids goes by the number of its row', async () => {
  const changed = await edit(
    { 'a.yaml': WITH_TABLE('t.csv'), 't.csv': 'damage\n1\n1\n1\n' },
    { 'cards.#2.damage': 5 },
  )
  expect(changed).toEqual(filesOf({ 't.csv': 'damage\n1\n5\n1\n' }))
})

test.each([
  ['GBK', false],
  ['UTF-16BE', true],
  ['UTF-16LE', false],
])('a CSV in %s alone changes, and only in its cells', async (encoding, addBOM) => {
  const csv = (damage, text) =>
    iconv.encode(
      `sep=;\r\n卡牌\r\n\r\nID;Damage;text\r\n打击; ${damage} ;${text}\r\n防御;"0";y\r\n`,
      encoding,
      { addBOM },
    )
  const changed = await edit(
    { 'a.yaml': WITH_TABLE('t.csv'), 't.csv': csv(6, 'x') },
    { 'cards.打击.damage': 12, 'cards.打击.text': 'a;"b"' },
  )
  expect(changed).toEqual(filesOf({ 't.csv': csv(12, '"a;""b"""') }))
})

test.each([
  [
    'a workbook',
    {
      'a.yaml': WITH_TABLE('t.xlsx'),
      't.xlsx': workbookOf({
        A: [
          ['id', 'damage'],
          ['x', 1],
        ],
      }),
    },
    { 'cards.x.damage': 2 },
    't.xlsx:2:2 cannot-edit',
  ],
  [
    'a shared anchor',
    { 'a.yaml': 'params: { a: &n 1, b: *n }\nrules: x' },
    { b: 2 },
    'a.yaml:1:17 cannot-edit',
  ],
  [
    'a value past its max',
    { 'a.yaml': 'params: { a: { value: 1, max: 5 } }\nrules: x' },
    { a: 9 },
    'a.yaml:1:23 cannot-edit',
  ],
  ['an unknown name', { 'a.yaml': 'params: { a: 1 }\nrules: x' }, { b: 2 }, 'unknown-parameter'],
  ['a value of another type', { 'a.yaml': 'params: { a: 1 }\nrules: x' }, { a: true }, 'bad-parameter-value'],
  ['a table of readings', { 'r.csv': 'a,b\n1,2' }, { a: 2 }, 'r.csv cannot-edit'],
])('%s is refused', async (_, contents, values, refusal) => {
  expect(await refusals(edit(contents, values))).toEqual([refusal])
})

const SCRIPT = 'script: "return { x: 1 }"'

test.each([
  ['1.15', 1.25, '1.25'],
  ['1.15', 1.2, '1.20'],
  ['1.0', 2, '2.0'],
  ['1.0', 1.125, '1.125'],
  ['25%', 0.07, '7%'],
  ['"0.6%"', 0.011, '"1.1%"'],
  ['5.1e9', 6.2e9, '6.2e9'],
  ['70', 70.5, '70.5'],
  ['no', true, 'yes'],
])("a script's %s that is set to %d is saved as %s", async (old, value, saved) => {
  const spec = (text) => `params: { a: ${text} }\n${SCRIPT}\nscan: { fixed: { a: ${text} } }`
  expect(await edit({ 'a.yaml': spec(old) }, { a: value })).toEqual(filesOf({ 'a.yaml': spec(saved) }))
})

test.each([
  ['t.csv', 'id;a;b\nx;40,5;1\ny;2;3', { 'x.a': 41, 'y.a': 2.5 }, 'id;a;b\nx;41,0;1\ny;2,5;3'],
  ['t.csv', 'id,a\nx,"40,5"\ny,2', { 'y.a': 2.5 }, 'id,a\nx,"40,5"\ny,"2,5"'],
  ['t.csv', 'Name,A,B\nx,25%,Yes\ny,,', { 'y.a': 0.1, 'y.b': true }, 'Name,A,B\nx,25%,Yes\ny,10%,Yes'],
  ['t.csv', 'id,a,b,c\r\nx,1,1,1\r\ny\r\n', { 'y.a': 2, 'y.c': 3 }, 'id,a,b,c\r\nx,1,1,1\r\ny,2,,3\r\n'],
  [
    't.json',
    '[{ "id": "x", "a": "25%", "b": 1.0 },\n {\n  "id": "y"\n }]',
    { 'x.b': 2, 'y.a': 0.5, 'y.b': 3 },
    '[{ "id": "x", "a": "25%", "b": 2.0 },\n {\n  "id": "y",\n  "a": "50%",\n  "b": 3\n }]',
  ],
  [
    't.yaml',
    'x: { a: 1 }\ny: { b: 2 }\nz: {}',
    { 'y.a': 3, 'z.a': 4 },
    'x: { a: 1 }\ny: { b: 2, a: 3 }\nz: {a: 4}',
  ],
  [
    't.yaml',
    '- id: x\n  a: # later\n  b:\n- id: y # last\n- id: z\n  l:\n    - 1\n',
    { 'x.a': 1, 'x.b': 2, 'y.a': 3, 'z.a': 4 },
    '- id: x\n  a: 1 # later\n  b: 2\n- id: y # last\n  a: 3\n- id: z\n  a: 4\n  l:\n    - 1\n',
  ],
])('%s holding %j is saved in its own style', async (file, old, cells, saved) => {
  const values = Object.fromEntries(Object.entries(cells).map(([cell, value]) => [`t.${cell}`, value]))
  expect(await edit({ 'a.yaml': `tables: { t: ${file} }\n${SCRIPT}`, [file]: old }, values)).toEqual(
    filesOf({ [file]: saved }),
  )
})
