import { expect, test } from 'vitest'
import { numeric, textual } from '#shared/presentation/data-table'
import { Abridgement } from './abridgement'
import { formatTables } from './tables'

const upTo = (length) => Array.from({ length }, (_, at) => at)

function print(mainTable, { isVerbose = false, others = [] } = {}) {
  const abridgement = new Abridgement(isVerbose)
  const text = formatTables({ tables: [mainTable, ...others], mainTable }, abridgement).join('\n\n')
  return { lines: text.split('\n'), footer: abridgement.footer() }
}

const LONG = { title: 'Readings', columns: [numeric('x', 'x')], rows: upTo(10_000).map((at) => [at]) }

test('a long range keeps its ends and the rows around the key one', () => {
  const { lines, footer } = print({ ...LONG, keyRows: [6543] }, { others: [LONG, { ...LONG, rows: [] }] })
  const values = lines.slice(3).map(Number)
  expect(lines[0]).toBe('Readings (20 of 10,000 rows)')
  expect(values).toEqual(expect.arrayContaining([0, 6542, 6543, 6544, 9999]))
  expect(values).toEqual([...new Set(values)].sort((a, b) => a - b))
  expect(footer).toBe('Left out: 1 table and 9,980 rows. To see everything, use --verbose')
})

test('a scan of 0 to 100 in fives has no gap', () => {
  const { lines, footer } = print({ ...LONG, rows: LONG.rows.slice(0, 21), keyRows: [3] })
  expect([lines[0], footer]).toEqual(['Readings', ''])
})

test('a ranking keeps its first rows, and --verbose keeps all', () => {
  expect(print(LONG).lines.slice(3).map(Number)).toEqual(upTo(20))
  const { lines, footer } = print(LONG, { isVerbose: true, others: [LONG] })
  expect([lines.length, footer]).toEqual([2 * 10_003 + 1, ''])
})

test('a wide table loses the ends of its texts and its last columns, and no digit', () => {
  const columns = [textual('name', 'Name'), ...upTo(20).map((at) => numeric(`r${at}`, `r${at}`))]
  const rows = [['long '.repeat(40), ...upTo(20).map(() => '1,234,567')]]
  const { lines, footer } = print({ title: 'Wide', columns, rows })
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(120)
  expect(lines[3]).toMatch(/^long long.*…( {2}1,234,567){7}$/)
  expect(footer).toContain('13 columns and 1 long text')
})
