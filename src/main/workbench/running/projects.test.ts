import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../../test/support/workbench'
import { findOrigins } from './find-origins'

test('a dropped story opens its project, beside it or one folder up, unless it is wanted as it is', async () => {
  const scratch = scratchFolder()
  const [near, far, alone] = ['near.ink', 'ink/far.ink', 'alone.ink'].map((path) =>
    scratch.write(path, 'Hello.'),
  )
  scratch.write('near.yaml', 'story: near.ink')
  scratch.write('game.json', '{ "story": "ink/far.ink" }')
  const opened = async (paths, more = {}) =>
    (await findOrigins({ paths, ...more })).map(({ path }) => basename(path))

  expect(await opened([near])).toEqual(['near.yaml'])
  expect(await opened([far])).toEqual(['game.json'])
  expect(await opened([scratch.path('ink')])).toEqual(['game.json'])
  expect(await opened([alone])).toEqual(['alone.ink'])
  expect(await opened([scratch.root])).toEqual(['alone.ink', 'game.json', 'near.yaml'])
  expect(await opened([near], { asItIs: true })).toEqual(['near.ink'])
})
