import { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import { Container } from 'inkjs/engine/Container'
import { Divert } from 'inkjs/engine/Divert'
import { NativeFunctionCall } from 'inkjs/engine/NativeFunctionCall'
import type { InkObject } from 'inkjs/engine/Object'
import { StringValue, Value, VariablePointerValue } from 'inkjs/engine/Value'
import { VariableAssignment } from 'inkjs/engine/VariableAssignment'
import { VariableReference } from 'inkjs/engine/VariableReference'
import {
  argumentCount,
  CHOICE_RETURN,
  Command,
  commandOf,
  isBranching,
  isFunctionCall,
  parentOf,
  namedPartsOf,
} from '../code/instructions'
import { showValue } from '../run/values'

const SPELLINGS = new Map([
  ['&&', 'and'],
  ['||', 'or'],
  ['?', 'has'],
  ['!?', 'hasnt'],
  ['!', 'not '],
  ['_', '-'],
])

const BUILT_INS = new Map<number, [name: string, operands: number]>([
  [Command.ChoiceCount, ['CHOICE_COUNT', 0]],
  [Command.Turns, ['TURNS', 0]],
  [Command.TurnsSince, ['TURNS_SINCE', 1]],
  [Command.ReadCount, ['READ_COUNT', 1]],
  [Command.Random, ['RANDOM', 2]],
  [Command.SeedRandom, ['SEED_RANDOM', 1]],
  [Command.ListFromInt, ['LIST_ITEM', 2]],
  [Command.ListRange, ['LIST_RANGE', 3]],
  [Command.ListRandom, ['LIST_RANDOM', 1]],
])

export interface ChoiceWording {
  text: string
  condition: string | undefined
  effects: string[]
}

/** A choice much as it was written, worked out from its code, since compiled JSON has no source. */
export function wordChoice(point: ChoicePoint): ChoiceWording {
  const { stack } = new Reader(preludeOf(point))
  const condition = point.hasCondition ? stack.pop()?.source : undefined
  const text = tidy(stack.map((term) => term.text ?? '').join(''))
  return { text, condition, effects: new Reader(point.choiceTarget?.content ?? []).statements }
}

/** The first line of prose in a knot or stitch. */
export function firstLineOf(flow: Container): string {
  const [first] = flow.content
  if (first instanceof Container && !isBranching(first)) return firstLineOf(first)
  return tidy(new Reader(flow.content).text.trim().split('\n')[0]!)
}

/** The name of a knot, stitch or label as a writer would give it, without the steps that the compiler adds. */
export function writtenPathOf(container: InkObject): string {
  return container.path.toString().split('.').filter(isWrittenName).join('.')
}

export function isWrittenName(name: string | null): name is string {
  return name !== null && !/^(\d+|[cg]-\d+|\$r\d)$/.test(name)
}

/** The code that works out a choice's text and condition. */
function preludeOf(point: ChoicePoint): InkObject[] {
  if (!point.hasCondition && !point.hasStartContent && !point.hasChoiceOnlyContent) return []
  const siblings = parentOf(point).content
  const end = siblings.indexOf(point)
  let [start, open] = [end, 0]
  do {
    const command = commandOf(siblings[--start])
    open += Number(command === Command.EvalEnd) - Number(command === Command.EvalStart)
  } while (open > 0 && start > 0)
  return siblings.slice(start, end)
}

function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

interface Term {
  source: string
  /** For a string. */
  text?: string
  /** The operator that joins its two halves. */
  operator?: string
}

/** Runs straight-line code on pieces of source in place of values. */
class Reader {
  readonly stack: Term[] = []
  readonly statements: string[] = []
  text = ''
  private isEvaluating = false
  private isInTag = false
  private readonly outerStrings: { text: string; height: number }[] = []

  constructor(code: readonly InkObject[]) {
    for (const instruction of code) {
      if (instruction instanceof ChoicePoint) break
      this.read(instruction)
    }
  }

  private read(instruction: InkObject): void {
    if (instruction instanceof StringValue && !this.isEvaluating) this.write(instruction.value!)
    else if (instruction instanceof StringValue) this.push(instruction.value!)
    else if (instruction instanceof VariablePointerValue) this.push(instruction.variableName)
    else if (instruction instanceof Value) this.push(String(showValue(instruction)))
    else if (instruction instanceof VariableReference) {
      this.push(instruction.name ?? writtenPathOf(instruction.containerForCount ?? instruction))
    } else if (instruction instanceof NativeFunctionCall) this.operate(instruction)
    else if (instruction instanceof VariableAssignment) this.assign(instruction.variableName!)
    else if (instruction instanceof Divert) this.divert(instruction)
    else if (instruction instanceof Container) this.writeBranches(instruction)
    else this.command(commandOf(instruction))
  }

  private command(command: ReturnType<typeof commandOf>): void {
    const builtIn = BUILT_INS.get(command)
    if (builtIn) this.call(...builtIn)
    else if (command === Command.EvalStart) this.isEvaluating = true
    else if (command === Command.EvalEnd) this.isEvaluating = false
    else if (command === Command.BeginTag) this.isInTag = true
    else if (command === Command.EndTag) this.isInTag = false
    else if (command === Command.EvalOutput) this.write(`{${this.pop().source}}`)
    else if (command === Command.PopEvaluatedValue && this.isEvaluating)
      this.statements.push(this.pop().source)
    else if (command === Command.BeginString) {
      this.outerStrings.push({ text: this.text, height: this.stack.length })
      this.text = ''
      this.isEvaluating = false
    } else if (command === Command.EndString) {
      const outer = this.outerStrings.pop() ?? { text: '', height: 0 }
      this.stack.splice(outer.height, Infinity, { source: `"${this.text}"`, text: this.text })
      this.text = outer.text
      this.isEvaluating = true
    }
  }

  private divert(divert: Divert): void {
    if (isFunctionCall(divert)) {
      this.call(divert.variableDivertName ?? divert.targetPath?.toString() ?? '', argumentCount(divert) ?? 0)
    } else if (this.outerStrings.length > 0 && !divert.hasVariableTarget) {
      this.write(new Reader(divert.targetPointer.container?.content ?? []).text)
    }
  }

  private writeBranches(container: Container): void {
    if (!isBranching(container)) return
    const branches = namedPartsOf(container).map(({ content }) => tidy(new Reader(content).text))
    if (!branches.some(Boolean)) return
    const joined = branches.filter(Boolean).join('|')
    // Each branch of a condition is a container of its own.
    const isElse = container.content.length === 1 && this.text.endsWith('}')
    if (isElse && !this.isInTag) this.text = `${this.text.slice(0, -1)}|${joined}}`
    else this.write(`{${joined}}`)
  }

  private operate({ name, numberOfParameters }: NativeFunctionCall): void {
    if (/^[A-Z]/.test(name)) {
      this.call(name, numberOfParameters)
      return
    }
    const operator = SPELLINGS.get(name) ?? name
    const operands = this.popSome(numberOfParameters).map((term) => {
      const isLogic = operator === 'and' || operator === 'or'
      const isLoose = term.operator === 'and' || term.operator === 'or'
      const standsAlone = term.operator === undefined || (isLogic && (!isLoose || term.operator === operator))
      return standsAlone ? term.source : `(${term.source})`
    })
    if (operands.length === 1) this.push(`${operator}${operands.join('')}`)
    else this.stack.push({ source: operands.join(` ${operator} `), operator })
  }

  private assign(name: string): void {
    const { source } = this.pop()
    if (name !== CHOICE_RETURN) this.statements.push(`${name} = ${source}`)
  }

  private call(name: string, operands: number): void {
    this.push(
      `${name}(${this.popSome(operands)
        .map(({ source }) => source)
        .join(', ')})`,
    )
  }

  private write(text: string): void {
    if (!this.isInTag) this.text += text
  }

  private push(source: string): void {
    this.stack.push({ source })
  }

  private pop(): Term {
    return this.stack.pop() ?? { source: '…' }
  }

  private popSome(count: number): Term[] {
    return Array.from({ length: count }, () => this.pop()).reverse()
  }
}
