import { isNumeric, type Param, type Scalar, type Table } from '#shared/model/game/inputs'
import { idColumnOf, knobText } from '#shared/model/game/knobs'
import { suggestName } from '#shared/model/nearest-name'
import { ProblemError, throwIfAny } from '#shared/model/problem'
import { cellAt, type SheetCell } from '../tables/cell'
import { columnValues, repeats, typeOfColumn } from '../tables/column-values'
import type { DocumentPath, SpecDocument } from '../text/document'
import { quote } from '../text/written-scalars'
import { isMapping } from '../validation/scalars'
import { validate } from '../validation/validate'
import { integerParam } from './schema'

const CHOICE = 'A choice between names lists them, as in { value: careful, options: [careful, reckless] }.'

export type Bounds = Pick<Param, 'min' | 'max' | 'step'>

/** A choice's options, and their type. */
export type Choice = Omit<Param, 'name' | 'value'> & { options: Scalar[] }

/** A parameter of rules or of a simulator. `tables` may lend it their ids as options. */
export function readIntegerParam(document: SpecDocument, name: string, tables: readonly Table[]): Param {
  const path = ['params', name]
  const given = validate(document, integerParam, path)
  if (typeof given !== 'object')
    return { name, type: typeof given === 'number' ? 'integer' : 'boolean', value: given }

  const { min, max, step, options } = given
  const cell = valueCell(document, name)
  const choice =
    options === undefined
      ? undefined
      : typeof options === 'string'
        ? idsOf(document, name, tables)
        : listedOptions(document, name)
  const type = choice?.type ?? typeOfColumn([cell])
  const value = columnValues(
    [cell],
    type === 'integer' || type === 'boolean' ? type : 'name',
    `The value of ${quote(name)}`,
  )[0]!
  if (type === 'name' && !choice)
    throw refusal(
      document,
      name,
      'value',
      `The value of ${quote(name)} must be a whole number, true or false, not ${quote(cell.text)}.`,
      CHOICE,
    )
  return checked(document, { name, type, value, ...choice }, { min, max, step })
}

/** The parameter with its bounds, once its value is known to lie within them or among its options. */
export function checked(document: SpecDocument, param: Param, given: Bounds): Param {
  const { name, type, options } = param
  const { min = -Infinity, max = Infinity } = given
  const value = param.value as Scalar
  const refuse = (key: string, message: string, hint?: string): never => {
    throw refusal(document, name, key, message, hint)
  }
  const text = (each: Scalar): string => knobText(each, param)
  const bounds = Object.entries<number | undefined>(given).filter(([, bound]) => bound !== undefined)
  if (bounds[0] && (options || !isNumeric(type)))
    refuse(bounds[0][0], `${quote(name)} is not a range of numbers, so it cannot have a ${bounds[0][0]}.`)
  if (options && !options.includes(value))
    refuse(
      'value',
      `${quote(text(value))} is not among the options of ${quote(name)}.`,
      suggestName(text(value), options.map(text)),
    )
  if (min > max) refuse('min', `The min of ${quote(name)} is above its max.`)
  if (typeof value === 'number' && value < min)
    refuse('value', `${quote(name)} is ${text(value)}, below its min of ${text(min)}.`)
  if (typeof value === 'number' && value > max)
    refuse('value', `${quote(name)} is ${text(value)}, above its max of ${text(max)}.`)
  return { ...param, ...Object.fromEntries(bounds) }
}

/** The ids of the table that a parameter's `options` names. */
export function idsOf(document: SpecDocument, name: string, tables: readonly Table[]): Choice {
  const wanted = document.sourceOf(['params', name, 'options']).text.trim()
  const table = tables.find((each) => each.name === wanted)
  if (!table) {
    const hint =
      suggestName(
        wanted,
        tables.map((each) => each.name),
      ) ?? CHOICE
    throw refusal(document, name, 'options', `There is no table ${quote(wanted)} to take options from.`, hint)
  }
  const at = idColumnOf(table)
  if (at < 0)
    throw refusal(
      document,
      name,
      'options',
      `The rows of ${quote(wanted)} have no ids to offer.`,
      'Give the table a column "id", or a column "name" in which no two rows are alike.',
    )
  return { type: table.columns[at]!.type, options: table.rows.map((row) => row[at] as Scalar) }
}

/** Where a parameter's value is written, in either of its forms. */
export function valueCell(document: SpecDocument, name: string): SheetCell {
  const path: DocumentPath = ['params', name]
  return cellAt(document, isMapping(document.valueAt(path)) ? [...path, 'value'] : path)
}

export function optionCells(document: SpecDocument, name: string): SheetCell[] {
  const path = ['params', name, 'options']
  return (document.valueAt(path) as unknown[]).map((_, at) => cellAt(document, [...path, at]))
}

export function refuseRepeatedOptions(cells: readonly SheetCell[], options: readonly Scalar[]): void {
  throwIfAny(repeats(cells, options, ({ text }) => `The option ${quote(text)}`))
}

function listedOptions(document: SpecDocument, name: string): Choice {
  const cells = optionCells(document, name)
  const type = typeOfColumn(cells)
  const options = columnValues(cells, type, `This option of ${quote(name)}`)
  refuseRepeatedOptions(cells, options)
  return { type, options }
}

function refusal(
  document: SpecDocument,
  name: string,
  key: string,
  message: string,
  hint?: string,
): ProblemError {
  return new ProblemError({
    code: 'bad-parameter',
    message,
    hint,
    ...document.placeOf(['params', name, key]),
  })
}
