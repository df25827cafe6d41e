import { defineConfig } from '@playwright/test'
import { hosts } from './e2e/support/find-hosts.js'

export default defineConfig({
  testDir: 'e2e',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Only guards against hangs: speed is measured by the benchmark.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  projects: Object.keys(hosts)
    .filter((name) => hosts[name])
    .map((name) => ({
      name,
      testIgnore: name === 'electron' ? [] : ['desktop.spec.ts', 'script-limits.spec.ts'],
    })),
})
