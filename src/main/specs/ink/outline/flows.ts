import type { InkFunctions } from '../code/functions'
import { isBlank, type InkContainer, type InkPart } from '../code/parts'
import { DECLARATIONS, type InkProgram } from '../code/program'

/** No knot can have this name. */
export const OPENING = '(opening)'

/** A knot, a stitch, or what comes before the first knot. Functions are none: they are no place in the story. */
export interface InkFlow {
  id: string
  knot: string
  container: InkContainer
  /** Where play comes in. */
  entry: number
}

/** The flow of each instruction, by address. */
export function findFlows(program: InkProgram, functions: InkFunctions): (InkFlow | undefined)[] {
  const { root } = program.compiled
  const flowOf = (container: InkContainer, id: string, knot: string): InkFlow => ({
    id,
    knot,
    container,
    entry: container.address,
  })
  const flows = new Array<InkFlow | undefined>(program.code.length).fill(flowOf(root, OPENING, OPENING))
  const cover = ({ address, end }: InkContainer, flow: InkFlow | undefined): unknown =>
    flows.fill(flow, address, end)
  const targets = new Set(
    program.code.flatMap((part) => ('target' in part && part.op !== 'count' ? part.target : [])),
  )
  for (const knot of root.named) {
    const name = knot.name!
    if (name === DECLARATIONS || functions.all.has(knot)) {
      cover(knot, undefined)
      continue
    }
    const stitches = knot.named.map((stitch) => flowOf(stitch, `${name}.${stitch.name!}`, name))
    const isOnlyAHeading = !targets.has(knot) && hasNothingToPlay(program, knot)
    const first = stitches.find(({ container }) => isOnlyAHeading || onlyLeadsTo(knot, container))
    cover(knot, first ?? flowOf(knot, name, name))
    for (const stitch of stitches) cover(stitch.container, stitch)
  }
  return flows
}

/** A knot with nothing of its own starts at its first stitch, and the two are one place. */
function onlyLeadsTo(knot: InkContainer, stitch: InkContainer): boolean {
  const [only, ...others] = knot.content.filter(({ op }) => op !== 'assign')
  return others.length === 0 && only?.op === 'divert' && only.target?.address === stitch.address
}

/** Whether all that stands before a knot's stitches is parameters and tags. */
function hasNothingToPlay(program: InkProgram, knot: InkContainer): boolean {
  let isInTag = false
  return program.code.slice(knot.address, knot.named[0]?.address ?? knot.end).every((part: InkPart) => {
    if (part.op === 'begin-tag' || part.op === 'end-tag') isInTag = part.op === 'begin-tag'
    if (part.op === 'text') return isInTag || isBlank(part.text)
    return isInTag || ['end-tag', 'tag', 'assign', 'container'].includes(part.op)
  })
}
