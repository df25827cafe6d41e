import { expect, test } from 'vitest'
import { columnWidths, fitWidths, spacingOf } from './widths'

const widths = columnWidths({
  columns: [{ label: 'Choice' }, { label: 'Paths', numeric: true }],
  rows: [['问老守塔人他还有什么没有说出来', '38,384,640']],
})
const [text, figures] = widths

test('text gives way to fit the room, down to a least width, and figures never do', () => {
  expect(fitWidths(widths, 2000)).toEqual([text.whole, figures.whole])
  expect(fitWidths(widths, figures.whole + 150)).toEqual([150, figures.whole])
  expect(fitWidths(widths, 0)).toEqual([text.least, figures.whole])
})

test('spare room first parts the columns, and past a limit is left at the end', () => {
  const whole = text.whole + figures.whole
  expect(spacingOf(widths, whole - 50)).toEqual({ gap: 0, spare: 0 })
  expect(spacingOf(widths, whole + 20)).toEqual({ gap: 10, spare: 0 })
  expect(spacingOf(widths, whole + 1000)).toEqual({ gap: 24, spare: 740 })
})

test('the first column has the first claim on spare room, but never makes the table overflow', () => {
  const texts = Array.from({ length: 3 }, () => ({ least: 76, whole: 300, breaks: false }))
  expect(fitWidths(texts, 250)).toEqual([98, 76, 76])
  expect(fitWidths(texts, 298)).toEqual([146, 76, 76])
})
