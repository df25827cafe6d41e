import type { Scalar } from '#shared/model/game/inputs'
import { capitalise } from '#shared/model/words'
import { formatOf } from '../formats'
import { isJson } from '../paths'
import { parseNumber, spellNumber } from '../text/written-numbers'
import { parseYesNo, type DecimalMark } from '../text/written-scalars'
import type { SheetCell } from './cell'

export interface Style {
  mark: DecimalMark
  /** Between the cells of a CSV file. */
  separator?: string
  /** An empty cell is filled in the style of these. */
  column?: readonly SheetCell[]
}

/** A value in the style of the cell that it replaces. `old` is that cell as it is written, quotes included. */
export function spell(value: Scalar, cell: SheetCell, old: string, style: Style): string {
  const file = cell.place.file!
  const text = textOf(value, cell, style)
  const isWord = /^[\p{L}_][\p{L}\p{N}_]*$/u.test(text) && !/^(true|false|null)$/i.test(text)
  if (formatOf(file) !== 'document') {
    const isPlain = typeof value === 'string' ? isWord : !text.includes(style.separator ?? ',')
    return isPlain && !old.startsWith('"') ? text : `"${text.replaceAll('"', '""')}"`
  }
  if (old.startsWith("'")) return `'${text.replaceAll("'", "''")}'`
  const isPlain = isJson(file)
    ? typeof value !== 'string' && /^(true|false|[-+\d.eE]+)$/.test(text)
    : typeof value !== 'string' || isWord
  return isPlain && !old.startsWith('"') ? text : JSON.stringify(text)
}

function textOf(value: Scalar, cell: SheetCell, { mark, column = [] }: Style): string {
  if (typeof value === 'string') return value
  const models = [cell, ...column].map(({ text }) => text).filter((text) => text !== '')
  if (typeof value === 'number') {
    const own = parseNumber(cell.text, mark)
    // A plain 0 says nothing about its column.
    const percent = (own?.value ?? 0) === 0 && !own?.percent && models.some((text) => text.endsWith('%'))
    return spellNumber(value, percent ? '0%' : cell.text, /^\d+,\d\d?%?$/.test(cell.text) ? ',' : mark)
  }
  const model = models[0] ?? 'true'
  const word = parseYesNo(model) === undefined ? String(value) : value ? 'yes' : 'no'
  return model === model.toUpperCase() ? word.toUpperCase() : /^\p{Lu}/u.test(model) ? capitalise(word) : word
}
