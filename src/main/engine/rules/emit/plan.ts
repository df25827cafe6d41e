import { entryOf } from '#shared/model/collections'
import { callsIn, children, descendants, isRandom, nodesOf, reachableFrom } from '../tree'
import type { Node, Routine, RulesProgram, RulesVariable } from '../tree'

const TINY_FUNCTION_NODES = 30
const LARGEST_INLINED_NODES = 600
/** How many nodes the copies of one function may add. */
const INLINING_BUDGET = 1200

/** What is decided about the whole program before any code is written. */
export class Plan {
  readonly inlined: Set<Routine>
  /** The top-level variables that a real function uses. They become numbered globals, and all others locals. */
  readonly shared: Map<RulesVariable, number>
  readonly streamPerName: boolean
  private readonly inert = new Map<Node, boolean>()

  constructor(program: RulesProgram) {
    const { main, functions } = program
    const nodes = nodesOf(program)
    this.inlined = chooseInlined(functions, nodes)
    this.streamPerName = nodes.some(
      (node) => node.kind === 'builtin' && isRandom(node.name) && node.operands.at(-1)!.kind !== 'constant',
    )
    const outOfLine = reachableFrom(functions.filter((routine) => !this.inlined.has(routine)))
    const used = new Set(
      [...outOfLine]
        .flatMap(({ body }) => descendants(body))
        .flatMap((node) => (node.kind === 'variable' ? [node.variable] : [])),
    )
    const topLevel = main.body.kind === 'block' ? main.body.variables : []
    this.shared = new Map(topLevel.filter((each) => used.has(each)).map((variable, at) => [variable, at]))
  }

  /** Whether a node surely changes nothing and runs no loop, so that values computed before it stay good. */
  isInert(node: Node): boolean {
    return entryOf(
      this.inert,
      node,
      () => isInertItself(node) && children(node).every((child) => !child || this.isInert(child)),
    )
  }
}

function isInertItself(node: Node): boolean {
  if (node.kind === 'builtin')
    return ['min', 'max', 'abs', 'clamp', 'rand', 'chance', 'roll'].includes(node.name)
  return !['assignment', 'call', 'iteration', 'loop', 'for-of'].includes(node.kind)
}

/** Decides on callees before their callers. A function that leads to recursion is never reached. */
function chooseInlined(functions: Routine[], everyNode: Node[]): Set<Routine> {
  const facts = new Map(
    functions.map((routine) => {
      const fact = {
        size: descendants(routine.body).length,
        undecided: 0,
        calls: 0,
        callers: [] as Routine[],
      }
      return [routine, fact]
    }),
  )
  for (const node of everyNode) if (node.kind === 'call') facts.get(node.callee)!.calls++
  for (const [caller, fact] of facts) {
    for (const { callee } of callsIn(caller.body)) {
      facts.get(callee)!.callers.push(caller)
      fact.undecided++
    }
  }

  const inlined = new Set<Routine>()
  const ready = functions.filter((routine) => facts.get(routine)!.undecided === 0)
  for (const routine of ready) {
    const { size, calls, callers } = facts.get(routine)!
    const isAffordable = size <= LARGEST_INLINED_NODES && size * (calls - 1) <= INLINING_BUDGET
    if (size <= TINY_FUNCTION_NODES || isAffordable) inlined.add(routine)
    for (const caller of callers) {
      const fact = facts.get(caller)!
      if (inlined.has(routine)) fact.size += size
      if (--fact.undecided === 0) ready.push(caller)
    }
  }
  return inlined
}
