import type { Comparator } from '#shared/model/comparator'

/** Where something is written. */
export interface Site {
  file: string
  line: number
  column: number
}

export type Literal = number | string | boolean

export type Arithmetic = '+' | '-' | '*' | '/' | '%'
export type BinaryOperator = Arithmetic | Comparator | 'and' | 'or' | 'xor'

/** Yarn's word for an operator, such as `gte`, is kept as its sign. */
export type Formula = { site: Site } & (
  | { kind: 'literal'; value: Literal }
  | { kind: 'variable'; name: string }
  /** A case of an enum, which may be left to be inferred. */
  | { kind: 'case'; enum?: string; name: string }
  | { kind: 'call'; name: string; args: Formula[] }
  | { kind: 'not' | 'negative' | 'brackets'; operand: Formula }
  | { kind: 'binary'; operator: BinaryOperator; left: Formula; right: Formula }
)

export type FormulaOf<Kind extends Formula['kind']> = Extract<Formula, { kind: Kind }>

/** A whole formula, as it stands between braces or after a keyword. */
export interface Code {
  formula: Formula
  written: string
}

/** `<<if test>>`, `<<once>>` or `<<once if test>>`, and the same in a `when:` header. */
export interface Condition {
  isOnce: boolean
  test?: Code
}

/** What the player reads. */
export interface Line {
  site: Site
  /** The texts still have their markup. */
  parts: (string | Code)[]
  condition?: Condition
  tags: string[]
}

/** An option, or a line of a group, with what is indented under it. */
export interface Item {
  line: Line
  body: Statement[]
}

export interface Clause {
  site: Site
  /** An `<<else>>` has none. */
  condition?: Condition
  body: Statement[]
}

export interface EnumCase {
  site: Site
  name: string
  value?: Code
}

export type SimpleStatement = { site: Site } & (
  | { kind: 'line'; line: Line }
  /** `value` has the variable in it if the sign is one such as `+=`. */
  | { kind: 'set'; variable: FormulaOf<'variable'>; value: Formula; sign: string; written: string }
  | { kind: 'declare'; variable: FormulaOf<'variable'>; value: Code; type?: string }
  | { kind: 'call'; call: Code }
  /** One of the game's. */
  | { kind: 'command'; parts: (string | Code)[] }
  | { kind: 'jump' | 'detour'; target: string | Code }
  | { kind: 'return' | 'stop' }
)

export type Statement =
  | SimpleStatement
  | ({ site: Site } & (
      | { kind: 'options' | 'group'; items: Item[] }
      /** Also `<<once>>`, whose first clause says so. */
      | { kind: 'if'; clauses: Clause[] }
      | { kind: 'enum'; name: string; cases: EnumCase[] }
    ))

export type StatementOf<Kind extends Statement['kind']> = Statement & { kind: Kind }

export interface WrittenNode {
  /** Of its title. */
  site: Site
  title: string
  /** All but `title` and `when`. */
  headers: Map<string, string>
  /** A node that has any belongs to a group. `always` is a condition without a test. */
  when: Condition[]
  body: Statement[]
  lastLine: number
}
