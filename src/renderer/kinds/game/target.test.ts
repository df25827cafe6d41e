import { expect, test } from 'vitest'
import { targetFor } from './target'

const scan = (...values) => ({ estimates: { next: values.map((value) => ({ value })) } })

test.each([
  ['permille', 'permille', 800, scan(10, 20), 800],
  ['plain', 'permille', 12, scan(10, 20), 500],
  ['permille', 'plain', 800, scan(4.21, null, 9.73), 7],
  ['permille', 'plain', 800, scan(1001.2, 1003.9), 1003],
  ['permille', 'plain', 800, scan(7.03), 7],
  ['permille', 'plain', 800, scan(null), 80],
  ['permille', 'milli', 800, undefined, 80_000],
])(
  'from a %s reading to a %s one, a target of %d is made to suit (%#)',
  (from, unit, threshold, scanned, target) => {
    expect(targetFor({ name: 'next', unit }, { unit: from, threshold }, scanned)).toBe(target)
  },
)
