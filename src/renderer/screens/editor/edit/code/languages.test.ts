import { CompletionContext } from '@codemirror/autocomplete'
import { insertNewlineAndIndent } from '@codemirror/commands'
import { ensureSyntaxTree } from '@codemirror/language'
import { EditorState } from '@codemirror/state'
import { highlightTree, tagHighlighter, tags } from '@lezer/highlight'
import { expect, test } from 'vitest'
import { languageOf } from './languages'
import { setVocabulary, vocabulary } from './vocabulary'

const NAMES = {
  language: 'rules',
  params: [{ name: 'enemyHp', type: 'integer', value: 9 }],
  tables: [{ name: 'cards', columns: [{ name: 'cost', type: 'integer' }] }],
  outputs: [{ name: 'won', type: 'boolean' }],
}

const SCRIPT_NAMES = {
  language: 'script',
  params: [
    { name: 'crit', type: 'number', value: 0.25, percent: true },
    { name: 'route', type: 'data', value: ['cave'] },
    { name: 'prices', type: 'data', value: { bread: 2 } },
  ],
  tables: [
    { name: 'cards', columns: [{ name: 'cost', type: 'number' }], ids: ['jab', 'Twin Cut', 'length'] },
  ],
  outputs: [
    { name: 'won', type: 'boolean' },
    { name: 'hp', type: 'number' },
    { name: 'deck', type: 'names' },
  ],
}

/** The cursor is at the ▮. */
function stateOf(path, marked, names = NAMES) {
  const selection = { anchor: Math.max(0, marked.indexOf('▮')) }
  const extensions = [languageOf(path), vocabulary]
  const state = EditorState.create({ doc: marked.replace('▮', ''), selection, extensions })
  ensureSyntaxTree(state, state.doc.length, Infinity)
  return state.update({ effects: setVocabulary.of(names) }).state
}

function optionsAt(state) {
  const { head } = state.selection.main
  return state
    .languageDataAt('autocomplete', head)
    .flatMap((source) => source(new CompletionContext(state, head, false))?.options ?? [])
}

const offered = (...place) => optionsAt(stateOf(...place)).map(({ label }) => label)

test.each([
  ['a.yaml', 'rules: |\n  let hp = 1\n  hp += e▮', ['enemyHp', 'cards', 'roll', 'hp'], 'cost'],
  ['a.yaml', 'rules: |\n  n▮', ['chance'], 'normal'],
  ['a.yaml', 'rules: |\n  cards[0].▮', ['cost', 'length'], 'enemyHp'],
  ['a.yaml', 'rules: |\n  cards.▮', ['filter'], 'cost'],
  ['a.yaml', 'rules: |\n  min(...c▮)', ['cards'], 'cost'],
  ['a.yaml', 'rules: |\n  // the e▮', [], 'enemyHp'],
  ['a.yaml', 'rules: |\n  let e▮', [], 'enemyHp'],
  ['a.yaml', 'description: the e▮', [], 'enemyHp'],
  ['a.yaml', 'readings:\n  win: rate(w▮)', ['won'], 'roll'],
  ['a.yaml', 'scan:\n  param: e▮', ['enemyHp'], 'roll'],
  ['a.json', '{\n  "rules": "return e▮"\n}', ['enemyHp'], 'cost'],
  ['rules.js', 'return e▮', ['enemyHp'], 'cost'],
  ['a.yaml', 'dialogue:\n  - id: 门\n    choices: [{ goto: ▮ }]', ['门'], 'enemyHp'],
  ['a.ink', '-> ▮\n=== dock ===\n=== function f() ===', ['dock', 'END'], 'function'],
  ['a.yarn', 'title: Dock\n---\n<<jump ▮', ['Dock'], 'jump'],
  ['a.twee', ':: StoryTitle\n:: Old Mill [tag]\n[[Go->▮', ['Old Mill'], 'StoryTitle'],
])('completion in %s at %j', (path, marked, wanted, unwanted) => {
  const labels = offered(path, marked)
  expect(labels).toEqual(expect.arrayContaining(wanted))
  expect(labels).not.toContain(unwanted)
})

test.each([
  [
    'a.yaml',
    'script: |\n  let gold = 1\n  gold += n▮',
    ['normal', 'roll', 'Math', 'crit', 'cards', 'gold'],
    'cost',
  ],
  ['play.js', 'const gold = 1\nreturn { a: r▮ }', ['random', 'route', 'gold'], 'cost'],
  ['play.js', 'log(`${c▮}`)', ['crit'], 'cost'],
  ['play.js', 'Math.▮', ['floor', 'pow'], 'cost'],
  ['play.js', 'cards.▮', ['jab', 'Twin Cut', 'get', 'find'], 'push'],
  ['play.js', 'cards["Twin ▮"]', ['Twin Cut'], 'get'],
  ['play.js', 'cards.get("▮")', ['length'], 'find'],
  ['play.js', 'cards.jab.▮', ['cost'], 'jab'],
  ['play.js', 'hand.▮', ['push', 'reduce'], 'jab'],
  ['play.js', 'route.▮', ['entries'], 'cost'],
  ['play.js', 'prices.▮', ['bread'], 'length'],
  ['play.js', 'hp *= 1.▮', [], 'length'],
  ['a.json', '{\n  "script": "return c▮"\n}', ['crit'], 'cost'],
  ['a.yaml', 'readings:\n  a: m▮', ['mean', 'median', 'stdev', 'percentile'], 'won'],
  ['a.yaml', 'readings:\n  a: mean(hp) / (1 + m▮', ['mean'], 'won'],
  ['a.yaml', 'readings:\n  a: rate((hp > 1) && w▮)', ['won'], 'where'],
  ['a.yaml', 'readings:\n  a: mean(hp w▮)', ['where'], 'won'],
  ['a.yaml', 'readings:\n  a: mean(hp where w▮)', ['won'], 'where'],
  ['a.yaml', 'readings:\n  a: rate(won) b▮', ['by'], 'where'],
  ['a.yaml', 'readings:\n  a: rate(won) by d▮', ['deck'], 'hp'],
  ['a.yaml', 'scan:\n  param: c▮', ['crit'], 'route'],
])('completion for a script in %s at %j', (path, marked, wanted, unwanted) => {
  const labels = offered(path, marked, SCRIPT_NAMES)
  expect(labels).toEqual(expect.arrayContaining(wanted))
  expect(labels).not.toContain(unwanted)
})

test('an id that cannot follow a dot is written in a way that reaches its row', () => {
  const state = stateOf('play.js', 'cards.T▮', SCRIPT_NAMES)
  const row = (id) => optionsAt(state).find(({ label }) => label === id)
  let after
  row('Twin Cut').apply({ state, dispatch: (change) => (after = state.update(change).newDoc) }, null, 6, 7)
  expect(String(after)).toBe('cards["Twin Cut"]')
  expect(row('length').apply).toBe('get("length")')
})

test.each([
  ['a.yaml', 'script: |\n  for (const a of b) return a\nname: let\n', ['for', 'const', 'of', 'return']],
  ['a.yaml', 'description: |\n  let x\nrules: |\n  const y = 1 // if\n', ['const']],
  ['a.ink', 'VAR a = 1\n/* VAR\nVAR */ A VAR * here\n* Go', ['VAR', '* ']],
  ['a.twee', ':: Start\n<<if $a>> (set: $b to 1) <!-- <<if -->', ['<<if', '>>', '(set:']],
])('the keywords of %s', (path, text, expected) => {
  const found = []
  const tree = ensureSyntaxTree(stateOf(path, text), text.length, Infinity)
  const keywords = tagHighlighter([{ tag: tags.keyword, class: 'keyword' }])
  highlightTree(tree, keywords, (from, to) => found.push(text.slice(from, to)))
  expect(found).toEqual(expected)
})

test.each([
  ['rules: |▮', 'rules: |\n  '],
  ['script: |▮', 'script: |\n  '],
  ['script: |\n  if (a) {▮}', 'script: |\n  if (a) {\n    \n  }'],
  ['rules: |\n  let a = 1▮', 'rules: |\n  let a = 1\n  '],
  ['rules: |\n  if (a) {▮}', 'rules: |\n  if (a) {\n    \n  }'],
  ['rules: |\n  if (a) {\n    b()▮}', 'rules: |\n  if (a) {\n    b()\n  }'],
])('a new line in %j stays inside the block', (marked, expected) => {
  let after
  insertNewlineAndIndent({
    state: stateOf('a.yaml', marked),
    dispatch: ({ newDoc }) => (after = String(newDoc)),
  })
  expect(after).toBe(expected)
})
