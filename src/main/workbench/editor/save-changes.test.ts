import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../../test/support/workbench'
import { refusals } from '../../specs/testing/files'
import { saveChanges } from './save-changes'

function folderWith(files) {
  const scratch = scratchFolder()
  for (const [name, content] of Object.entries(files)) scratch.write(name, content)
  const save = (changes, more = {}) =>
    saveChanges({
      directory: scratch.root,
      encoding: null,
      files: [],
      base: [],
      changes,
      ifChanged: 'stop',
      ...more,
    })
  return { scratch, save, read: (name) => readFileSync(scratch.path(name), 'utf8') }
}

const change = (path, before, text) => ({ path, before, text })

test.each([
  ['UTF-8', true, '\r\n'],
  ['UTF-16LE', true, '\r\n'],
  ['GBK', false, '\n'],
  ['UTF-8', false, '\r'],
])('a file in %s keeps its encoding and line ends', async (encoding, addBOM, end) => {
  const [before, text] = ['# 卡牌\na: 1\n', '# 卡牌\na: 2\nb: 打击\n']
  const saved = (content) => iconv.encode(content.replaceAll('\n', end), encoding, { addBOM })
  const { scratch, save } = folderWith({ 'a.yaml': saved(before) })
  await save([change('a.yaml', before, text)], { encoding: 'GBK' })
  expect(readFileSync(scratch.path('a.yaml'))).toEqual(saved(text))
  expect(readdirSync(scratch.root)).toEqual(['a.yaml'])
})

test('where line ends are mixed, lines that stay keep theirs', async () => {
  const { save, read } = folderWith({ 'a.ink': 'a\r\nb\nc\r\nd\ne' })
  await save([change('a.ink', 'a\nb\nc\nd\ne', 'new\na\nb\nd\ne\nlast')])
  expect(read('a.ink')).toBe('new\r\na\r\nb\nd\ne\r\nlast')
})

test('a character that the encoding lacks is refused with its place', async () => {
  const { save } = folderWith({ 'a.yaml': iconv.encode('a: café', 'windows-1252') })
  const saving = save([change('a.yaml', 'a: café', 'a: café\nb: 难')], { encoding: 'windows-1252' })
  expect(await refusals(saving)).toEqual(['a.yaml:2:4 cannot-encode'])
})

test('a change made outside to one file stops all of them, until it is merged', async () => {
  const { save, read } = folderWith({ 'a.yaml': 'a', 't.csv': 'x\ny\ntheirs' })
  const changes = [change('a.yaml', 'a', 'b'), change('t.csv', 'x\ny\nz', 'mine\ny\nz')]
  expect(await refusals(save(changes))).toEqual(['t.csv changed-outside'])
  expect([read('a.yaml'), read('t.csv')]).toEqual(['a', 'x\ny\ntheirs'])

  const saved = await save(changes, { ifChanged: 'merge' })
  expect([read('a.yaml'), read('t.csv')]).toEqual(['b', 'mine\ny\ntheirs'])
  expect(saved[1]).toEqual({ path: 't.csv', text: 'mine\ny\ntheirs' })
})

test('changes to the same line are never merged', async () => {
  const { save, read } = folderWith({ 'a.yaml': 'x\ntheirs' })
  const saving = save([change('a.yaml', 'x\ny', 'x\nmine')], { ifChanged: 'merge' })
  expect(await refusals(saving)).toEqual(['a.yaml:2 changes-clash'])
  expect(read('a.yaml')).toBe('x\ntheirs')
})

test('nothing is written outside the folder, or where the file is gone', async () => {
  const { scratch, save, read } = folderWith({ 'game/a.yaml': 'a', 'other.yaml': 'a' })
  const saveTo = (path) => refusals(save([change(path, 'a', 'b')], { directory: scratch.path('game') }))
  expect(await saveTo('../other.yaml')).toEqual(['outside-folder'])
  expect(await saveTo('gone.yaml')).toEqual(['missing-file'])
  expect(read('other.yaml')).toBe('a')
})

test.skipIf(process.platform === 'win32')('a link stays a link, and a file keeps its mode', async () => {
  const { scratch, save, read } = folderWith({ 'real.py': 'a' })
  chmodSync(scratch.path('real.py'), 0o775)
  symlinkSync('real.py', scratch.path('link.py'))
  await save([change('link.py', 'a', 'b')])
  expect(read('real.py')).toBe('b')
  expect(lstatSync(scratch.path('link.py')).isSymbolicLink()).toBe(true)
  expect(statSync(scratch.path('real.py')).mode & 0o777).toBe(0o775)
})

test.skipIf(process.getuid?.() === 0)('a read-only file stays as it is, and so do the others', async () => {
  const { scratch, save, read } = folderWith({ 'a.yaml': 'a', 't.csv': 'a' })
  chmodSync(scratch.path('t.csv'), 0o444)
  const saving = save([change('a.yaml', 'a', 'b'), change('t.csv', 'a', 'b')])
  expect(await refusals(saving)).toEqual(['t.csv cannot-write'])
  expect(readdirSync(scratch.root).map(read)).toEqual(['a', 'a'])
})
