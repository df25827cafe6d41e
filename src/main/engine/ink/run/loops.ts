import { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import { Container } from 'inkjs/engine/Container'
import { formatInteger, listOf } from '#shared/model/words'
import type { AnalysedInk } from '../analysed-ink'
import { isBranching, isFunctionCall, parentOf } from '../code/instructions'
import type { InkProgram } from '../code/program'
import { isWrittenName, writtenPathOf } from '../outline/wording'
import { possibleEndlessLoop, type InkFault } from './faults'

/** Play that runs this many instructions without a choice, a draw or an end is watched for a loop. */
const UNWATCHED_STEPS = 8_000
/** Play that never repeats itself, because it counts, is given up after this many. */
const MOST_STEPS = 1_000_000
/** How often in one look play is compared with where the look began. */
const MOST_LAPS = 60
const MOST_NAMES = 6

export interface Stepper {
  readonly steps: number
  /** Of the instruction that ran last. */
  readonly address: number
  /** The addresses of the jumps made since this was last cleared. */
  readonly jumps: Set<number>
  /** True if play stopped before step number `end`, and before running the instruction at `anchor`. */
  stepUntil(end: number, anchor?: number): boolean
  /** All that the running story's future depends on. */
  position(): string
}

interface Loop {
  names: string
  address: number
}

/** Plays on until play stops, unless it never will. Counted in instructions, so that runs repeat. */
export function playOrFindLoop(stepper: Stepper, ink: AnalysedInk): InkFault | undefined {
  const limit = stepper.steps + MOST_STEPS
  if (stepper.stepUntil(stepper.steps + UNWATCHED_STEPS)) return undefined
  // Each look lasts twice as long as the one before, so that one of them holds a whole lap.
  for (let span = UNWATCHED_STEPS; stepper.steps < limit; span *= 2) {
    const [anchor, position, end] = [stepper.address, stepper.position(), stepper.steps + span]
    stepper.jumps.clear()
    for (let lap = 0; lap < MOST_LAPS && stepper.steps < end; lap++) {
      if (stepper.stepUntil(end, anchor)) return undefined
      if (stepper.address === anchor && stepper.position() === position)
        return endless(loopOf(stepper, ink.program))
    }
    if (stepper.stepUntil(end)) return undefined
    const loop = loopOf(stepper, ink.program)
    if (hasNoWayOut(ink, loop.address)) return endless(loop)
  }
  const loop = loopOf(stepper, ink.program)
  const what = `The story goes round ${loop.names} for more than ${formatInteger(MOST_STEPS)} steps without a choice.`
  return possibleEndlessLoop(what, loop.address)
}

function endless({ names, address }: Loop): InkFault {
  const message = `The story can go round ${names} for ever, with no choice and no way out.`
  return { code: 'endless-loop', severity: 'error', message, address }
}

/** Whether nothing that follows can stop play, whatever the conditions say. */
function hasNoWayOut({ program, map }: AnalysedInk, start: number): boolean {
  const seen = new Set([start])
  for (const address of seen) {
    const stops = program.code[address] instanceof ChoicePoint || program.mayLeave(address)
    // A function only ever goes back to its call.
    if (map.flowAt(address) ? stops : address === start) return false
    for (const next of program.successorsOf(address)) seen.add(next)
  }
  return true
}

function loopOf({ jumps, address }: Stepper, program: InkProgram): Loop {
  const named = [...jumps]
    .sort((first, second) => first - second)
    .flatMap((jump) => {
      const target = program.destinationOf(program.code[jump])
      const isPlace =
        target instanceof Container &&
        isWrittenName(target.name) &&
        !isBranching(parentOf(target)) &&
        !isFunctionCall(program.code[jump]) &&
        !program.callsChoiceText(jump)
      return isPlace ? [{ jump, name: `"${writtenPathOf(target)}"` }] : []
    })
  const names = listOf([...new Set(named.map(({ name }) => name))], MOST_NAMES)
  return { names: names || 'here', address: named.at(-1)?.jump ?? address }
}
