import { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import { Container } from 'inkjs/engine/Container'
import { ControlCommand } from 'inkjs/engine/ControlCommand'
import { Divert } from 'inkjs/engine/Divert'
import { NativeFunctionCall } from 'inkjs/engine/NativeFunctionCall'
import type { InkObject } from 'inkjs/engine/Object'
import { PushPopType } from 'inkjs/engine/PushPop'
import { BoolValue, FloatValue, IntValue } from 'inkjs/engine/Value'
import { VariableAssignment } from 'inkjs/engine/VariableAssignment'

export const Command = ControlCommand.CommandType

/** The temporary in which compiled Ink keeps the way back from the text that a choice shares with its reply. */
export const CHOICE_RETURN = '$r'

export type Instruction = InkObject | undefined

export function commandOf(instruction: Instruction): ControlCommand.CommandType {
  return instruction instanceof ControlCommand ? instruction.commandType : Command.NotSet
}

export function operatorOf(instruction: Instruction): string {
  return instruction instanceof NativeFunctionCall ? instruction.name : ''
}

export function numberOf(instruction: Instruction): number | undefined {
  const isNumber =
    instruction instanceof IntValue || instruction instanceof FloatValue || instruction instanceof BoolValue
  return isNumber ? Number(instruction.value) : undefined
}

export function isFunctionCall(instruction: Instruction): boolean {
  if (!(instruction instanceof Divert)) return false
  return (
    instruction.isExternal ||
    (instruction.pushesToStack && instruction.stackPushType === PushPopType.Function)
  )
}

export function isTunnelCall(instruction: Instruction): boolean {
  return instruction instanceof Divert && instruction.pushesToStack && !isFunctionCall(instruction)
}

/** Undefined if a variable names the function. */
export function argumentCount(call: Divert): number | undefined {
  if (call.isExternal) return call.externalArgs
  if (call.hasVariableTarget) return undefined
  const body = call.targetPointer.container?.content ?? []
  const count = body.findIndex((instruction) => !(instruction instanceof VariableAssignment))
  return count < 0 ? body.length : count
}

export function parentOf(object: InkObject): Container {
  return object.parent as Container
}

/** The parts of a container that can only be jumped to: knots, stitches, replies and branches. */
export function namedPartsOf(container: Container): Container[] {
  return [...(container.namedOnlyContent?.values() ?? [])].filter((part) => part instanceof Container)
}

/** The containers around an object, innermost first. */
export function ancestorsOf(object: InkObject): Container[] {
  return object.parent ? [parentOf(object), ...ancestorsOf(object.parent)] : []
}

/** Whether this is a sequence or one branch of a condition, whose side parts the compiler names `s0` or `b`. */
export function isBranching(container: Container): boolean {
  if (container.hasValidName || !container.parent) return false
  const isBranch = ({ name, countingAtStartOnly }: Container): boolean =>
    /^(b|s\d+)$/.test(name ?? '') && !countingAtStartOnly
  return (
    namedPartsOf(container).some(isBranch) && !container.content.some((each) => each instanceof ChoicePoint)
  )
}
