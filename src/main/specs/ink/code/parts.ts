/** A story as the Ink compiler wrote it, in plain data. */
export interface CompiledInk {
  root: InkContainer
  /** Every instruction and empty container, by address. A container's named parts follow its content. */
  code: InkPart[]
  lists: ListDefinition[]
  /** With their initial values, in the order of their declarations. */
  globals: Map<string, InkLiteral>
  /** The main file. */
  file: string
  /** What only the `.ink` files can tell. */
  source?: InkSourceFacts
}

export interface InkSourceFacts {
  /** The path of each included file, by the name that its INCLUDE gives it. */
  includes: ReadonlyMap<string, string>
  /** Compiled Ink shows a knot to be a function only if it is called or returns. */
  functions: ReadonlySet<string>
  /** The labels of choices, which compiling drops, by the paths of their replies. */
  choiceLabels: ReadonlyMap<string, string>
}

export interface ListDefinition {
  name: string
  items: [name: string, value: number][]
}

export type InkLiteral =
  | { type: 'plain'; value: number | boolean | string | null }
  | { type: 'float'; value: number }
  /** Items go by their full names, as in `colours.red`. */
  | { type: 'list'; items: string[]; origins: string[] }
  | { type: 'target'; path: string }

export interface InkPosition {
  /** A container's is that of its first instruction. */
  address: number
  parent: InkContainer | undefined
  /** What runs after it, unless it jumps. */
  follower?: InkPart
  /** Compiled JSON has no lines, and nor has what the compiler adds at the top of a story. */
  written?: { file: string; line: number }
}

export interface InkContainer extends InkPosition {
  op: 'container'
  name: string | undefined
  path: string
  content: InkPart[]
  /** What can only be jumped to: knots, stitches, replies and branches. */
  named: InkContainer[]
  /** The address after all that it holds. */
  end: number
  countsVisits: boolean
  countsTurns: boolean
  countsAtStartOnly: boolean
}

export type Command =
  | 'begin-expression'
  | 'end-expression'
  | 'print'
  | 'duplicate'
  | 'discard'
  | 'return'
  | 'leave-tunnel'
  | 'begin-string'
  | 'end-string'
  | 'begin-tag'
  | 'end-tag'
  | 'glue'
  | 'nothing'
  | 'sequence-count'
  | 'shuffle'
  | 'thread'
  | 'done'
  | 'end'

export type Operation =
  | { op: Command }
  /** Prose, or a string where it stands in an expression. */
  | { op: 'text'; text: string }
  /** Ink before 1.1 compiled a whole tag to one instruction. */
  | { op: 'tag'; text: string }
  | { op: 'value'; value: InkLiteral }
  /** A divert target as a value. */
  | { op: 'target'; path: string; target?: InkPart }
  /** `pointer` passes a variable to a `ref` parameter. */
  | { op: 'read' | 'pointer'; name: string }
  | { op: 'count'; target?: InkPart }
  | { op: 'assign'; name: string; declares: boolean }
  /** An operator, or one of Ink's own functions. */
  | { op: 'operator'; name: string; operands: number }
  | {
      op: 'divert'
      kind: 'jump' | 'tunnel' | 'function'
      /** The path of the target, or the variable that holds it. */
      name: string
      isVariable: boolean
      isConditional: boolean
      /** For an EXTERNAL, whose target is its fallback. */
      externalOperands?: number
      target?: InkPart
    }
  | {
      op: 'choice'
      target: InkContainer
      hasCondition: boolean
      /** How many strings make up its text: what comes before the brackets, and what is in them. */
      texts: number
      isOnce: boolean
      isFallback: boolean
    }

export type InkPart = InkContainer | (Operation & InkPosition)
export type PartOf<Op extends InkPart['op']> = InkPart & { op: Op }
export type Divert = PartOf<'divert'>
export type ChoicePoint = PartOf<'choice'>

/** The temporary in which compiled Ink keeps the way back from the text that a choice shares with its reply. */
export const CHOICE_RETURN = '$r'

export const isContainer = (part: InkPart | undefined): part is InkContainer => part?.op === 'container'

export const isCall = (part: InkPart | undefined, kind: Divert['kind']): boolean =>
  part?.op === 'divert' && part.kind === kind

export const isOperator = (part: InkPart | undefined, ...names: string[]): boolean =>
  part?.op === 'operator' && names.includes(part.name)

export const isBlank = (text: string): boolean => /^[ \t\n]*$/.test(text)

/** The parameters of a knot, stitch or function, last first, which is the order in which it takes them. */
export function parametersOf(flow: InkPart | undefined): string[] {
  const names: string[] = []
  for (const part of isContainer(flow) ? flow.content : []) {
    if (part.op !== 'assign') break
    names.push(part.name)
  }
  return names
}

/** Undefined if a variable names the function. */
export function argumentCount(call: Divert): number | undefined {
  return call.externalOperands ?? (call.isVariable ? undefined : parametersOf(call.target).length)
}

/** The containers around a part, innermost first. */
export function ancestorsOf(part: InkPart): InkContainer[] {
  const ancestors: InkContainer[] = []
  for (let above = part.parent; above; above = above.parent) ancestors.push(above)
  return ancestors
}

/** Whether this is a sequence or one branch of a condition, whose side parts the compiler names `s0` or `b`. */
export function isBranching(container: InkContainer): boolean {
  if (container.name !== undefined || !container.parent) return false
  const isBranch = ({ name, countsAtStartOnly }: InkContainer): boolean =>
    /^(b|s\d+)$/.test(name ?? '') && !countsAtStartOnly
  return container.named.some(isBranch) && !container.content.some(({ op }) => op === 'choice')
}

/** The code that works out a choice's text and condition. */
export function preludeOf(point: ChoicePoint): InkPart[] {
  if (!point.hasCondition && point.texts === 0) return []
  const siblings = point.parent!.content
  const end = siblings.indexOf(point)
  let [start, open] = [end, 0]
  do {
    const op = siblings[--start]?.op
    open += Number(op === 'end-expression') - Number(op === 'begin-expression')
  } while (open > 0 && start > 0)
  return siblings.slice(start, end)
}
