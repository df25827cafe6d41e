// The `require` of the built files. A command spends much of its start compiling them, so the build leaves V8's
// bytecode beside each chunk. Another version of V8, such as Electron's, finds none and compiles as usual.
import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { Script } from 'node:vm'

export const CHUNK_SUFFIX = '.chunk.cjs'

type ChunkFunction = (exports: object, require: (id: string) => unknown, directory: string) => void

const exportsById = new Map<string, object>()

export function requireChunk(id: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Node's modules and the unbundled libraries
  if (!id.endsWith(CHUNK_SUFFIX)) return require(id)
  const known = exportsById.get(id)
  if (known) return known
  const file = join(__dirname, id)
  const bytecode = existsSync(bytecodeFileOf(file)) ? readFileSync(bytecodeFileOf(file)) : undefined
  const run = compileChunk(file, bytecode).runInThisContext() as ChunkFunction
  const exported = {}
  exportsById.set(id, exported)
  try {
    run(exported, requireChunk, __dirname)
  } catch (error) {
    exportsById.delete(id)
    throw error
  }
  // A chunk exports through getters, which V8 keeps in a hash table and looks up at each use, even in a hot loop.
  // Giving the object an heir makes it an ordinary one, whose getters are inlined.
  Object.setPrototypeOf({}, exported)
  return exported
}

export function compileChunk(file: string, bytecode?: Buffer): Script {
  const source = `(function (exports, require, __dirname) {${readFileSync(file, 'utf8')}\n})`
  return new Script(source, { filename: file, cachedData: bytecode })
}

export function bytecodeFileOf(chunkFile: string): string {
  return join(
    dirname(chunkFile),
    'bytecode',
    `${process.versions.v8}-${process.arch}`,
    `${basename(chunkFile)}.bin`,
  )
}
