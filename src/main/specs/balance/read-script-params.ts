import { noteOf, type Finding } from '#shared/model/finding'
import type { Param, Scalar, Table } from '#shared/model/game/inputs'
import { ProblemError, throwIfAny, type Problem } from '#shared/model/problem'
import { cellAt, type SheetCell } from '../tables/cell'
import { typeOfColumn } from '../tables/column-values'
import { measureOf } from '../tables/odd-cells'
import { dataAt, refuseDecimalComma } from '../text/data-value'
import type { SpecDocument } from '../text/document'
import { parseNumber, sharedNotation } from '../text/written-numbers'
import { parseBoolean, parseYesNo, quote } from '../text/written-scalars'
import { isMapping } from '../validation/scalars'
import { isSlip, unknownKey } from '../validation/unknown-keys'
import { validate } from '../validation/validate'
import { checked, choiceOf, listedOptions, valueCell, type Choice } from './read-params'
import { longParam } from './schema'

const BOUNDS = ['min', 'max', 'step'] as const
const KNOWN_KEYS = ['value', ...BOUNDS, 'options']

export interface NotedParam {
  param: Param
  notes: Finding[]
}

/** A number, a boolean, a name, a list or a record; or the long form, which gives one a range or options. */
export function readScriptParam(document: SpecDocument, name: string, tables: readonly Table[]): NotedParam {
  const path = ['params', name]
  const keys = document.keysOf(path)
  const isLong = keys.includes('value') && keys.every((key) => KNOWN_KEYS.includes(key))
  if (isMapping(document.valueAt(path)) && !isLong) return readRecord(document, name)

  const { min, max, step, options } = isLong ? validate(document, longParam, path) : {}
  const cell = valueCell(document, name)
  const choice = choiceOf(document, name, options, tables, scriptOptions)
  const value = cell.data?.() ?? (choice?.type === 'name' ? cell.text : scalarIn(cell, name))
  if (choice) return { param: checked(document, { name, value, ...choice }, { min, max, step }), notes: [] }

  const written = [
    cell,
    ...BOUNDS.filter((key) => keys.includes(key)).map((key) => cellAt(document, [...path, key])),
  ]
  const param: Param =
    typeof value === 'number'
      ? {
          name,
          type: 'number',
          value,
          ...sharedNotation(written.flatMap(({ text }) => parseNumber(text) ?? [])),
        }
      : { name, type: cell.data ? 'data' : typeof value === 'boolean' ? 'boolean' : 'name', value }
  const doubt =
    param.type === 'name' && !cell.isQuoted
      ? nameWithUnit(cell, name)
      : param.percent && lostPercentSign(written, name)
  return { param: checked(document, param, { min, max, step }), notes: doubt ? [noteOf(doubt)] : [] }
}

/** A bare `no` would otherwise be a name, which a script takes for true. */
function scalarIn({ text, place, isQuoted }: SheetCell, name: string): Scalar {
  if (text === '' && !isQuoted)
    throw new ProblemError({ code: 'empty-value', message: `${quote(name)} has no value.`, ...place })
  const value = parseNumber(text)?.value ?? parseBoolean(text) ?? (isQuoted ? undefined : parseYesNo(text))
  if (value !== undefined || isQuoted || !/^[+-]?(\.inf|\.nan|[\d.]+e\+?\d+)$/i.test(text))
    return value ?? text
  throw new ProblemError({
    code: 'bad-value',
    message: `${text} is not a number that a script can be given.`,
    ...place,
  })
}

/** Numbers may have decimals, and may be mixed with names. */
function scriptOptions(cells: readonly SheetCell[], name: string): Choice {
  const numbers = cells.flatMap(({ text }) => parseNumber(text) ?? [])
  const isMixed = cells.some(({ isQuoted }) => !isQuoted) && numbers.length > 0
  if (!isMixed && typeOfColumn(cells) !== 'integer') return listedOptions(cells, name)
  const options = cells.map((cell) => scalarIn(cell, name))
  return { type: numbers.length === cells.length ? 'number' : 'data', ...sharedNotation(numbers), options }
}

/** A mapping that is nearly the long form was probably meant as it. */
function readRecord(document: SpecDocument, name: string): NotedParam {
  const path = ['params', name]
  refuseDecimalComma(document, path)
  const keys = document.keysOf(path)
  const known = keys.filter((key) => KNOWN_KEYS.includes(key))
  const strange = keys.filter((key) => !KNOWN_KEYS.includes(key))
  const absent = KNOWN_KEYS.filter((key) => !keys.includes(key))
  const meant = strange.map((key) => absent.find((wanted) => isMisspelling(key.toLowerCase(), wanted)))
  if (known.length > 0 && meant.every(Boolean) && [...known, ...meant].includes('value'))
    throwIfAny(
      strange.map((key, at) => ({
        ...unknownKey(document, [...path, key], absent),
        hint: `Did you mean "${meant[at]!}"?`,
      })),
    )

  const param: Param = { name, type: 'data', value: dataAt(document, path) }
  const hasValue = known.includes('value')
  if (hasValue ? known.length === 1 : !known.includes('options')) return { param, notes: [] }
  const cause = hasValue ? `has the key ${quote(strange[0]!)}` : 'has no value'
  const message = `${quote(name)} ${cause}, so the script gets all of it as a record.`
  const hint = 'A parameter with a range or options has a value, and no keys but min, max, step and options.'
  return {
    param,
    notes: [noteOf({ code: 'parameter-is-record', message, hint, ...document.placeOfKey(path) })],
  }
}

/** `mx`, `mxa` or `maximum`, but not `tax`, which is a word of its own. */
function isMisspelling(key: string, wanted: string): boolean {
  const lacksOneLetter = wanted.split('').some((_, at) => wanted.slice(0, at) + wanted.slice(at + 1) === key)
  return lacksOneLetter || [`${wanted}imum`, wanted + wanted.slice(-1)].includes(key) || isSlip(key, wanted)
}

function nameWithUnit(cell: SheetCell, name: string): Problem | undefined {
  const measure = measureOf(cell, quote(name))
  return (
    measure && {
      ...measure,
      hint: 'The script gets it as a name. Write the number alone, or put the name in quotes.',
    }
  )
}

/** `{ value: 25%, max: 100 }` */
function lostPercentSign(cells: readonly SheetCell[], name: string): Problem | undefined {
  const bare = cells.find(
    ({ text }) => !parseNumber(text)?.percent && Math.abs(parseNumber(text)?.value ?? 0) >= 5,
  )
  if (!bare) return undefined
  const message = `${quote(name)} is a percentage, and this ${bare.text} means ${bare.text} times 100%.`
  return {
    code: 'missing-percent-sign',
    message,
    hint: `Write ${bare.text}% if that is meant.`,
    ...bare.place,
  }
}
