export type Scalar = number | boolean | string

/** What a parameter, a table cell or an output can hold. Only a script's may be more than a scalar. */
export type Value = Scalar | null | Value[] | { [key: string]: Value }

/** All that rules and simulators know. */
export type ScalarType = 'integer' | 'boolean' | 'name'

/** A script's numbers are all `number`, whole or not. `data` is a list, a record or a mixed column. */
export type InputType = ScalarType | 'number' | 'data'

/** How a script's number is written in its file, which is how it is shown, stepped and saved. */
export interface Notation {
  /** 25% stands for 0.25. */
  percent?: true
  /** The most digits after the point, counted on the plain number: 1.0 has one, and 25% two. Absent for none. */
  places?: number
}

export interface Param extends Notation {
  name: string
  type: InputType
  value: Value
  min?: number
  max?: number
  step?: number
  /** Present for a choice: the only values that it may take. */
  options?: Scalar[]
  /** It is the skill of one of the spec's `players`, and has no entry under `params`. */
  isPlayer?: true
}

export interface Column extends Notation {
  name: string
  /** Further names that a script's rows answer to, such as the header as it is written. They are not among a row's keys. */
  aliases?: string[]
  type: InputType
}

/** Each row holds one cell a column. */
export interface Table {
  name: string
  columns: Column[]
  rows: Value[][]
  /** By column: the rows that have nothing written there, and so hold 0, false or "". Absent if none has. */
  emptyCells?: Record<string, number[]>
}

/** Everything that a play can read. */
export interface Inputs {
  params: Param[]
  tables: Table[]
}

/** `numbers` and `names` are lists, and `record` holds numbers by name. */
export type OutputType = ScalarType | 'number' | 'numbers' | 'names' | 'record'

/** One field of the record that a play returns. */
export interface Output {
  name: string
  type: OutputType
  /** Some play gave null for it, or left it out. */
  optional?: true
}

export function isScalar(value: Value | undefined): value is Scalar {
  return value !== undefined && typeof value !== 'object'
}

export function isNumeric(type: InputType | OutputType): type is 'integer' | 'number' {
  return type === 'integer' || type === 'number'
}
