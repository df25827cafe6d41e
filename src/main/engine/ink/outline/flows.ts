import type { Container } from 'inkjs/engine/Container'
import { Divert } from 'inkjs/engine/Divert'
import type { InkObject } from 'inkjs/engine/Object'
import { VariableAssignment } from 'inkjs/engine/VariableAssignment'
import { ancestorsOf, Command, commandOf, isFunctionCall, namedPartsOf } from '../code/instructions'
import { DECLARATIONS, type InkProgram } from '../code/program'

/** No knot can have this name. */
export const OPENING = '(opening)'

/** A knot, a stitch, or what comes before the first knot. Functions are none: they are no place in the story. */
export interface InkFlow {
  id: string
  knot: string
  container: Container
  /** Where play comes in. */
  entry: number
}

/** The flow of each instruction, by address. */
export function findFlows(
  program: InkProgram,
  namedFunctions?: ReadonlySet<string>,
): (InkFlow | undefined)[] {
  const root = program.story.mainContentContainer
  const functions = findFunctions(program)
  const flows = new Map<InkObject, InkFlow | undefined>()
  const add = (container: Container, id: string, knot: string): void => {
    flows.set(container, { id, knot, container, entry: program.addressOf(container) })
  }
  add(root, OPENING, OPENING)
  for (const knot of namedPartsOf(root)) {
    const name = knot.name!
    if (name === DECLARATIONS || functions.has(knot) || namedFunctions?.has(name)) {
      flows.set(knot, undefined)
      continue
    }
    const stitches = namedPartsOf(knot)
    for (const stitch of stitches) add(stitch, `${name}.${stitch.name!}`, name)
    const first = stitches.find((stitch) => onlyLeadsTo(program, knot, stitch))
    if (first) flows.set(knot, flows.get(first))
    else add(knot, name, name)
  }
  return program.code.map((instruction) => {
    const owner = [instruction, ...ancestorsOf(instruction)].find((each) => flows.has(each))
    return flows.get(owner!)
  })
}

function findFunctions(program: InkProgram): Set<unknown> {
  return new Set(
    program.code.map((instruction) => {
      if (isFunctionCall(instruction)) return program.destinationOf(instruction)
      return commandOf(instruction) === Command.PopFunction ? ancestorsOf(instruction).at(-2) : undefined
    }),
  )
}

/** A knot with nothing of its own starts at its first stitch, and the two are one place. */
function onlyLeadsTo(program: InkProgram, knot: Container, stitch: Container): boolean {
  const own = knot.content.filter((each) => !(each instanceof VariableAssignment))
  return (
    own.length === 1 && own[0] instanceof Divert && program.targetOf(own[0]) === program.addressOf(stitch)
  )
}
