import { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import { Container } from 'inkjs/engine/Container'
import { Divert } from 'inkjs/engine/Divert'
import type { InkObject } from 'inkjs/engine/Object'
import type { Pointer } from 'inkjs/engine/Pointer'
import type { Story } from 'inkjs/engine/Story'
import { DivertTargetValue } from 'inkjs/engine/Value'
import { Void } from 'inkjs/engine/Void'
import { Command, CHOICE_RETURN, commandOf, namedPartsOf, type Instruction } from './instructions'

/** The address after the last instruction of a knot, stitch or reply. */
export const NOWHERE = -1

export const DECLARATIONS = 'global decl'

/** Compiled Ink as a numbered list of instructions, with every way that control can pass between them. */
export class InkProgram {
  readonly code: InkObject[] = []
  /** Where a divert through a variable may lead: every target that the story takes as a value. */
  readonly variableTargets: readonly number[]
  private readonly addresses = new Map<InkObject, number>()
  private readonly following: number[]
  private readonly preceding: number[]

  constructor(readonly story: Story) {
    const followers: Instruction[] = []
    this.layOut(story.mainContentContainer, undefined, followers)
    this.following = followers.map((follower) => this.addressOf(follower))
    this.preceding = this.code.map(() => NOWHERE)
    this.following.forEach((next, address) => {
      if (next !== NOWHERE) this.preceding[next] = address
    })
    const taken = this.addressesWhere((_, address) => this.takesTarget(address))
    this.variableTargets = [...new Set(taken.map((address) => this.targetOf(this.code[address])))]
  }

  /** A container's address is that of its first instruction. */
  addressOf(object: Instruction | null): number {
    return (object ? this.addresses.get(object) : undefined) ?? NOWHERE
  }

  addressAt(pointer: Pointer): number {
    return this.addressOf(pointer.Resolve())
  }

  addressesWhere(test: (instruction: InkObject, address: number) => boolean): number[] {
    return this.code.flatMap((instruction, address) => (test(instruction, address) ? [address] : []))
  }

  next(address: number): number {
    return this.following[address] ?? NOWHERE
  }

  previous(address: number): number {
    return this.preceding[address] ?? NOWHERE
  }

  /** The instruction that many places further on, or further back. */
  near(address: number, distance: number): Instruction {
    if (distance === 0) return this.code[address]
    return distance > 0
      ? this.near(this.next(address), distance - 1)
      : this.near(this.previous(address), distance + 1)
  }

  /** What a divert, a choice or a target used as a value names. Nothing, for an EXTERNAL without a fallback. */
  destinationOf(instruction: Instruction): InkObject | null {
    if (instruction instanceof ChoicePoint) return instruction.choiceTarget
    if (instruction instanceof DivertTargetValue) return this.story.ContentAtPath(instruction.targetPath).obj
    if (!(instruction instanceof Divert) || instruction.hasVariableTarget) return null
    if (instruction.isExternal) return this.story.KnotContainerWithName(instruction.targetPathString ?? '')
    const pointer = instruction.targetPointer
    return pointer.index === 0 ? pointer.container : pointer.Resolve()
  }

  targetOf(instruction: Instruction): number {
    return this.addressOf(this.destinationOf(instruction))
  }

  /** Where an instruction may jump to. A return jumps nowhere: its call goes on instead. */
  jumpsFrom(address: number): readonly number[] {
    const instruction = this.code[address]
    if (commandOf(instruction) === Command.PopTunnel) {
      const onward = this.near(address, -2)
      if (onward instanceof Void) return []
      return onward instanceof DivertTargetValue ? [this.targetOf(onward)] : this.variableTargets
    }
    if (instruction instanceof Divert && instruction.hasVariableTarget) {
      return instruction.variableDivertName === CHOICE_RETURN ? [] : this.variableTargets
    }
    return instruction instanceof Divert || instruction instanceof ChoicePoint
      ? [this.targetOf(instruction)]
      : []
  }

  /** Where a tunnel may come out in place of going back, by `->-> elsewhere`. */
  onwardTargets(): number[] {
    return this.addressesWhere((instruction) => commandOf(instruction) === Command.PopTunnel)
      .flatMap((address) => this.jumpsFrom(address))
      .filter((target) => target !== NOWHERE)
  }

  /** Whether the next instruction may run after this one, at once or when a call or thread comes back. */
  goesOn(address: number): boolean {
    const instruction = this.code[address]
    if (!(instruction instanceof Divert)) return !LEAVING.has(commandOf(instruction))
    return (
      instruction.isConditional ||
      instruction.pushesToStack ||
      instruction.isExternal ||
      commandOf(this.near(address, -1)) === Command.StartThread ||
      this.callsChoiceText(address)
    )
  }

  /** Whether this instruction may be the last of its story, thread, tunnel or function. */
  mayLeave(address: number): boolean {
    return (
      LEAVING.has(commandOf(this.code[address])) || (this.goesOn(address) && this.next(address) === NOWHERE)
    )
  }

  /** Whether the divert at `address` goes to the text that a choice shares with its reply, and so comes back. */
  callsChoiceText(address: number): boolean {
    return isReturnLabel(this.near(address, 1))
  }

  successorsOf(address: number): number[] {
    const onward = this.goesOn(address) ? this.next(address) : NOWHERE
    return [...this.jumpsFrom(address), onward].filter((successor) => successor !== NOWHERE)
  }

  private takesTarget(address: number): boolean {
    const instruction = this.code[address]
    if (!(instruction instanceof DivertTargetValue) || isReturnLabel(this.destinationOf(instruction)))
      return false
    const consumer = commandOf(this.near(address, 1))
    return consumer !== Command.TurnsSince && consumer !== Command.ReadCount
  }

  private layOut(object: InkObject, follower: Instruction, followers: Instruction[]): void {
    this.addresses.set(object, this.code.length)
    const content = object instanceof Container ? object.content : []
    if (content.length === 0) {
      this.code.push(object)
      followers.push(follower)
    }
    content.forEach((child, index) => this.layOut(child, content[index + 1] ?? follower, followers))
    if (object instanceof Container)
      for (const part of namedPartsOf(object)) this.layOut(part, undefined, followers)
  }
}

const LEAVING = new Set([Command.End, Command.Done, Command.PopFunction, Command.PopTunnel])

function isReturnLabel(object: Instruction | null): boolean {
  return object instanceof Container && object.name?.startsWith(CHOICE_RETURN) === true
}
