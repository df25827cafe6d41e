import { expect, test } from 'vitest'
import { formatWindows, parseWindows } from './windows'

test.each(['1-4, 2–8', '[1,4] [2,8]', '1 to 4，2 to 8'])('%j is two windows', (text) => {
  expect(formatWindows(parseWindows(text))).toBe('1–4, 2–8')
})

test.each(['', '1-4, 2', '4-1', '0-4', '1.5-2.5', '-1 to 4', '1-4, -2-8'])('%j is refused', (text) => {
  expect(parseWindows(text)).toBeUndefined()
})
