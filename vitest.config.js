import { defineConfig } from 'vitest/config'
import { wordingHash } from './wording-hash.ts'

export default defineConfig({
  define: wordingHash(),
  test: {
    include: ['src/**/*.test.ts', 'test/*.test.ts'],
    maxWorkers: '100%',
    // Only a guard against hangs: speed is measured by the benchmark.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
