import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { APP, REPOSITORY } from '../../../test/support/app'
import { duel } from '../../../test/support/specs'
import { scratchFolder } from '../../../test/support/workbench'

const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout

test('the Node that built the product accepts its bytecode', () => {
  const folder = join(APP, 'out/main')
  const chunk = readdirSync(folder).find((name) => name.startsWith('workbench-'))
  const check = `const { compileChunk, bytecodeFileOf } = require(process.argv[1]), file = process.argv[2]
    compileChunk(file, fs.readFileSync(bytecodeFileOf(file))).cachedDataRejected`
  expect(node('-p', check, join(folder, 'require-chunk.cjs'), join(folder, chunk)).trim()).toBe('false')
})

test('a run gives the same with bytecode, with bytecode that V8 refuses, and with none', () => {
  const scratch = scratchFolder()
  cpSync(join(APP, 'out/main'), scratch.path('out/main'), { recursive: true })
  symlinkSync(join(REPOSITORY, 'node_modules'), scratch.path('node_modules'), 'junction')
  const args = ['run', scratch.write('duel.yaml', duel()), '--json', '--store', scratch.path('store.db')]
  const run = () => JSON.parse(node(scratch.path('out/main/cli.cjs'), ...args)).result

  const result = run()
  expect(result.seedCount).toBe(200)
  const bytecode = scratch.path('out/main/bytecode')
  for (const name of readdirSync(bytecode, { recursive: true }))
    if (name.endsWith('.bin')) writeFileSync(join(bytecode, name), Buffer.alloc(64))
  expect(run()).toEqual(result)
  rmSync(bytecode, { recursive: true })
  expect(run()).toEqual(result)
})
