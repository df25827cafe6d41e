import { expect, test, vi } from 'vitest'
import { loadSqlite } from './sqlite'

const withoutNativePart = vi.hoisted(() => () => ({
  default: function Database() {
    throw new Error('Could not locate the bindings file.')
  },
}))
vi.mock('better-sqlite3', withoutNativePart)
vi.mock('better-sqlite3-node20', withoutNativePart)

test('says what to do when SQLite was never built', async () => {
  await expect(loadSqlite()).rejects.toMatchObject({
    problems: [{ code: 'sqlite-missing', hint: expect.stringMatching(/install Playgauge again/i) }],
  })
})
