import { entryOf } from '#shared/model/collections'
import { own } from '#shared/model/records'
import { ProblemList } from '../../validation/problem-list'
import type { Formula, FormulaOf, Literal, Statement, StatementOf, WrittenNode } from '../syntax/tree'
import {
  conditionsOf,
  formulasIn,
  isCode,
  linesOf,
  partsOf,
  printedBy,
  statementsIn,
  testsOf,
} from '../syntax/walk'
import { gatherEnums, literalOf, type YarnType } from './enums'
import { compileError } from './errors'
import { checkLineIds } from './line-ids'
import { gatherTitles, type Title } from './nodes'
import { SIGNATURES, Types } from './types'

export interface YarnVariable {
  /** Both are absent if only the game knows its type. */
  type?: YarnType
  initial?: Literal
  /** What the story sets it to. */
  values: Formula[]
  reads: FormulaOf<'variable'>[]
}

/** A function that the game supplies. */
export interface GameFunction {
  type?: YarnType
  calls: { call: FormulaOf<'call'>; title: string; use: 'ignored' | 'printed' | 'used' }[]
}

/** A story that Yarn Spinner would compile. */
export interface CheckedYarn {
  titles: Title[]
  /** By name, with its "$". Those that are declared come first. */
  variables: ReadonlyMap<string, YarnVariable>
  /** By name, what each smart variable stands for. */
  smart: ReadonlyMap<string, Formula>
  functions: ReadonlyMap<string, GameFunction>
  /** Every formula, with all its parts. */
  formulas: readonly Formula[]
  types: Types
}

const DEFAULTS = { number: 0, string: '', bool: false } as const

/** Throws all that the compiler would refuse. */
export function checkYarn(nodes: readonly WrittenNode[]): CheckedYarn {
  const problems = new ProblemList()
  const titles = gatherTitles(nodes, problems)
  const statements = nodes.flatMap(({ body }) => statementsIn(body))
  checkLineIds(statements.flatMap(linesOf), problems)
  const enums = gatherEnums(ofKind(statements, 'enum'), problems)
  const declarations = gatherDeclarations(statements, problems)
  problems.throwIfAny()

  const types = new Types(enums, problems)
  for (const declaration of declarations.values()) types.declare(declaration)
  for (const test of nodes.flatMap(({ when }) => testsOf(when))) types.test(test)
  for (const statement of statements) inferFrom(statement, types)
  types.solve()
  const smart = new Map(
    [...declarations].filter(([, each]) => isSmart(each)).map(([name, { value }]) => [name, value.formula]),
  )
  checkSmart(smart, statements, problems)
  problems.throwIfAny()

  const formulas = nodes.flatMap((node) => partsOf(formulasIn(node)))
  const variables = new Map<string, YarnVariable>()
  const variableOf = ({ name, site }: FormulaOf<'variable'>): YarnVariable =>
    entryOf(variables, name, () => {
      const type = types.typeOf(name)
      const hint = `Declare it, as in <<declare ${name} = 0>>. If another file does, open the folder that holds both.`
      if (!type && !types.isUpToGame(name))
        problems.add(compileError(site, `Nothing says what kind of value ${name} holds.`, hint))
      const declared = declarations.get(name)?.value.formula
      return {
        type,
        initial: declared ? fixedValueOf(declared, types) : type && defaultOf(type),
        values: [],
        reads: [],
      }
    })
  for (const { variable } of declarations.values()) if (!smart.has(variable.name)) variableOf(variable)
  for (const { variable, value } of ofKind(statements, 'set')) variableOf(variable).values.push(value)
  for (const each of formulas)
    if (each.kind === 'variable' && !smart.has(each.name)) variableOf(each).reads.push(each)
  problems.throwIfAny()
  return { titles, variables, smart, functions: gatherFunctions(nodes, types), formulas, types }
}

/** Of a number, text, true, false or a case of an enum. */
export function fixedValueOf(formula: Formula, types: Types): Literal | undefined {
  return formula.kind === 'case' ? types.enumOf(formula).cases.get(formula.name) : literalOf(formula)
}

function ofKind<Kind extends Statement['kind']>(
  statements: readonly Statement[],
  kind: Kind,
): StatementOf<Kind>[] {
  return statements.filter((each): each is StatementOf<Kind> => each.kind === kind)
}

function defaultOf(type: YarnType): Literal | undefined {
  return typeof type === 'string' ? DEFAULTS[type] : [...type.cases.values()][0]
}

function isSmart({ value: { formula } }: StatementOf<'declare'>): boolean {
  return formula.kind !== 'case' && literalOf(formula) === undefined
}

/** They hold for the whole story, wherever they stand. */
function gatherDeclarations(
  statements: readonly Statement[],
  problems: ProblemList,
): Map<string, StatementOf<'declare'>> {
  const declarations = new Map<string, StatementOf<'declare'>>()
  for (const each of ofKind(statements, 'declare')) {
    const { name } = each.variable
    const { site } = entryOf(declarations, name, () => each)
    if (site !== each.site)
      problems.add(
        compileError(each.site, `${name} is declared already, at line ${site.line} of ${site.file}.`),
      )
  }
  return declarations
}

function inferFrom(statement: Statement, types: Types): void {
  for (const test of testsOf(conditionsOf(statement))) types.test(test)
  for (const printed of printedBy(statement)) types.use(printed)
  if (statement.kind === 'set') types.assign(statement)
  if (statement.kind === 'call') types.use(statement.call.formula)
  if (!('target' in statement) || !isCode(statement.target)) return
  // The compiler checks only the target of a jump.
  if (statement.kind === 'jump') types.pass(statement.target.formula, 'string', 'A jump')
  else types.use(statement.target.formula)
}

function checkSmart(
  smart: ReadonlyMap<string, Formula>,
  statements: readonly Statement[],
  problems: ProblemList,
): void {
  for (const { variable, site } of ofKind(statements, 'set')) {
    const hint = 'To set it, declare it with a plain number, text, true or false.'
    if (smart.has(variable.name))
      problems.add(compileError(site, `${variable.name} is a smart variable, which cannot be set.`, hint))
  }
  const looping = findLoop(smart)
  if (looping)
    problems.add(compileError(smart.get(looping)!.site, `The smart variable ${looping} depends on itself.`))
}

function findLoop(smart: ReadonlyMap<string, Formula>): string | undefined {
  const needsOf = (name: string): string[] =>
    partsOf([smart.get(name)!]).flatMap((part) =>
      part.kind === 'variable' && smart.has(part.name) ? part.name : [],
    )
  const marks = new Map<string, 'open' | 'done'>()
  const path = [{ name: '', needs: [...smart.keys()].reverse() }]
  for (let step; (step = path.at(-1));) {
    const name = step.needs.pop()
    if (name === undefined) marks.set(path.pop()!.name, 'done')
    else if (marks.get(name) === 'open') return name
    else if (!marks.has(name)) {
      marks.set(name, 'open')
      path.push({ name, needs: needsOf(name) })
    }
  }
  return undefined
}

function gatherFunctions(nodes: readonly WrittenNode[], types: Types): Map<string, GameFunction> {
  const functions = new Map<string, GameFunction>()
  for (const node of nodes) {
    const statements = statementsIn(node.body)
    const printed = new Set(statements.flatMap(printedBy))
    const ignored = new Set(ofKind(statements, 'call').map(({ call }) => call.formula))
    for (const call of partsOf(formulasIn(node))) {
      if (call.kind !== 'call' || own(SIGNATURES, call.name)) continue
      const use = ignored.has(call) ? 'ignored' : printed.has(call) ? 'printed' : 'used'
      const { calls } = entryOf(functions, call.name, () => ({ type: types.typeOf(call.name), calls: [] }))
      calls.push({ call, title: node.title, use })
    }
  }
  return functions
}
