import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { runCommand } from './support/command'
import { duel } from './support/specs'
import { testWorkbench } from './support/workbench'

const SOURCE = join(import.meta.dirname, '../src')
const FLAG = /(^|(?<!var)[\s(`])--[a-z]{2,}|playgauge [a-z]/
/** These speak only in a terminal or to Node, or draw the window with CSS variables. */
const EXEMPT = /^main.(cli|browser|desktop)|(play-thread|garbage)\.ts$|^renderer|\.test\.ts$|testing/

function textsIn(node, found = []) {
  if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) found.push(node.text)
  ts.forEachChild(node, (child) => void textsIn(child, found))
  return found
}

test('no text that can reach the window names a flag', () => {
  const paths = readdirSync(SOURCE, { recursive: true }).filter(
    (path) => path.endsWith('.ts') && !EXEMPT.test(path),
  )
  const texts = paths.flatMap((path) =>
    textsIn(ts.createSourceFile(path, readFileSync(join(SOURCE, path), 'utf8'), ts.ScriptTarget.Latest)),
  )
  expect(texts).toContain('If you trust it, allow it.')
  expect(texts.filter((text) => FLAG.test(text))).toEqual([])
})

test('a hint names its flags only in the terminal', async () => {
  const { scratch, drop, storeFile } = await testWorkbench()
  const file = scratch.write('duel.yaml', duel().replace(/^scan:[^]*/m, 'scan: { param: power }'))
  const { problems } = await drop(file).catch((error) => error)
  expect(problems).toMatchObject([{ hint: expect.not.stringMatching(FLAG), settings: ['from', 'to'] }])
  const told = `${problems[0].hint} On the command line, use --from and --to.`
  expect((await runCommand(storeFile, ['run', file])).stderr).toContain(told)
  expect((await runCommand(storeFile, ['run', file, '--json'])).json.error.message).toContain(told)
})

test('so does a finding', async () => {
  const { storeFile } = await testWorkbench()
  const story = join(import.meta.dirname, 'conformance/story-harbour/input.json')
  const { json } = await runCommand(storeFile, ['run', story, '--max-states', '5', '--json'])
  const { message } = json.findings.find(({ code }) => code === 'search-cut-off')
  expect(message).not.toMatch(FLAG)
  const { stdout } = await runCommand(storeFile, ['show', json.id])
  expect(stdout).toContain(`${message} On the command line, use --max-states.`)
})
