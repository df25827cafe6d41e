import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { REPOSITORY } from './support/app'

const read = (file) => JSON.parse(readFileSync(join(REPOSITORY, file), 'utf8'))
const { packages } = read('package-lock.json')

test('the lockfile keeps npm from compiling SQLite', () => {
  expect(packages['node_modules/better-sqlite3'].gypfile, 'Run `node mend-lockfile.js`').toBe(false)
})

test('Node 20 gets the last SQLite that is built for it', () => {
  expect(packages['node_modules/better-sqlite3-node20'].version).toBe('12.9.0')
})

test('every install script is allowed or denied', () => {
  const withScripts = Object.entries(packages)
    .filter(([path, { hasInstallScript }]) => path && hasInstallScript)
    .map(([path, { name }]) => name ?? path.split('node_modules/').at(-1))
  expect(Object.keys(read('package.json').allowScripts)).toEqual(expect.arrayContaining(withScripts))
})
