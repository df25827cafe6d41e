import { defineConfig } from 'vitest/config'
import { wordingHash } from './wording-hash.ts'

/** These replace modules with `vi.mock`, and so need a process each. The rest share theirs, and load the code once. */
const WITH_MOCKS = ['src/main/hosting/replace-file.test.ts', 'src/main/store/sqlite.test.ts']

export default defineConfig({
  define: wordingHash(),
  test: {
    // Many tests spend part of their time waiting for a disk, a watcher or a process.
    maxWorkers: '150%',
    // Only a guard against hangs: speed is measured by the benchmark.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['src/**/*.test.ts', 'test/*.test.ts'],
          exclude: WITH_MOCKS,
          isolate: false,
        },
      },
      { extends: true, test: { name: 'mocked', include: WITH_MOCKS } },
    ],
  },
})
