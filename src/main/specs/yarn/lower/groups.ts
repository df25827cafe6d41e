import { apply, constant, read } from '../../../engine/story/language/assembler'
import type { Expression } from '../../../engine/story/language/program'
import { conditionText } from '../check/nodes'
import { ONLY_ONCE } from '../library/saliency'
import type { Condition, Site } from '../syntax/tree'
import { partsOf, testsOf } from '../syntax/walk'
import type { Lowering } from './lowering'

/** A line of a line group, or a node of a node group. */
export interface Member {
  site: Site
  conditions: readonly Condition[]
  /** Writes what it plays. */
  play(): void
}

/** Plays the most salient member, if any is available, and goes on. */
export function lowerGroup(lowering: Lowering, members: readonly Member[]): void {
  const { out, formulas } = lowering
  const { place } = out
  const tests = members.map((member) => availabilityOf(lowering, member))
  const views = out.declare({
    initial: constant(
      members.map(({ conditions }) => (conditions.some(({ isOnce }) => isOnce) ? ONLY_ONCE : 0)),
    ),
  })
  const complexities = constant(members.map(({ conditions }) => complexityOf(conditions)))
  out.place = place
  const args = [read(views), complexities, ...tests.map((test) => test ?? constant(true))]
  const picked = formulas.keep({ kind: 'call', name: 'pick', args })
  out.emit({ op: 'set', variable: views, value: apply('countView', read(views), picked) })

  const end = out.label()
  // The pick has seen to the conditions already. To test them again, and first, lets a proof say why a member never plays.
  const order = [...members.entries()].sort(([a], [b]) => Number(!tests[a]) - Number(!tests[b]))
  for (const [index, member] of order) {
    const [test, otherwise] = [tests[index], out.label()]
    lowering.at(member.site)
    if (test)
      out.emit({ op: 'branch', test, otherwise, written: member.conditions.map(conditionText).join(', ') })
    // With one that is always available, some member plays.
    if (test || index !== order.at(-1)![0])
      out.emit({ op: 'branch', test: apply('==', picked, constant(index)), otherwise })
    formulas.markPlayed(member.conditions)
    member.play()
    out.emit({ op: 'jump', to: end })
    out.mark(otherwise)
  }
  out.mark(end)
}

/** What it gives is known, and the same each time that it is read. */
function availabilityOf(lowering: Lowering, { site, conditions }: Member): Expression | undefined {
  const { out, formulas } = lowering
  lowering.at(site)
  const test = formulas.testOf(conditions)
  if (!test || !(formulas.calls(test, 'usesPlay') || formulas.mayBeUnknown(testsOf(conditions)))) return test
  const variable = out.declare()
  out.emit({ op: 'set', variable, value: constant(false) })
  out.when(test, () => out.emit({ op: 'set', variable, value: constant(true) }))
  return read(variable)
}

/** One for each `once`, each test, and each `and`, `or` and `xor`. */
function complexityOf(conditions: readonly Condition[]): number {
  const tests = testsOf(conditions)
  const joins = partsOf(tests).filter(
    (part) => part.kind === 'binary' && ['and', 'or', 'xor'].includes(part.operator),
  )
  return conditions.filter(({ isOnce }) => isOnce).length + tests.length + joins.length
}
