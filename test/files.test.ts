import { symlinkSync } from 'node:fs'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { workbookOf } from '../src/main/specs/testing/files'
import { runCommand } from './support/command'
import { scratchFolder, testWorkbench } from './support/workbench'

const game = (name, table) => `params: { foe: { value: 2, min: 1, max: 3 } }
tables: { cards: ${table} }
rules: |
  let sum = 0
  for (const card of cards) if (card.name === "${name}" && card.rare) sum += card.damage
  return { won: roll(1, 4) > foe, sum }
scan: { param: foe, seeds: 5 }
`

/** Each kind of file, with a name in it that shows in the result. The first file is the one to open. */
const KINDS = {
  balance: (name) => ({
    'game.yaml': game(name, 'cards.csv'),
    'cards.csv': `id,name,damage,rare\na,${name},1200,true\nb,club,5,true\n`,
  }),
  plan: (name) => ({
    'game.yaml': game(name, `[{ name: ${name}, damage: 1, rare: true }]`),
    'plan.json': `{\n"note": "${name}",\n"seedPool": [7, 1200, 9]\n}\n`,
  }),
  readings: (name) => ({ 'readings.csv': `attack,${name}\n1,900\n2,1200\n3,10\n` }),
  story: (name) => ({
    'story.json': `{\n"endings": [{ "name": "${name}" }],\n"sample": { "count": 5 },\n"dialogue": [{ "id": "a", "ending": "${name}" }]\n}\n`,
  }),
  ink: (name) => ({ 'story.ink': `VAR n = 1\n* [${name}] -> END\n* {n} [Stay] -> END\n` }),
  twee: (name) => ({ 'story.twee': `:: Start\n[[${name}]]\n:: ${name}\nThe end.\n` }),
}

const FRENCH = 'Épée à deux mains forgée'
const CHINESE = '我们的双手大剑在这里'
const fromWindows = (encoding, addBOM) => (text) =>
  iconv.encode(text.replaceAll('\n', '\r\n'), encoding, { addBOM })

const SAVINGS = [
  [FRENCH, fromWindows('utf-8', true)],
  [FRENCH, fromWindows('windows-1252')],
  [FRENCH, (text) => (text.startsWith('params') ? text : text.normalize('NFD'))],
  [CHINESE, fromWindows('utf-16le', true)],
  [CHINESE, fromWindows('gbk')],
]

/** Opens sets of files, each from a folder of its own, and gives their results without the names of files. */
async function opener() {
  const { drop, scratch } = await testWorkbench()
  let folders = 0
  return async (files) => {
    const folder = `我的 games ${folders++}`
    const { result } = await drop(
      ...Object.entries(files).map(([name, content]) => scratch.write(`${folder}/${name}`, content)),
    )
    return JSON.stringify(result, (key, value) => (key === 'file' || key === 'files' ? undefined : value))
  }
}

test('every kind of file reads the same in any encoding, with CRLF and with an upper-case extension', async () => {
  const open = await opener()
  for (const [kind, filesWith] of Object.entries(KINDS)) {
    const clean = { [FRENCH]: await open(filesWith(FRENCH)), [CHINESE]: await open(filesWith(CHINESE)) }
    for (const [at, [name, save]] of SAVINGS.entries()) {
      const saved = Object.entries(filesWith(name)).map(([file, text]) => [
        file.replace(/\.\w+$/, (end) => end.toUpperCase()),
        save(text),
      ])
      expect(await open(Object.fromEntries(saved)), `${kind} ${at}`).toBe(clean[name])
    }
  }
})

test('what people and spreadsheets write reads as the plain form', async () => {
  const open = await opener()
  const same = async (kind, files) =>
    expect(await open(files), Object.keys(files).join()).toBe(await open(KINDS[kind]('sword')))
  const rows = [
    ['My cards'],
    [],
    [null, ' ID ', 'Name', 'DAMAGE', 'Rare'],
    [null, 'a', 'sword', 1200, true],
    [null, 'b', 'club', 5, true],
  ]

  await same('balance', {
    'game.yaml': game('sword', 'cards.xlsx'),
    'cards.xlsx': workbookOf({ Sheet1: rows }),
  })
  await same('balance', {
    'game.yaml': game('sword', 'cards.csv'),
    'cards.csv':
      'sep=;\nMy cards;;;;\n;;;;\n ID ;;Name;DAMAGE;Rare\na;;sword;1200,0;TRUE\n\nb;;club;"5";TRUE\n',
  })
  await same('balance', {
    'game.yaml': game('sword', '[{ name: sword, damage: "1,200", rare: TRUE }]').replace(
      'seeds: 5',
      'seeds: 5.0',
    ),
  })
  await same('readings', { 'readings.tsv': 'attack\tsword\n3\t10\n1\t900.0\n2\t1,200\n' })
  await same('plan', {
    ...KINDS.plan('sword'),
    'plan.json': '// Mine\n{ "seedPool": ["7", "1,200", 9.0,], }',
  })
  await same('story', {
    'story.json': KINDS.story('sword')['story.json'].replace('"count": 5', '"count": "5", /* few */'),
  })
})

describe('the command refuses, with the place and in little memory,', () => {
  const RULES = 'params: { a: 1 }\nrules: "return { a }"\n'
  const withTable = (csv) => ({
    'game.yaml': 'rules: "return { n: t[0].n }"\ntables: { t: t.csv }',
    't.csv': csv,
  })
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=200' }

  test.each([
    ['not-an-integer', 't.csv:3', withTable('id,n\na,1\nb,2.5')],
    ['empty-cell', 't.csv:2', withTable('id,n\n,1\nb,2')],
    ['duplicate-key', 'game.yaml:3', { 'game.yaml': `${RULES}params: {}` }],
    [
      'too-large',
      'game.yaml:4',
      { 'game.yaml': `${RULES}s: &s ${'x'.repeat(1e6)}\ntables: { t: [${'{ n: *s },'.repeat(5000)}] }` },
    ],
    ['too-deep', 'game.json:1', { 'game.json': '['.repeat(1e6) }],
    ['too-large', 'story.twee:2', { 'story.twee': `:: Start\n${'(set: $a to 1)'.repeat(1e6)}` }],
    ['outside-folder', 'game.yaml:3', { 'game.yaml': `${RULES}tables: { t: ../outside.csv }` }],
    ['outside-link', 'game.yaml:3', { 'game.yaml': `${RULES}tables: { t: link.csv }` }],
  ])('%s at %s', async (code, place, files) => {
    const scratch = scratchFolder()
    const [entry] = Object.entries(files).map(([name, text]) => scratch.write(`game/${name}`, text))
    symlinkSync(scratch.write('outside.csv', 'id\na'), scratch.path('game/link.csv'))
    const { status, json } = await runCommand(scratch.path('store.db'), ['run', entry, '--json'], { env })
    expect([status, json.error.code, `${json.error.file}:${json.error.line}`]).toEqual([2, code, place])
  })
})
