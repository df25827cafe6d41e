import { readFileSync, utimesSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Scratch } from '../../../test/support/scratch'
import { replaceFile } from './replace-file'

// Only Windows locks files, so its refusals are acted here.
vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  return { ...real, rename: vi.fn(real.rename) }
})
vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }))

const locked = Object.assign(new Error('operation not permitted'), { code: 'EPERM' })
let scratch, part, target

beforeEach(() => {
  scratch = new Scratch()
  part = scratch.write('game.part', 'new')
  target = scratch.write('game.yaml', 'old')
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
})

afterEach(() => {
  vi.restoreAllMocks()
  rename.mockReset()
  scratch.remove()
})

test('waits for a lock to pass', async () => {
  rename.mockRejectedValueOnce(locked).mockRejectedValueOnce(locked)
  await replaceFile(part, target)
  expect(readFileSync(target, 'utf8')).toBe('new')
})

test('gives up on a lock that stays', async () => {
  rename.mockRejectedValue(locked)
  await expect(replaceFile(part, target)).rejects.toBe(locked)
})

test('does not wait for any other failure', async () => {
  await expect(replaceFile(scratch.path('none'), target)).rejects.toMatchObject({ code: 'ENOENT' })
  expect(rename).toHaveBeenCalledOnce()
})

test('keeps what the holder of the lock has saved', async () => {
  utimesSync(target, 1, 1)
  rename.mockImplementationOnce(async () => {
    scratch.write('game.yaml', 'theirs')
    throw locked
  })
  await expect(replaceFile(part, target)).rejects.toBe(locked)
  expect(readFileSync(target, 'utf8')).toBe('theirs')
})
