import { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import { Divert } from 'inkjs/engine/Divert'
import { NativeFunctionCall } from 'inkjs/engine/NativeFunctionCall'
import { IntValue, Value } from 'inkjs/engine/Value'
import { VariableAssignment } from 'inkjs/engine/VariableAssignment'
import { VariableReference } from 'inkjs/engine/VariableReference'
import { argumentCount, Command, commandOf, isFunctionCall, numberOf, operatorOf } from './instructions'
import { NOWHERE, type InkProgram } from './program'

const COMPARISONS = new Set(['==', '!=', '<', '<=', '>', '>='])
const LOGIC = new Set(['!', '&&', '||'])

/** From which whole number up the value pushed at `address` makes no more difference. Infinity when in doubt. */
export function ceilingOfUse(program: InkProgram, address: number): number {
  if (isOnlyTested(program, address)) return 1
  const after = numberOf(program.near(address, 1))
  const [constant, operator] =
    after === undefined
      ? [numberOf(program.near(address, -1)), program.near(address, 1)]
      : [after, program.near(address, 2)]
  if (constant === undefined || !COMPARISONS.has(operatorOf(operator))) return Infinity
  return Math.max(1, Math.floor(constant) + 1)
}

/** Whether all that matters of the value pushed at `address` is that it is true or false. */
export function isOnlyTested(program: InkProgram, address: number): boolean {
  let above = 0
  for (let at = program.next(address); at !== NOWHERE; at = program.next(at)) {
    const instruction = program.code[at]
    if (commandOf(instruction) === Command.EvalEnd) return above === 0 && testsTop(program, program.next(at))
    const taken = operandCount(program, at)
    if (taken === undefined) return false
    if (taken > above) return LOGIC.has(operatorOf(instruction))
    above += 1 - taken
  }
  return false
}

/** What `x += 2` or `x--` adds, given the address where it reads `x`. Undefined for any other use. */
export function incrementOf(program: InkProgram, address: number, name: string): number | undefined {
  const [amount, operator, third, fourth] = [1, 2, 3, 4].map((distance) => program.near(address, distance))
  const assignment = commandOf(third) === Command.EvalEnd ? fourth : third
  const assignsBack =
    assignment instanceof VariableAssignment &&
    assignment.variableName === name &&
    !assignment.isNewDeclaration
  if (!assignsBack || !(amount instanceof IntValue)) return undefined
  if (operatorOf(operator) === '+') return Number(amount.value)
  return operatorOf(operator) === '-' ? -Number(amount.value) : undefined
}

function testsTop(program: InkProgram, address: number): boolean {
  const instruction = program.code[address]
  if (instruction instanceof ChoicePoint) return instruction.hasCondition
  return instruction instanceof Divert && instruction.isConditional
}

/** For an instruction that leaves one value in place of its operands. */
function operandCount(program: InkProgram, address: number): number | undefined {
  const instruction = program.code[address]
  if (instruction instanceof Value || instruction instanceof VariableReference) return 0
  if (instruction instanceof NativeFunctionCall) return instruction.numberOfParameters
  if (instruction instanceof Divert && isFunctionCall(instruction)) return argumentCount(instruction)
  const command = commandOf(instruction)
  return command === Command.TurnsSince || command === Command.ReadCount ? 1 : undefined
}
