import { entryOf } from '#shared/model/collections'
import { MATH, names } from './name-tables'
import type { Demand } from './tree/engine-errors'
import type { FunctionName } from './tree/functions'
import {
  isMadeUp,
  isTemporary,
  isVisits,
  OWN_VISITS,
  PAGE,
  textOf,
  TURNS,
  variable,
  type TwineBlock,
  type TwineExpression,
  type TwineProgram,
  type TwineStatement,
} from './tree/language'
import { ANY_TYPE, TYPE, typeOf, type Types } from './tree/types'
import { blocksOf, expressionsOf, partsOf, readsOf, statementsIn } from './tree/walk'

const RESULTS: [Types, Set<string>][] = [
  [
    TYPE.number,
    new Set([...MATH, ...names('- * / % number parseInt sum clamp count length indexOf random randomBelow')]),
  ],
  [TYPE.boolean, names('< <= > >= == === is not hasKey contains includes containsAll containsAny happens')],
  [TYPE.string, names('type text string lower upper upperFirst lowerFirst trim join')],
  [
    TYPE.list,
    names('list range keys values split concat append appendNew prepend remove removeAt reverse shuffle'),
  ],
  [TYPE.map, names('map withoutKey')],
  [TYPE.set, names('set')],
]

/**
 * What a first lowering tells of a whole story. With it, the second leaves out the checks that cannot fail, each of
 * which would make the search follow a variable that may otherwise not matter.
 */
export class TwineSurvey {
  private readonly types = new Map<string, Types>()
  private readonly read = new Set<string>()
  /** The passages and widgets that are shown inside others. */
  private readonly parts = new Set<string>()
  private readonly regions = new Set<string>()
  private readonly repeatedRegions = new Set<string>()
  private readonly shownRegions = new Set<string>()
  readonly statements: TwineStatement[] = []

  /** Without a program, anything is taken to be possible. */
  constructor(private readonly program?: TwineProgram) {
    if (!program) return
    const { passages, widgets, snippets, startup, header, footer } = program
    const bodies = [...passages.values()].map(({ body }) => body)
    this.statements = statementsIn([
      startup,
      header,
      footer,
      ...bodies,
      ...widgets.values(),
      ...snippets.values(),
    ])
    for (const statement of this.statements) {
      for (const name of readsOf(expressionsOf(statement))) this.read.add(name)
      if (statement.kind === 'include') this.parts.add(textOf(statement.name) ?? '')
      if (statement.kind === 'revise' && statement.how === 'show') this.shownRegions.add(statement.region)
    }
    for (const block of [
      ...bodies,
      ...widgets.values(),
      ...snippets.values(),
      ...this.statements.flatMap(blocksOf),
    ]) {
      const here = new Set<string>()
      for (const { name } of block.filter((each) => each.kind === 'region')) {
        if (here.has(name)) this.repeatedRegions.add(name)
        here.add(name)
        this.regions.add(name)
      }
    }
    this.inferTypes(program)
    // The two lowerings number their own variables differently.
    for (const name of this.types.keys()) if (isMadeUp(name)) this.types.delete(name)
  }

  reads(name: string): boolean {
    return this.read.has(name)
  }

  /** Whether the passage may be on a page together with another. */
  isPart(passage: string): boolean {
    return this.parts.has(passage) || this.parts.has('')
  }

  lacks(region: string): boolean {
    return this.program !== undefined && !this.program.parseMarkup && !this.regions.has(region)
  }

  /** Whether one page has several regions of this name. */
  repeats(region: string): boolean {
    return this.repeatedRegions.has(region)
  }

  shows(region: string): boolean {
    return this.shownRegions.has(region)
  }

  /** A variable that the lowering has made to hold a value of these types. */
  temporary(name: string, types: Types): TwineExpression {
    this.types.set(name, types)
    return variable(name)
  }

  typesOf(expression: TwineExpression): Types {
    switch (expression.kind) {
      case 'value':
        return typeOf(expression.value)
      case 'variable':
        return this.typesIn(expression.name)
      case 'call':
        return this.resultOf(expression.name, expression.args)
      case 'spread':
        return ANY_TYPE
      case 'choose':
        return this.typesOf(expression.yes) | this.typesOf(expression.no)
      case 'and':
      case 'or':
        return this.typesOf(expression.left) | this.typesOf(expression.right)
      case 'assign':
        return this.typesOf(expression.value)
      case 'sequence':
        return expression.steps.length > 0 ? this.typesOf(expression.steps.at(-1)!) : TYPE.nothing
    }
  }

  private typesIn(name: string): Types {
    if (name === TURNS || isVisits(name) || name.startsWith(OWN_VISITS)) return TYPE.number
    if (Object.values<string>(PAGE).includes(name)) return name === PAGE.tags ? TYPE.list : TYPE.string
    // What the story never sets, a script or the game around it may.
    return this.types.get(name) ?? ANY_TYPE
  }

  private resultOf(name: FunctionName, args: TwineExpression[]): Types {
    const ofAll = (some: TwineExpression[]): Types =>
      some.reduce((types, each) => types | this.typesOf(each), 0)
    const [first, second] = args
    switch (name) {
      case 'fail':
        return 0
      case 'expect':
        return this.typesOf(first!) & (second?.kind === 'value' ? (second.value as Demand)[0] : ANY_TYPE)
      case 'clone':
      case 'unlessShared':
      case 'divisor':
      case 'soughtIn':
        return this.typesOf(first!)
      case 'either':
        return ofAll(args)
      case 'plus':
      case 'minus':
      case 'combine':
      case 'takeAway':
        return this.typesOf(first!) & this.typesOf(second!)
      case '+': {
        const types = ofAll(args)
        return types === TYPE.number || types === TYPE.string ? types : TYPE.number | TYPE.string
      }
      default:
        return RESULTS.find(([, functions]) => functions.has(name))?.[0] ?? ANY_TYPE
    }
  }

  private inferTypes(program: TwineProgram): void {
    const setFirst = setBeforeUse(program)
    const assignments = this.statements
      .flatMap(expressionsOf)
      .flatMap(partsOf)
      .filter((part) => part.kind === 'assign')
      .filter(({ path }) => path.length === 0)
    const readers = new Map<string, typeof assignments>()
    for (const assignment of assignments) {
      const { name, value } = assignment
      this.types.set(name, isTemporary(name) || setFirst.has(name) ? 0 : typeOf(program.unset))
      for (const read of readsOf([value])) entryOf(readers, read, () => []).push(assignment)
    }
    for (const each of this.statements)
      if (each.kind === 'input' && each.options) this.types.set(each.name, ANY_TYPE)
    const pending = new Set(assignments)
    for (const assignment of pending) {
      pending.delete(assignment)
      const before = this.types.get(assignment.name)!
      const after = before | this.typesOf(assignment.value)
      this.types.set(assignment.name, after)
      if (after !== before) for (const reader of readers.get(assignment.name) ?? []) pending.add(reader)
    }
  }
}

/** The variables that the first page is sure to set before anything reads them. */
function setBeforeUse({ passages, startup, header, start }: TwineProgram): Set<string> {
  const [set, read, entered] = [new Set<string>(), new Set<string>(), new Set<TwineBlock>()]
  const atOnce = (statement: TwineStatement): TwineBlock[] =>
    statement.kind === 'link' ? [] : blocksOf(statement)
  const note = (effect: TwineExpression): void => {
    if (effect.kind === 'sequence') return effect.steps.forEach(note)
    for (const name of readsOf([effect])) read.add(name)
    if (effect.kind === 'assign' && !read.has(effect.name)) set.add(effect.name)
  }
  const pending = [...startup, ...header, ...passages.get(start)!.body].reverse()
  for (let statement = pending.pop(); statement; statement = pending.pop()) {
    const included =
      statement.kind === 'include' ? passages.get(textOf(statement.name) ?? '')?.body : undefined
    const inner = statement.kind === 'aside' || statement.kind === 'region' ? statement.body : included
    if (statement.kind === 'do') note(statement.effect)
    else if (inner && !entered.has(inner)) {
      entered.add(inner)
      for (const each of inner.toReversed()) pending.push(each)
    } else {
      const all = statementsIn([[statement]], atOnce)
      if (all.some(({ kind }) => kind === 'goto' || kind === 'include')) break
      for (const name of readsOf(all.flatMap(expressionsOf))) read.add(name)
    }
  }
  return set
}
