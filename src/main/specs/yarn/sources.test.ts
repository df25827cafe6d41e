import { describe, expect, test } from 'vitest'
import { findEntries } from '../find-entries'
import { memoryFolder } from '../folder'
import { readSpec } from '../read-spec'
import { filesOf, problemsFrom, readFiles, refusals } from '../testing/files'
import { nodes, yarn } from './testing/player'

const script = (title) => nodes({ [title]: 'Words.' })

describe('a Yarn project', () => {
  const SCRIPTS = {
    'a.yarn': script('A'),
    'act/B.YARN': script('B'),
    'act/old~/deep/c.yarn': script('C'),
    'a.yarn.meta': 'guid: 1',
  }

  test.each([
    ['{}', ['a.yarn', 'act/B.YARN', 'act/old~/deep/c.yarn']],
    ['{ "excludeFiles": ["**/*~/*"], /* as Unity writes it */ }', ['a.yarn', 'act/B.YARN']],
    [nodes({ Program: '<<declare $old = 1 as Number>>' }), ['a.yarn', 'act/B.YARN', 'act/old~/deep/c.yarn']],
    ['{ "SourceFiles": ["./*"] }', ['a.yarn']],
    ['{ "sourceFiles": ["ACT\\\\**.yarn"], "excludeFiles": ["act/old~"] }', ['act/B.YARN']],
    ['{ "sourceFiles": ["act/"], "excludeFiles": ["*/b.*"] }', ['act/old~/deep/c.yarn']],
  ])('%s holds %j', async (project, paths) => {
    const { files } = await readFiles({ 'p.yarnproject': project, ...SCRIPTS })
    expect(files.map(({ path }) => path)).toEqual(['p.yarnproject', ...paths])
  })

  test.each([
    ['{\n"sourceFiles": ["none/*.yarn"] }', 'p.yarnproject:2:16 not-a-story'],
    ['{\n"sourceFiles": "*.yarn" }', 'p.yarnproject:2:16 bad-value'],
    ['{\n"sourceFiles": ["../*.yarn"] }', 'p.yarnproject:2:16 outside-folder'],
  ])('%j is refused', async (project, refusal) => {
    expect(await refusals(readFiles({ 'p.yarnproject': project, ...SCRIPTS }))).toEqual([refusal])
  })
})

test.each([
  [{ 'a.yarn': script('Start'), 'b/c.yarn': script('C'), 'readme.html': '' }, ['.']],
  [{ 'a.yarn': script('Start'), 'b/c.yarn': script('Start'), 'b/d.yarn': script('D') }, ['a.yarn', 'b']],
  [{ 'a.yarn': script('Start\nwhen: always'), 'b.yarn': script('Start\nwhen: once') }, ['.']],
  [
    { 'x/p.yarnproject': '{}', 'x/a.yarn': script('A'), 'y.yarn': script('Y') },
    ['x/p.yarnproject', 'y.yarn'],
  ],
  [{ 'game.yaml': 'story: x', 'x/p.yarnproject': '{}', 'x/a.yarn': script('A') }, ['game.yaml']],
])('the stories among %j can be read', async (contents, wanted) => {
  const folder = memoryFolder(filesOf(contents))
  const entries = (await findEntries(folder, Object.keys(contents))).map(({ entry }) => entry)
  expect(entries).toEqual(wanted)
  for (const entry of entries) expect((await readSpec(folder, entry)).spec).toMatchObject({ format: 'Yarn' })
})

test('a byte-order mark, Windows line ends and UTF-16 change nothing', async () => {
  const text = yarn('-> 码头\n    <<jump 码头>>\n\n-> Café', { 码头: 'Fin.' })['main.yarn']
  const programOf = async (content) => (await readFiles({ 'main.yarn': content })).spec.lower().program
  const saved = `\ufeff${text.replaceAll('\n', '\r\n')}`
  expect(await programOf(saved)).toEqual(await programOf(text))
  expect(await programOf(Buffer.from(saved, 'utf16le'))).toEqual(await programOf(text))
})

describe('refusals', () => {
  test.each([
    ['Room #4 is free', '3:9', 'Write \\#'],
    ['<<if $a = 1>>\n<<endif>>', '3:9', 'To compare'],
    ['<<if true>>\n<<else if false>>\n<<endif>>', '4:8', '<<elseif>>'],
    ['<<if(true)>>\n<<endif>>', '4:1', 'belongs to no <<if>>'],
    ['-> A\n    <<if true>>\n\n    <<endif>>', '4:5', 'empty line'],
    ['<<set $a to gold>>', '3:13', '$gold'],
    ['Hello <<jump Start>>', '3:7', 'line of its own'],
    ['C:\\temp', '3:3', 'backslash'],
    ['{"a" + 1}', '3:2', 'string('],
    ['<<declare $a = 1>>\n<<declare $a = 2>>', '4:1', 'line 3'],
    ['<<declare $a = 1 + 1>>\n<<set $a to 2>>', '4:1', 'smart'],
    ['<<declare $a = not $a>>', '3:16', 'itself'],
    ['<<declare $a = 1 as nubmer>>', '3:1', '"number"'],
    ['<<if "a" < "b">>\n<<endif>>', '3:6', 'needs a number'],
    ['{dice()}', '3:2', 'takes 1 value'],
    ['{$name}', '3:2', '<<declare $name'],
    ['A #line:1\nB #line:1', '4:1', 'Line 3'],
    [`{${'('.repeat(5000)}}`, '3:102', 'nested'],
    [`{${'1+'.repeat(5000)}1}`, '3:1004', 'operators'],
    ['<<if true>>\n'.repeat(5000), '102:1', 'nested'],
  ])('slip %#', async (text, place, words) => {
    const [{ file, line, column, message, hint }] = await problemsFrom(readFiles(yarn(text)))
    expect(`${file}:${line}:${column}`).toBe(`main.yarn:${place}`)
    expect(`${message} ${hint}`).toContain(words)
  })

  test('every miswritten line of every file is told at once', async () => {
    const files = {
      'p.yarnproject': '{}',
      ...yarn('{\nFine.\n<<set>>'),
      'other.yarn': 'title: A\n---\nNo end.',
      'none.yarn': '// Later.',
    }
    expect(await refusals(readFiles(files))).toEqual([
      'main.yarn:3:2 yarn-syntax',
      'main.yarn:5:6 yarn-syntax',
      'other.yarn:1:1 yarn-syntax',
    ])
  })

  test('what would grow without bounds is too large', async () => {
    const doubling = Array.from({ length: 60 }, (_, n) => `<<declare $v${n + 1} = $v${n} + $v${n}>>`).join(
      '\n',
    )
    const stories = [
      yarn(`<<declare $v0 = 1>>\n${doubling}\n{$v60}`),
      yarn('<<jump G>>', { 'G\nwhen: has_any_content("G")': 'Hm.' }),
      yarn('a\n'.repeat(200_001)),
    ]
    for (const story of stories)
      expect(await problemsFrom(readFiles(story))).toMatchObject([{ code: 'too-large' }])
  })
})
