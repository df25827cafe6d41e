import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { chunkBytecode } from './chunk-bytecode'
import { CHUNK_SUFFIX } from './src/main/hosting/require-chunk'
import { wordingHash } from './wording-hash'

// A sandboxed preload must be CommonJS, and so is the rest, so that one build serves Electron and plain Node.
// Chunks stay beside the entries: hosting/app-root.ts counts on that.
const commonJs = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: `[name]-[hash]${CHUNK_SUFFIX}`,
} as const

// The libraries are bundled, so their licences must travel with the build.
const license = { fileName: 'licences.md' }

export default defineConfig({
  main: {
    define: wordingHash(),
    plugins: [chunkBytecode()],
    // Its `main` is a UMD file, whose inner requires a bundler cannot follow.
    resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
    build: {
      target: 'node18',
      license,
      externalizeDeps: { include: ['better-sqlite3-node20'] },
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli/main.ts',
          worker: 'src/main/workbench/workers/worker.ts',
          'store-process': 'src/main/workbench/space/store-process.ts',
          'script-process': 'src/main/workbench/script/process-main.ts',
          'script-thread': 'src/main/workbench/script/play-thread.ts',
        },
        output: {
          ...commonJs,
          // As the sources are. Scripts count on it: in sloppy code, a write to something frozen is ignored.
          strict: true,
          // Otherwise a lazy import of a native module would go through Node's far slower ESM loader.
          dynamicImportInCjs: false,
          // Less to parse at each start. Names stay, for stack traces.
          minify: { mangle: false, compress: false },
        },
      },
    },
  },
  preload: {
    build: {
      target: 'node18',
      rolldownOptions: { input: { index: 'src/main/desktop/preload.ts' }, output: commonJs },
    },
  },
  renderer: {
    plugins: [svelte()],
    build: { target: 'chrome114', license, minify: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
  },
})
