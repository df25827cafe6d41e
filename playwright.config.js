import { defineConfig } from '@playwright/test'
import { hosts } from './e2e/support/find-hosts.js'

const specs = (...names) => names.map((name) => `${name}.spec.ts`)

const ONLY_IN_ELECTRON = specs('desktop', 'script-limits')
/** They drop, save, watch or restart, which the hosts do differently. The rest test a page that both share. */
const IN_BOTH_HOSTS = specs('balance', 'bundles', 'editor', 'lines', 'on-disk', 'scripts', 'watching')

const SPECS_OF = {
  electron: {},
  browser: hosts.electron ? { testMatch: IN_BOTH_HOSTS } : { testIgnore: ONLY_IN_ELECTRON },
}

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
    .map((name) => ({ name, ...SPECS_OF[name] })),
})
