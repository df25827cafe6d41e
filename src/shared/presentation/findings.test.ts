import { expect, test } from 'vitest'
import { shortRoute, showFindings } from './findings'

test('the thousands of findings that an earlier release stored are shown as one, after the errors', () => {
  const stored = Array.from({ length: 2545 }, (_, line) => ({
    code: 'ink-external',
    severity: 'warning',
    message: 'No fallback.',
    line,
  }))
  const [error, folded, ...rest] = showFindings([
    ...stored,
    { code: 'stuck', severity: 'error', message: 'Stuck.' },
  ])
  expect([error.message, folded.message, rest]).toEqual([
    'Stuck.',
    '2,545 warnings of one kind (ink-external).',
    [],
  ])
  expect(folded.causes.flatMap(({ places }) => places)).toEqual(stored)
})

test('a long route keeps its ends, and counts the rest', () => {
  expect(shortRoute([...'abcdefgh'])).toEqual([...'abcdefgh'])
  expect(shortRoute([...'abcdefghi'])).toEqual(['a', 'b', 3, ...'fghi'])
})
