import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import type { Plugin } from 'vite'
import { bytecodeFileOf, CHUNK_SUFFIX, compileChunk } from './src/main/hosting/require-chunk'

const LOADER = 'require-chunk'
/** Larger chunks are libraries of which little is ever called, and which V8 does better to compile as needed. */
const MOST_BYTES = 250_000

/** Has each entry load its chunks through `requireChunk`, and compiles them for the Node that is building. */
export function chunkBytecode(): Plugin {
  return {
    name: 'chunk-bytecode',
    buildStart() {
      this.emitFile({ type: 'chunk', id: `src/main/hosting/${LOADER}.ts`, fileName: `${LOADER}.cjs` })
    },
    intro: ({ isEntry, fileName }) =>
      isEntry && fileName !== `${LOADER}.cjs` ? `require = require('./${LOADER}.cjs').requireChunk;` : '',
    writeBundle({ dir }, bundle) {
      const chunks = Object.keys(bundle).filter((name) => name.endsWith(CHUNK_SUFFIX))
      for (const file of chunks.map((name) => join(dir!, name))) {
        if (statSync(file).size > MOST_BYTES) continue
        // Every function is compiled now. The flag is then put back, since V8 refuses bytecode saved under others.
        setFlagsFromString('--no-lazy')
        const script = compileChunk(file)
        setFlagsFromString('--lazy')
        mkdirSync(dirname(bytecodeFileOf(file)), { recursive: true })
        writeFileSync(bytecodeFileOf(file), script.createCachedData())
      }
    },
  }
}
