import type { ProblemList } from '../../validation/problem-list'
import type { EnumCase, Formula, Literal, StatementOf } from '../syntax/tree'
import { compileError } from './errors'

export type Primitive = 'number' | 'string' | 'bool'

export interface Enum {
  name: string
  /** In play, a case is only its raw value. */
  raw: Primitive
  cases: ReadonlyMap<string, Literal>
}

export type YarnType = Primitive | Enum

export const rawTypeOf = (type: YarnType): Primitive => (typeof type === 'string' ? type : type.raw)

export function typeOfLiteral(value: Literal): Primitive {
  return typeof value === 'number' ? 'number' : typeof value === 'string' ? 'string' : 'bool'
}

/** Only a number may have a sign. Anything more, even brackets, is worked out in play. */
export function literalOf(formula: Formula): Literal | undefined {
  if (formula.kind === 'literal') return formula.value
  const signed = formula.kind === 'negative' && formula.operand.kind === 'literal' && formula.operand.value
  return typeof signed === 'number' ? 0 - signed : undefined
}

export function gatherEnums(
  written: readonly StatementOf<'enum'>[],
  problems: ProblemList,
): Map<string, Enum> {
  const enums = new Map<string, Enum>()
  for (const { name, cases, site } of written) {
    if (enums.has(name)) problems.add(compileError(site, `There is already an enum "${name}".`))
    const isNumbered = cases.every(({ value }) => !value)
    const values = new Map<string, Literal>()
    const taken = new Set<Literal>()
    cases.forEach((each, index) => {
      const value = isNumbered ? index : each.value && literalOf(each.value.formula)
      const fault = values.has(each.name)
        ? `There is already a case "${each.name}".`
        : faultOf(each, value, taken)
      if (fault) problems.add(compileError(each.site, fault))
      else taken.add(value!)
      values.set(each.name, value ?? index)
    })
    const [first = 0] = taken
    enums.set(name, { name, raw: typeOfLiteral(first), cases: values })
  }
  return enums
}

function faultOf(
  written: EnumCase,
  value: Literal | undefined,
  taken: ReadonlySet<Literal>,
): string | undefined {
  if (value === undefined && !written.value) return 'If one case of an enum has a value, all must have one.'
  if (typeof value !== 'string' && !Number.isInteger(value))
    return 'The value of a case is a whole number or a text, written out.'
  const [first = value] = taken
  if (typeof first !== typeof value) return 'The values of an enum are all numbers or all texts.'
  return taken.has(value!) ? 'Another case of this enum has the same value.' : undefined
}
