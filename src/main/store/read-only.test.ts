import { chmodSync, copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { REPOSITORY } from '../../../test/support/app'
import { duel } from '../../../test/support/specs'
import { scratchFolder, testWorkbench } from '../../../test/support/workbench'

const UNWRITABLE = { problems: [{ code: 'store-unwritable' }] }

describe.skipIf(process.platform === 'win32')('a read-only store', () => {
  test.each([
    ['file', 'store.db', 0o444, 0o644],
    ['folder', '.', 0o555, 0o755],
  ])(
    'by its %s is read and left as it was, and can be written once that is undone',
    async (_, name, mode, before) => {
      const { call, drop, scratch, workbench, storeFile } = await testWorkbench()
      const runIds = []
      for (const power of [6, 5]) runIds.push((await drop(scratch.write('duel.yaml', duel({ power })))).id)
      const { sentence } = await call('compare.runs', { runIds })
      await call('space.dropPlays', {})
      await workbench.close()
      const look = () => [readdirSync(scratch.root), readFileSync(storeFile).toString('base64')]
      const was = look()
      chmodSync(scratch.path(name), mode)
      onTestFinished(() => chmodSync(scratch.root, 0o755))

      const reader = await testWorkbench({ scratch })
      expect(await reader.call('runs.list', {})).toHaveLength(2)
      expect((await reader.call('compare.runs', { runIds })).sentence).toBe(sentence)
      await expect(reader.drop(scratch.path('duel.yaml'))).rejects.toMatchObject(UNWRITABLE)
      await expect(reader.call('space.eraseDeleted', {})).rejects.toThrow(storeFile)
      expect(look()).toEqual(was)
      await reader.workbench.close()

      chmodSync(scratch.path(name), before)
      const writer = await testWorkbench({ scratch })
      expect((await writer.drop(scratch.write('duel.yaml', duel({ power: 4 })))).version.number).toBe(3)
    },
  )

  test('of the first format is read without being upgraded', async () => {
    const scratch = scratchFolder()
    copyFileSync(join(REPOSITORY, 'test/fixtures/store-1-bundle-1/store.db'), scratch.path('store.db'))
    chmodSync(scratch.path('store.db'), 0o444)
    const { call } = await testWorkbench({ scratch })
    const [{ id }] = await call('runs.list', {})
    expect(await call('runs.get', { runId: id })).toHaveProperty('result')
    expect(readdirSync(scratch.root)).toEqual(['store.db'])
  })

  test("is read with what is still in its owner's log", async () => {
    const { drop, scratch, storeFile } = await testWorkbench()
    const { id } = await drop(scratch.write('duel.yaml', duel()))
    const other = scratchFolder()
    for (const suffix of ['', '-wal']) copyFileSync(storeFile + suffix, other.path(`store.db${suffix}`))
    chmodSync(other.path('store.db'), 0o444)
    expect(await (await testWorkbench({ scratch: other })).call('runs.list', {})).toMatchObject([{ id }])
  })

  test('that an older release left with a read-only log can be written again', async () => {
    const { scratch, workbench } = await testWorkbench()
    await workbench.close()
    const logs = [scratch.write('store.db-wal', ''), scratch.write('store.db-shm', new Uint8Array(32768))]
    for (const path of logs) chmodSync(path, 0o444)
    await (await testWorkbench({ scratch })).drop(scratch.write('duel.yaml', duel()))
    expect(logs.map((path) => statSync(path).mode & 0o200)).toEqual([0o200, 0o200])
  })
})
