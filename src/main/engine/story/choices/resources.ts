import { closureOf, entryOf } from '#shared/model/collections'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { Expression, Variable } from '../language/program'
import { assignmentsOf, operandsOf, partsOf, variablesIn } from '../language/walk'

/** A clock rises without limit and opens choices just as money does, so only its name can tell it. */
const TIME_OR_TALLY = new Set(
  'time clock tick second minute min hour day night week month year age turn round step move loop visit visited attempt try tries times'.split(
    ' ',
  ),
)

/** The named numbers that a player would want more of: having enough opens a choice, or lets some be spent. */
export function findResources(analysed: AnalysedProgram): Variable[] {
  const { code, variables, labels } = analysed.program
  const values = new Map<Variable, Expression[]>()
  for (const [variable, value] of code.flatMap(assignmentsOf)) entryOf(values, variable, () => []).push(value)
  const judged = new Map<Variable, boolean>()
  const mayBeResource = (variable: Variable): boolean =>
    entryOf(judged, variable, () => {
      const { name } = variables[variable]!
      if (name === undefined || namesTimeOrTally(name)) return false
      const assigned = values.get(variable) ?? []
      return (
        analysed.facts.referred.has(variable) ||
        assigned.some((value) => doesMoreThanCount(analysed, variable, value))
      )
    })

  const resources = new Set<Variable>()
  code.forEach((instruction, address) => {
    if (instruction.op !== 'branch') return
    for (const [variable, holds] of thresholdsIn(analysed, instruction.test, true)) {
      if (resources.has(variable) || !mayBeResource(variable)) continue
      const side = holds ? address + 1 : labels[instruction.otherwise]!
      if (isRewarded(analysed, variable, address, side)) resources.add(variable)
    }
  })
  return [...resources]
}

function namesTimeOrTally(name: string): boolean {
  const words = name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []
  return words
    .map((word) => word.toLowerCase())
    .some((word) => TIME_OR_TALLY.has(word) || TIME_OR_TALLY.has(word.replace(/s$/, '')))
}

/** What only ever goes up by one, or starts afresh, counts something. */
function doesMoreThanCount({ facts }: AnalysedProgram, variable: Variable, value: Expression): boolean {
  return partsOf([value]).some((part) => {
    const [left, right] = operandsOf(part)
    if (left?.kind !== 'variable' || left.variable !== variable || !right) return false
    return facts.operatorOf(part) === '-' || facts.fixedValueOf(right)?.value !== 1
  })
}

/** The variables that a test compares by size, each with how the test comes out as it grows. */
function thresholdsIn(analysed: AnalysedProgram, test: Expression, holds: boolean): [Variable, boolean][] {
  const operator = analysed.facts.operatorOf(test)
  const operands = operandsOf(test)
  const isGreater = operator === '>' || operator === '>='
  if (!isGreater && operator !== '<' && operator !== '<=')
    return operands.flatMap((operand) => thresholdsIn(analysed, operand, holds !== (operator === '!')))
  return operands.flatMap((side, index): [Variable, boolean][] =>
    side.kind === 'variable' ? [[side.variable, holds === (isGreater === (index === 0))]] : [],
  )
}

/** Whether one side of a branch, within its node, offers a choice or spends the variable. */
function isRewarded(
  { program, control, slice, facts }: AnalysedProgram,
  variable: Variable,
  branch: number,
  side: number,
): boolean {
  const { code, places } = program
  const isInside = (address: number): boolean =>
    address > branch && address !== slice.meetsAt[branch] && places[address]?.node === places[branch]!.node
  const guarded = closureOf([side].filter(isInside), (address) =>
    control.successors[address]!.filter(isInside),
  )
  const spends = (part: Expression): boolean =>
    facts.operatorOf(part) === '-' && variablesIn(operandsOf(part).slice(0, 1)).includes(variable)
  return [...guarded].some((address) => {
    const instruction = code[address]!
    if (instruction.op === 'offer') return true
    return assignmentsOf(instruction).some(
      ([target, value]) => target === variable && partsOf([value]).some(spends),
    )
  })
}
