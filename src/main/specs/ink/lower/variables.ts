import { entryOf } from '#shared/model/collections'
import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression, Variable } from '../../../engine/story/language/program'
import type { AnalysedInk } from '../analysed-ink'
import { parametersOf, type InkPart, type PartOf } from '../code/parts'
import { valueOf } from '../library/values'
import { findScopes, type InkScope } from './scopes'
import type { Writer } from './writer'

/** Ink's globals and temporaries, as variables of the program. */
export class InkVariables {
  private readonly scopes: readonly InkScope[]
  private readonly globals = new Map<string, Variable>()
  private readonly temporaries = new Map<InkScope, Map<string, Variable>>()
  /**
   * A temporary outlasts a divert, so one that is used undeclared has the value of its namesake in an earlier knot.
   * All knots share one variable for each such name.
   */
  private readonly shared = new Map<string, Variable>()

  constructor(
    private readonly ink: AnalysedInk,
    private readonly out: Writer,
  ) {
    this.scopes = findScopes(ink.program)
    for (const [name, initial] of ink.program.compiled.globals)
      this.globals.set(name, out.declare({ name, initial: constant(valueOf(initial, ink.lists)) }))
    const declareNew = (name: string): Variable =>
      out.declare({ initial: constant(undefined), description: name })
    const scopes = [...new Set(this.scopes)]
    for (const { unsure } of scopes.filter((scope) => !this.isFunction(scope)))
      for (const name of unsure) entryOf(this.shared, name, () => declareNew(name))
    for (const scope of scopes) {
      const declare = (name: string): Variable =>
        (this.isFunction(scope) ? undefined : this.shared.get(name)) ?? declareNew(name)
      this.temporaries.set(scope, new Map(Array.from(scope.names, (name) => [name, declare(name)])))
    }
  }

  scopeAt({ address }: InkPart): InkScope {
    return this.scopes[address]!
  }

  /** The temporaries that Ink's call frame holds at an instruction. */
  frameAt(part: InkPart): Variable[] {
    const scope = this.scopeAt(part)
    const own = this.temporaries.get(scope)!.values()
    return [...new Set([...own, ...(this.isFunction(scope) ? [] : this.shared.values())])]
  }

  /** What has to be cleared for a new frame that starts at `target`. */
  undeclaredAt(target: InkPart): Variable[] {
    const scope = this.scopeAt(target)
    if (!this.isFunction(scope)) return [...this.shared.values()]
    return Array.from(scope.unsure, (name) => this.temporaries.get(scope)!.get(name)!)
  }

  /** The parameters of `target`, each with its argument. */
  bind(target: InkPart, args: readonly Expression[]): [Variable, Expression][] {
    const scope = this.scopeAt(target)
    const pairs = parametersOf(target).map((name, fromLast): [Variable, Expression] => {
      const parameter = this.temporaries.get(scope)!.get(name) ?? this.out.spill()
      return [parameter, args.at(-1 - fromLast) ?? constant(0)]
    })
    return pairs.reverse()
  }

  /** For a divert through a variable, which passes values even to `ref` parameters. */
  boxed(target: InkPart, args: readonly Expression[]): Expression[] {
    const parameters = parametersOf(target)
    return args.map((arg, index) => {
      if (!this.scopeAt(target).references.has(parameters[args.length - 1 - index] ?? '')) return arg
      const variable = this.out.declare()
      this.out.set(variable, arg)
      return { kind: 'refer', variable }
    })
  }

  read(name: string, at: InkPart): Expression {
    const global = this.globals.get(name)
    if (global !== undefined) return read(global)
    if (this.ink.lists.isItem(name)) return constant(this.ink.lists.named([name]))
    const { variable, isReference, isUnsure } = this.temporary(name, at)
    const value: Expression = isReference ? { kind: 'load', reference: read(variable) } : read(variable)
    if (!isUnsure) return value
    const isSet = apply('isSet', read(variable))
    this.out.when(apply('!', isSet), () =>
      this.out.emit({
        op: 'report',
        code: 'ink-runtime-warning',
        severity: 'warning',
        cause: name,
        message: constant(
          `The temporary "${name}" is read before its declaration has run, so it counts as 0.`,
        ),
      }),
    )
    return { kind: 'choose', test: isSet, yes: value, no: constant(0) }
  }

  pointerTo(name: string, at: InkPart): Expression {
    const global = this.globals.get(name)
    if (global !== undefined) return { kind: 'refer', variable: global }
    const { variable, isReference } = this.temporary(name, at)
    return isReference ? read(variable) : { kind: 'refer', variable }
  }

  assign(assignment: PartOf<'assign'>, value: Expression): void {
    const { out } = this
    const { name, declares } = assignment
    const global = this.globals.get(name)
    if (global !== undefined) return out.set(global, apply('replacing', value, read(global)))
    const { variable, isReference, isUnsure } = this.temporary(name, assignment)
    if (declares) return out.set(variable, value)
    if (isUnsure) {
      out.when(apply('!', apply('isSet', read(variable))), () =>
        out.fail(`The temporary "${name}" is set before its declaration has run.`),
      )
    }
    if (!isReference) return out.set(variable, apply('replacing', value, read(variable)))
    const reference = read(variable)
    out.emit({ op: 'store', reference, value: apply('replacing', value, { kind: 'load', reference }) })
  }

  private temporary(
    name: string,
    at: InkPart,
  ): { variable: Variable; isReference: boolean; isUnsure: boolean } {
    const scope = this.scopeAt(at)
    return {
      variable: entryOf(this.temporaries.get(scope)!, name, () => this.out.declare()),
      isReference: scope.references.has(name),
      isUnsure: scope.unsure.has(name) || !scope.names.has(name),
    }
  }

  private isFunction({ container }: InkScope): boolean {
    return this.ink.functions.all.has(container)
  }
}
