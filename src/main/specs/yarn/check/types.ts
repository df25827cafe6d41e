import { entryOf } from '#shared/model/collections'
import { suggestName } from '#shared/model/nearest-name'
import { own } from '#shared/model/records'
import { count } from '#shared/model/words'
import type { ProblemList } from '../../validation/problem-list'
import type { Formula, FormulaOf, Site, StatementOf } from '../syntax/tree'
import { rawTypeOf, typeOfLiteral, type Enum, type Primitive, type YarnType } from './enums'
import { compileError } from './errors'

/** What each of Yarn Spinner's own functions gives, and then what it takes. */
export const SIGNATURES: Readonly<Record<string, [Primitive, ...(Primitive | 'any')[]]>> = {
  visited: ['bool', 'string'],
  visited_count: ['number', 'string'],
  has_any_content: ['bool', 'string'],
  random: ['number'],
  random_range: ['number', 'number', 'number'],
  random_range_float: ['number', 'number', 'number'],
  dice: ['number', 'number'],
  min: ['number', 'number', 'number'],
  max: ['number', 'number', 'number'],
  round: ['number', 'number'],
  round_places: ['number', 'number', 'number'],
  floor: ['number', 'number'],
  ceil: ['number', 'number'],
  inc: ['number', 'number'],
  dec: ['number', 'number'],
  decimal: ['number', 'number'],
  int: ['number', 'number'],
  string: ['string', 'any'],
  number: ['number', 'any'],
  bool: ['bool', 'any'],
  format_invariant: ['string', 'number'],
  format: ['string', 'string', 'any'],
}

const NOUNS: Record<Primitive, string> = { number: 'a number', string: 'a text', bool: 'true or false' }

export const describeType = (type: YarnType): string =>
  typeof type === 'string' ? NOUNS[type] : `a case of ${type.name}`

/** Things that must have one type share a slot. */
class Slot {
  private merged: Slot | undefined

  /** `isGames` if it holds what a function of the game gives or takes, whose type only the game knows. */
  constructor(
    public type?: YarnType,
    public isGames = false,
  ) {}

  get root(): Slot {
    let root = this.merged ?? this
    while (root.merged) root = root.merged
    if (root !== this) this.merged = root
    return root
  }

  /** False if the two have different types. */
  merge(slot: Slot): boolean {
    const [own, other] = [this.root, slot.root]
    const isGames = own.isGames || other.isGames
    if (own.type && other.type)
      return isGames ? rawTypeOf(own.type) === rawTypeOf(other.type) : own.type === other.type
    if (own !== other) [own.merged, other.type, other.isGames] = [other, other.type ?? own.type, isGames]
    return true
  }
}

interface Conversion {
  from: Slot
  to: Slot
  site: Site
  /** What takes the value. */
  taker: string
}

/** Infers the types of variables, enum cases and the game's functions from how they are used. */
export class Types {
  /** By the name of a variable, which has its "$", or of a function. */
  private readonly slots = new Map<string, Slot>()
  private readonly conversions: Conversion[] = []
  private readonly sums: [Slot, Site][] = []
  private readonly cases = new Map<FormulaOf<'case'>, Slot>()
  private readonly passed: Slot[] = []

  constructor(
    private readonly enums: ReadonlyMap<string, Enum>,
    private readonly problems: ProblemList,
  ) {}

  /** Of a variable, or of what a function of the game gives. Ask once all is `solve`d. */
  typeOf(name: string): YarnType | undefined {
    return this.slots.get(name)?.root.type
  }

  /** Whether a function of the game would settle its type. */
  isUpToGame(name: string): boolean {
    return this.slotOf(name).root.isGames
  }

  enumOf(formula: FormulaOf<'case'>): Enum {
    return this.cases.get(formula)!.root.type as Enum
  }

  declare({ variable, value, type, site }: StatementOf<'declare'>): void {
    const slot = this.infer(value.formula)
    const primitive = Object.keys(NOUNS).find((each) => each === type?.toLowerCase()) as Primitive | undefined
    const named = this.enums.get(type ?? '') ?? primitive
    if (named) this.demand(slot, named, site, variable.name)
    else if (type !== undefined)
      this.refuse(
        site,
        `There is no type "${type}".`,
        suggestName(type, [...Object.keys(NOUNS), ...this.enums.keys()]),
      )
    const used = this.slotOf(variable.name)
    if (!slot.merge(used))
      this.refuse(site, `${variable.name} is declared as ${nounOf(slot)}, but used as ${nounOf(used)}.`)
  }

  assign({ variable, value, site }: StatementOf<'set'>): void {
    this.conversions.push({
      from: this.infer(value),
      to: this.slotOf(variable.name),
      site,
      taker: variable.name,
    })
  }

  test(formula: Formula): void {
    this.demand(this.infer(formula), 'bool', formula.site, 'A condition')
  }

  /** An enum passes for its raw type. */
  pass(formula: Formula, type: Primitive, taker: string): void {
    this.conversions.push({ from: this.infer(formula), to: new Slot(type), site: formula.site, taker })
  }

  use(formula: Formula): void {
    this.infer(formula)
  }

  solve(): void {
    const [known, open] = [true, false].map((isKnown) =>
      this.conversions.filter(({ from }) => Boolean(from.root.type) === isKnown),
    )
    for (const conversion of [...known!, ...open!]) this.convert(conversion)
    for (const slot of this.passed) slot.root.isGames = true
    for (const [formula, slot] of this.cases) this.resolve(formula, slot.root)
    for (const [{ root }, site] of this.sums) {
      if (root.type && root.type !== 'number' && root.type !== 'string')
        this.refuse(site, `"+" needs numbers or texts, but this is ${nounOf(root)}.`)
    }
  }

  private slotOf(name: string): Slot {
    return entryOf(this.slots, name, () => new Slot(undefined, name[0] !== '$'))
  }

  private infer(formula: Formula): Slot {
    switch (formula.kind) {
      case 'literal':
        return new Slot(typeOfLiteral(formula.value))
      case 'variable':
        return this.slotOf(formula.name)
      case 'case':
        return entryOf(this.cases, formula, () => new Slot(this.soleEnumOf(formula)))
      case 'brackets':
        return this.infer(formula.operand)
      case 'not':
        return this.operate([formula.operand], 'bool', 'not')
      case 'negative':
        return this.operate([formula.operand], 'number', '-')
      case 'call':
        return this.call(formula)
      case 'binary':
        return this.binary(formula)
    }
  }

  private operate(operands: readonly Formula[], type: Primitive, sign: string, gives = type): Slot {
    for (const operand of operands) this.demand(this.infer(operand), type, operand.site, `"${sign}"`)
    return new Slot(gives)
  }

  private binary({ operator, left, right, site }: FormulaOf<'binary'>): Slot {
    if (['and', 'or', 'xor'].includes(operator)) return this.operate([left, right], 'bool', operator)
    if (['-', '*', '/', '%'].includes(operator)) return this.operate([left, right], 'number', operator)
    if (['<', '<=', '>', '>='].includes(operator))
      return this.operate([left, right], 'number', operator, 'bool')
    const [first, second] = [this.infer(left), this.infer(right)]
    if (!first.merge(second)) {
      const hint = operator === '+' ? 'To join something to a text, write string(…) around it.' : undefined
      this.refuse(
        site,
        `"${operator}" has ${nounOf(first)} on one side, and ${nounOf(second)} on the other.`,
        hint,
      )
    }
    if (operator !== '+') return new Slot('bool')
    this.sums.push([first, site])
    return first
  }

  private call({ name, args, site }: FormulaOf<'call'>): Slot {
    const signature = own(SIGNATURES, name)
    if (!signature) {
      for (const arg of args) this.passed.push(this.infer(arg))
      return this.slotOf(name)
    }
    const [gives, ...takes] = signature
    if (args.length !== takes.length)
      this.refuse(site, `${name}() takes ${count(takes.length, 'value')}, not ${args.length}.`)
    args.forEach((arg, index) => {
      const type = takes[index] ?? 'any'
      if (type === 'any') this.use(arg)
      else this.pass(arg, type, `${name}()`)
    })
    return new Slot(gives)
  }

  private demand(slot: Slot, type: YarnType, site: Site, taker: string): void {
    this.match({ from: slot, to: new Slot(type), site, taker })
  }

  private convert(conversion: Conversion): void {
    const { type } = conversion.from.root
    if (!type || rawTypeOf(type) !== conversion.to.root.type) this.match(conversion)
  }

  private match({ from, to, site, taker }: Conversion): void {
    if (!from.merge(to)) this.refuse(site, `${taker} needs ${nounOf(to)}, but this is ${nounOf(from)}.`)
  }

  private enumsWith({ enum: named, name }: FormulaOf<'case'>): Enum[] {
    const candidates = named === undefined ? [...this.enums.values()] : [this.enums.get(named)]
    return candidates.filter((each): each is Enum => each?.cases.has(name) === true)
  }

  private soleEnumOf(formula: FormulaOf<'case'>): Enum | undefined {
    const [first, second] = this.enumsWith(formula)
    return second ? undefined : first
  }

  private resolve(formula: FormulaOf<'case'>, { type }: Slot): void {
    const { enum: named, name, site } = formula
    const fitting = this.enumsWith(formula)
    if (fitting.includes(type as Enum)) return
    const meant = named === undefined ? (typeof type === 'object' ? type : undefined) : this.enums.get(named)
    if (meant)
      this.refuse(site, `${meant.name} has no case "${name}".`, suggestName(name, meant.cases.keys()))
    else if (named !== undefined)
      this.refuse(site, `There is no enum "${named}".`, suggestName(named, this.enums.keys()))
    else if (fitting.length === 0) this.refuse(site, `No enum has a case "${name}".`)
    else
      this.refuse(
        site,
        `Several enums have a case "${name}".`,
        `Say which, as in ${fitting[0]!.name}.${name}.`,
      )
  }

  private refuse(site: Site, message: string, hint?: string): void {
    this.problems.add(compileError(site, message, hint))
  }
}

const nounOf = ({ root }: Slot): string => describeType(root.type!)
