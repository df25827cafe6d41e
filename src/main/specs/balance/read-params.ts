import { isNumeric, type Param, type Scalar, type Table } from '#shared/model/game/inputs'
import { idColumnOf, knobText } from '#shared/model/game/knobs'
import { suggestName } from '#shared/model/nearest-name'
import { ProblemError, throwIfAny } from '#shared/model/problem'
import { givenOnly } from '#shared/model/records'
import { cellAt, type SheetCell } from '../tables/cell'
import { columnValues, repeats, typeOfColumn } from '../tables/column-values'
import type { DocumentPath, SpecDocument } from '../text/document'
import { quote } from '../text/written-scalars'
import { isMapping } from '../validation/scalars'
import { validate } from '../validation/validate'
import { integerParam } from './schema'

const CHOICE = 'A choice between names lists them, as in { value: careful, options: [careful, reckless] }.'

type Bounds = Pick<Param, 'min' | 'max' | 'step'>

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
  const choice = choiceOf(document, name, options, tables, listedOptions)
  const type = choice?.type ?? typeOfColumn([cell])
  const subject = `The value of ${quote(name)}`
  const value = columnValues([cell], type === 'integer' || type === 'boolean' ? type : 'name', subject)[0]!
  if (type === 'name' && !choice) {
    const message = `${subject} must be a whole number, true or false, not ${quote(cell.text)}.`
    refuser(document, name)('value', message, CHOICE)
  }
  return checked(document, { name, type, value, ...choice }, { min, max, step })
}

/** The parameter with its bounds, once its value is known to lie within them or among its options. */
export function checked(document: SpecDocument, param: Param, given: Bounds): Param {
  const { name, type, options } = param
  const { min = -Infinity, max = Infinity } = given
  const value = param.value as Scalar
  const refuse = refuser(document, name)
  const text = (each: Scalar): string => knobText(each, param)
  const [bound] = Object.keys(givenOnly(given))
  if (bound && (options || !isNumeric(type)))
    refuse(bound, `${quote(name)} is not a range of numbers, so it cannot have a ${bound}.`)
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
  return { ...param, ...givenOnly(given) }
}

/** A parameter's `options` may name a table, for its ids, or be a list, which `listed` reads. */
export function choiceOf(
  document: SpecDocument,
  name: string,
  options: string | Scalar[] | undefined,
  tables: readonly Table[],
  listed: typeof listedOptions,
): Choice | undefined {
  if (options === undefined) return undefined
  if (typeof options === 'string') return idsOf(document, name, tables)
  const cells = options.map((_, at) => cellAt(document, ['params', name, 'options', at]))
  const choice = listed(cells, name)
  throwIfAny(repeats(cells, choice.options, ({ text }) => `The option ${quote(text)}`))
  return choice
}

export function listedOptions(cells: readonly SheetCell[], name: string): Choice {
  const type = typeOfColumn(cells)
  return { type, options: columnValues(cells, type, `This option of ${quote(name)}`) }
}

function idsOf(document: SpecDocument, name: string, tables: readonly Table[]): Choice {
  const refuse = refuser(document, name)
  const wanted = document.sourceOf(['params', name, 'options']).text.trim()
  const names = tables.map((each) => each.name)
  const table =
    tables[names.indexOf(wanted)] ??
    refuse(
      'options',
      `There is no table ${quote(wanted)} to take options from.`,
      suggestName(wanted, names) ?? CHOICE,
    )
  const at = idColumnOf(table)
  if (at < 0) {
    const hint = 'Give the table a column "id", or a column "name" in which no two rows are alike.'
    refuse('options', `The rows of ${quote(wanted)} have no ids to offer.`, hint)
  }
  return { type: table.columns[at]!.type, options: table.rows.map((row) => row[at] as Scalar) }
}

/** Where a parameter's value is written, in either of its forms. */
export function valueCell(document: SpecDocument, name: string): SheetCell {
  const path: DocumentPath = ['params', name]
  return cellAt(document, isMapping(document.valueAt(path)) ? [...path, 'value'] : path)
}

/** Refuses a parameter, pointing at one of its keys. */
function refuser(
  document: SpecDocument,
  name: string,
): (key: string, message: string, hint?: string) => never {
  return (key, message, hint) => {
    throw new ProblemError({
      code: 'bad-parameter',
      message,
      hint,
      ...document.placeOf(['params', name, key]),
    })
  }
}
