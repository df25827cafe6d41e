import { entryOf } from '#shared/model/collections'
import { apply, Assembler, constant, read } from '../../../engine/story/language/assembler'
import type {
  Expression,
  Label,
  SourcePlace,
  Variable,
  VariableDeclaration,
} from '../../../engine/story/language/program'

/** A string or tag that has been begun. Unless it is `built`, nothing is made of what is said in it. */
export type OpenText = { kind: 'tag' } | { kind: 'fixed'; text: string } | { kind: 'built'; end: Label }

/** What is known, without playing, of how Ink stands at an instruction. */
interface Cursor {
  /** Ink's operand stack, as expressions that have not been worked out yet. */
  operands: Expression[]
  texts: OpenText[]
  isEvaluating: boolean
}

interface Join {
  label: Label
  /** As it was for the first jump that came here. */
  cursor?: Cursor
}

const copyOf = ({ operands, texts, isEvaluating }: Cursor): Cursor => ({
  operands: [...operands],
  texts: [...texts],
  isEvaluating,
})

/** An assembler that runs Ink's operand stack on expressions, and carries it over jumps. */
export class Writer extends Assembler {
  /** Whether control can come to the next instruction from the last. */
  isOpen = true
  cursor: Cursor = { operands: [], texts: [], isEvaluating: false }
  private readonly joins = new Map<number, Join>()
  private readonly spills = new Set<Variable>()
  private readonly descriptions = new Map<Variable, string | undefined>()
  private readonly ignored: Variable

  constructor(place: SourcePlace) {
    super(place)
    this.ignored = this.declare()
  }

  override declare(declaration?: VariableDeclaration): Variable {
    const variable = super.declare(declaration)
    this.descriptions.set(variable, declaration?.name ?? declaration?.description)
    return variable
  }

  push(operand: Expression): void {
    this.cursor.operands.push(operand)
  }

  /** inkjs reads a parameter that was given no argument as 0. */
  pop(): Expression {
    return this.cursor.operands.pop() ?? constant(0)
  }

  /** In the order in which they were pushed. */
  popSome(count: number): Expression[] {
    return Array.from({ length: count }, () => this.pop()).reverse()
  }

  set(variable: Variable, value: Expression): void {
    this.emit({ op: 'set', variable, value })
  }

  /** A variable for a value that is on its way somewhere. */
  spill(description?: string): Variable {
    const variable = this.declare({ initial: constant(undefined), description })
    this.spills.add(variable)
    return variable
  }

  /** Works a value out now, so that nothing later can change it. */
  fixed(value: Expression): Expression {
    if (value.kind === 'value' || value.kind === 'refer') return value
    if (value.kind === 'variable' && this.spills.has(value.variable)) return value
    const variable = this.spill(value.kind === 'variable' ? this.descriptions.get(value.variable) : undefined)
    this.set(variable, value)
    return read(variable)
  }

  /** Fixes every operand. To be done before anything that might change one. */
  settle(): void {
    this.cursor.operands = this.cursor.operands.map((operand) => this.fixed(operand))
  }

  /** The variables that hold the operands, once they are settled. */
  pending(): Variable[] {
    return this.cursor.operands.flatMap((operand) => (operand.kind === 'variable' ? operand.variable : []))
  }

  /** Works out a value that nothing reads, since that may fail. */
  discard(value: Expression): void {
    if (value.kind === 'call') this.set(this.ignored, value)
  }

  fail(message: string): void {
    this.discard(apply('fail', constant(message)))
    this.emit({ op: 'stop' })
  }

  /** Writes code that leaves for good if a test holds. What follows goes on as things stood before. */
  leaveIf(test: Expression, leave: () => void): void {
    this.settle()
    const before = copyOf(this.cursor)
    this.when(test, leave)
    this.cursor = before
    this.isOpen = true
  }

  labelAt(address: number): Label {
    return this.joinAt(address).label
  }

  jumpTo(address: number, name?: string): void {
    this.emit({ op: 'jump', to: this.bringOperandsTo(address), ...(name && { name }) })
    this.isOpen = false
  }

  isJumpedTo(address: number): boolean {
    return this.joins.get(address)?.cursor !== undefined
  }

  /** Places the label of an address. Code that no jump has come to yet starts between statements. */
  open(address: number): void {
    if (this.isOpen) this.bringOperandsTo(address)
    const { label, cursor } = this.joinAt(address)
    this.begin(label)
    if (cursor) this.cursor = copyOf(cursor)
  }

  /** Starts code that is come to between statements. */
  begin(label: Label): void {
    this.mark(label)
    this.cursor = { operands: [], texts: [], isEvaluating: false }
    this.isOpen = true
  }

  /** Lets a stretch of addresses be written once more. */
  forget(from: number, to: number): void {
    for (let address = from; address < to; address++) this.joins.delete(address)
  }

  private joinAt(address: number): Join {
    return entryOf(this.joins, address, () => ({ label: this.label() }))
  }

  private bringOperandsTo(address: number): Label {
    const join = this.joinAt(address)
    this.settle()
    join.cursor ??= copyOf(this.cursor)
    join.cursor.operands.forEach((wanted, index) => {
      const operand = this.cursor.operands[index]
      if (operand && operand !== wanted && wanted.kind === 'variable') this.set(wanted.variable, operand)
    })
    return join.label
  }
}
