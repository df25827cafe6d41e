import {
  CHOICE_RETURN,
  isBlank,
  isContainer,
  isOperator,
  type CompiledInk,
  type InkContainer,
  type InkPart,
} from './parts'

/** The address after the last instruction of a knot, stitch or reply. */
export const NOWHERE = -1

export const DECLARATIONS = 'global decl'

/** Every way that control can pass between the instructions of compiled Ink. */
export class InkProgram {
  readonly code: readonly InkPart[]
  /** Where a divert through a variable may lead: every target that the story takes as a value, by its path. */
  readonly variableTargets = new Map<string, InkPart>()
  private readonly preceding: number[]

  constructor(readonly compiled: CompiledInk) {
    this.code = compiled.code
    this.preceding = this.code.map(() => NOWHERE)
    for (const part of this.code) {
      if (part.follower) this.preceding[part.follower.address] = part.address
      const isTaken = part.op === 'target' && !isOperator(part.follower, 'TURNS_SINCE', 'READ_COUNT')
      if (isTaken && part.target && !isReturnLabel(part.target))
        this.variableTargets.set(part.path, part.target)
    }
  }

  addressesWhere(test: (part: InkPart) => boolean): number[] {
    return this.code.filter(test).map(({ address }) => address)
  }

  uses(...operators: string[]): boolean {
    return this.code.some((part) => isOperator(part, ...operators))
  }

  next(address: number): number {
    return this.code[address]?.follower?.address ?? NOWHERE
  }

  previous(address: number): number {
    return this.preceding[address] ?? NOWHERE
  }

  /** The instruction that many places further on, or further back. */
  near(address: number, distance: number): InkPart | undefined {
    if (distance === 0) return this.code[address]
    return distance > 0
      ? this.near(this.next(address), distance - 1)
      : this.near(this.previous(address), distance + 1)
  }

  /** The instructions after this one, up to the end of its knot, stitch, reply or branch. */
  *after(address: number): Generator<InkPart> {
    for (let at = this.next(address); at !== NOWHERE; at = this.next(at)) yield this.code[at]!
  }

  within({ address, end }: InkContainer): InkPart[] {
    return this.code.slice(address, end)
  }

  /** What an instruction may jump to. A return jumps nowhere: its call goes on instead. */
  destinationsOf(address: number): InkPart[] {
    const part = this.code[address]
    if (part?.op === 'leave-tunnel') {
      const onward = this.near(address, -2)
      if (onward?.op === 'value') return []
      return onward?.op === 'target' && onward.target ? [onward.target] : [...this.variableTargets.values()]
    }
    if (part?.op === 'divert' && part.isVariable)
      return part.name === CHOICE_RETURN ? [] : [...this.variableTargets.values()]
    return (part?.op === 'divert' || part?.op === 'choice') && part.target ? [part.target] : []
  }

  jumpsFrom(address: number): number[] {
    return this.destinationsOf(address).map((destination) => destination.address)
  }

  /** Whether the next instruction may run after this one, at once or when a call or thread comes back. */
  goesOn(address: number): boolean {
    const part = this.code[address]
    if (part?.op !== 'divert') return !LEAVING.has(part?.op)
    return (
      part.isConditional ||
      part.kind !== 'jump' ||
      this.startsThread(address) ||
      this.callsChoiceText(address)
    )
  }

  /** Whether only space lies between an instruction and a divert away, as with an END that is there to be safe. */
  followsDivert(address: number): boolean {
    const before = this.near(address, -1)
    if (!before || before.parent !== this.code[address]?.parent) return false
    return before.op === 'text' && isBlank(before.text)
      ? this.followsDivert(before.address)
      : !this.goesOn(before.address)
  }

  startsThread(address: number): boolean {
    return this.near(address, -1)?.op === 'thread'
  }

  /** Whether the divert at `address` goes to the text that a choice shares with its reply, and so comes back. */
  callsChoiceText(address: number): boolean {
    return isReturnLabel(this.near(address, 1))
  }

  successorsOf(address: number): number[] {
    const onward = this.goesOn(address) ? this.next(address) : NOWHERE
    return [...this.jumpsFrom(address), onward].filter((successor) => successor !== NOWHERE)
  }
}

const LEAVING = new Set<InkPart['op'] | undefined>(['end', 'done', 'return', 'leave-tunnel'])

function isReturnLabel(part: InkPart | undefined): boolean {
  return isContainer(part) && part.name?.startsWith(CHOICE_RETURN) === true
}
