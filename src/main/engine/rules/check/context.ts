import { Numbering } from '#shared/model/collections'
import { orScript, type Diagnostic } from '../diagnostics'
import type { Routine, RulesExpression, RulesVariable } from '../tree'
import { describeType, listType, resolve, unknownType, type Type } from '../types'
import { Inference } from './inference'

const MOST_DIAGNOSTICS = 20

export type Binding =
  | { kind: 'variable'; variable: RulesVariable; constant: boolean; owner: Routine; readyAt: number }
  | { kind: 'function'; routine: Routine }
  | { kind: 'input'; index: number; type: Type }

export interface BlockScope {
  bindings: Map<string, Binding>
  outer?: BlockScope
}

/** Where in the rules the checker stands. */
export interface CheckContext {
  checker: Checker
  scope: BlockScope
  /** The function, or the top level, that this code is part of. Arrow functions run at once, so they do not count. */
  owner: Routine
  /** What a `return` leaves. */
  routine: Routine
}

/** What one check of some rules has found so far. */
export class Checker extends Inference {
  readonly diagnostics: { at: number; diagnostic: Diagnostic }[] = []
  readonly names = new Numbering<string>()
  readonly series = new Numbering<string>()
  readonly missingNames = new Set<string>()
  /** The functions that have no `return` with a value. */
  readonly withoutResult = new Set<Routine>()

  /** What stands inside a `Math.floor`, which leaves no node of its own. */
  readonly floored = new Set<RulesExpression>()

  /** `rowIds` are those of all tables. */
  constructor(readonly rowIds: ReadonlySet<string>) {
    super()
  }

  /** Enough is wrong that more would not be shown, so costly hints can be spared. */
  get isSwamped(): boolean {
    return this.diagnostics.length >= MOST_DIAGNOSTICS
  }

  report(at: number, ...diagnostic: Diagnostic): RulesExpression {
    if (!this.isSwamped) this.diagnostics.push({ at, diagnostic })
    return errorPlaceholder(at)
  }

  /** `rule` is the hint if the types differ: it says why they must not. */
  expect(found: Pick<RulesExpression, 'type' | 'at'>, expected: Type, rule: string): void {
    if (this.unify(expected, found.type)) return
    const hint = fieldDifference(expected, found.type) ?? rule
    this.report(found.at, 'type-mismatch', describeType(expected), describeType(found.type), hint)
  }

  /** The type of the items of what must be a list. */
  itemOf(list: RulesExpression, rule: string): Type {
    const item = unknownType()
    this.expect(list, listType(item), rule)
    return item
  }

  /** Demands a boolean or an integer. */
  expectCondition({ type, at }: Pick<RulesExpression, 'type' | 'at'>, hint?: string): void {
    this.whenKnown(type, (known) => {
      if (known.kind === 'boolean' || known.kind === 'integer') return
      const example = known.kind === 'list' ? 'list.length > 0' : 'a === b'
      const advice = hint ?? orScript(`Compare it with something, as in ${example}.`)
      this.report(at, 'type-mismatch', 'a boolean or an integer', describeType(known), advice)
    })
  }
}

/** Takes the place of what was refused. It fits anywhere, so that checking goes on and one mistake is reported once. */
export function errorPlaceholder(at: number): RulesExpression {
  return { kind: 'constant', value: 0, operands: [], type: unknownType(), at }
}

/** Records with the same fields are described alike, so the hint must say where they differ. */
function fieldDifference(expected: Type, found: Type): string | undefined {
  const [a, b] = [resolve(expected), resolve(found)]
  if (a.kind !== 'record' || b.kind !== 'record') return undefined
  for (const name of new Set([...a.fields.keys(), ...b.fields.keys()])) {
    const [first, second] = [a, b].map(({ fields }) => {
      const type = fields.get(name)
      return type ? describeType(type) : 'missing'
    })
    if (first !== second)
      return orScript(`The records must match, but "${name}" is ${second!} here and ${first!} elsewhere.`)
  }
  return undefined
}

export function enterScope(context: CheckContext): CheckContext {
  return { ...context, scope: { bindings: new Map(), outer: context.scope } }
}

export function lookUp({ scope }: CheckContext, name: string): Binding | undefined {
  for (let at: BlockScope | undefined = scope; at; at = at.outer) {
    const binding = at.bindings.get(name)
    if (binding) return binding
  }
  return undefined
}

export function visibleNames({ scope }: CheckContext): string[] {
  const scopes = [scope]
  for (const { outer } of scopes) if (outer) scopes.push(outer)
  return scopes.flatMap(({ bindings }) => [...bindings.keys()])
}

export function bind({ checker, scope }: CheckContext, name: string, at: number, binding: Binding): void {
  if (scope.bindings.has(name)) checker.report(at, 'duplicate-name', name)
  scope.bindings.set(name, binding)
}

export function newVariable(name: string): RulesVariable {
  return { name, type: unknownType(), assignments: [], guarded: false }
}
