import { entryOf } from '#shared/model/collections'
import { apply, constant, read, type Assembler } from '../../../engine/story/language/assembler'
import type { Expression, Label, Variable } from '../../../engine/story/language/program'
import type { Title } from '../check/nodes'
import { engineNameOf, type NodeMap } from '../node-map'
import type { Formula } from '../syntax/tree'
import { formulasOf, operandsOf, statementsIn } from '../syntax/walk'

export const asksForVisits = (name: string): boolean => name === 'visited' || name === 'visited_count'

/** The nodes whose visits Yarn Spinner counts. To it, all others are never visited. */
export function findTracked(titles: readonly Title[]): Set<string> {
  const nodes = titles.flatMap((title) => title.nodes)
  const tracked = new Set(
    nodes.flatMap(({ body }) => statementsIn(body).flatMap(formulasOf)).flatMap(titlesAskedFor),
  )
  const names = (wanted: string): string[] =>
    nodes.flatMap((node) => {
      if (node.headers.get('tracking') !== wanted) return []
      return [engineNameOf(node) ?? [], wanted === 'always' ? node.title : []].flat()
    })
  for (const name of names('always')) tracked.add(name)
  for (const name of names('never')) tracked.delete(name)
  for (const { name, nodes } of titles)
    if (nodes.every(({ headers }) => headers.get('tracking') === 'never')) tracked.delete(name)
  return tracked
}

/** The compiler looks for them in no header, and in the arguments of no other function. */
function titlesAskedFor(formula: Formula): string[] {
  if (formula.kind !== 'call') return operandsOf(formula).flatMap(titlesAskedFor)
  let title = asksForVisits(formula.name) ? formula.args[0] : undefined
  while (title?.kind === 'binary') title = title.right
  return title?.kind === 'literal' && typeof title.value === 'string' ? [title.value] : []
}

const oneMore = (variable: Variable): Expression => apply('+', read(variable), constant(1))

/** A visit counts when play leaves the node, so not yet during a detour from it. */
export class Visits {
  private readonly counts = new Map<string, Variable>()
  /** How many detours from each node are under way. */
  private readonly pending = new Map<string, Variable>()
  private readonly settling: Label

  constructor(
    private readonly out: Assembler,
    map: NodeMap,
    tracked: ReadonlySet<string>,
  ) {
    this.settling = out.label()
    for (const id of tracked) {
      const title = map.destinations.get(id)?.title
      if (!title) continue
      this.counts.set(id, out.declare({ description: `visits to ${id}`, initial: constant(0) }))
      if (map.has(title, 'detour')) entryOf(this.pending, id, () => out.declare({ initial: constant(0) }))
    }
  }

  countOf(id: string): Expression {
    const count = this.counts.get(id)
    return count === undefined ? constant(0) : read(count)
  }

  /** `ids` has a node, with its group if it has one. */
  leave(ids: readonly string[]): void {
    for (const variable of among(this.counts, ids))
      this.out.emit({ op: 'set', variable, value: oneMore(variable) })
  }

  /** What a detour from these sets, until it comes back. */
  duringDetour(ids: readonly string[]): [Variable, Expression][] {
    return among(this.pending, ids).map((variable) => [variable, oneMore(variable)])
  }

  /** A jump or a stop in a detour also leaves each node that was waiting for it. */
  leaveCallers(): void {
    if (this.pending.size > 0) this.out.emit({ op: 'call', to: this.settling, args: [], saves: [] })
  }

  /** Writes the code that `leaveCallers` shares. */
  finish(): void {
    const { out } = this
    out.mark(this.settling)
    for (const [id, pending] of this.pending) {
      const variable = this.counts.get(id)!
      out.emit(
        { op: 'set', variable, value: apply('+', read(variable), read(pending)) },
        { op: 'reset', variables: [pending] },
      )
    }
    out.emit({ op: 'return' })
  }
}

function among(variables: ReadonlyMap<string, Variable>, ids: readonly string[]): Variable[] {
  return ids.flatMap((id) => variables.get(id) ?? [])
}
