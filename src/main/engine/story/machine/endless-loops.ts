import type { Finding } from '#shared/model/finding'
import { formatInteger, listOf } from '#shared/model/words'
import type { Machine } from './machine'
import { movesFrom } from './state'

/** What stopped play, and the instruction to blame. */
export type PlayFault = Pick<Finding, 'code' | 'severity' | 'message' | 'cause'> & { address: number }

const FIRST_LOOK = 8_000
/** Play that never repeats itself, because it counts, is given up after this many instructions. */
const MOST_STEPS = 1_000_000
/** How often in one look play is compared with where the look began. */
const MOST_LAPS = 60
const MOST_STATES_IN_LOOP = 100
const WORK_A_WATCHED_STEP = 8
const MOST_NAMES = 6

export function possibleEndlessLoop(what: string, address: number): PlayFault {
  const message = `${what} It may be an endless loop, and Playgauge follows it no further.`
  return { code: 'possibly-endless-loop', severity: 'warning', message, address }
}

/** Plays on until play halts, unless it never will. Counted in instructions, so that runs repeat. */
export function findEndlessLoop(machine: Machine): PlayFault | undefined {
  const { decisions } = machine
  const keyOf = (): string => {
    machine.halt = { kind: 'start' }
    // A lap that rolled dice proves nothing, even if it came back to the same state.
    return `${machine.decisions} ${machine.codec.keyOf()}`
  }
  // Each look lasts twice as long as the one before, so that one of them holds a whole lap.
  for (let span = FIRST_LOOK; ; span *= 2) {
    const [anchor, key] = [machine.address, keyOf()]
    const passed = new Set<number>()
    for (let [step, laps] = [0, 0]; step < span; step++) {
      passed.add(machine.address)
      if (machine.run(1)) return undefined
      if (machine.address === anchor && laps++ < MOST_LAPS && keyOf() === key)
        return endless(loopOf(machine, passed))
    }
    machine.work += span * WORK_A_WATCHED_STEP
    const loop = loopOf(machine, passed)
    if (machine.analysed.control.hasNoWayOut(loop.address)) return endless(loop)
    if (machine.decisions > decisions && isTrapped(machine)) return endless(loop)
    // The looks so far come to about twice the last.
    if (2 * span < MOST_STEPS) continue
    const what = `The story goes round ${loop.names} for more than ${formatInteger(MOST_STEPS)} steps without a choice.`
    return possibleEndlessLoop(what, loop.address)
  }
}

/** Whether every way that the dice can fall leads only to more dice. */
function isTrapped(machine: Machine): boolean {
  machine.halt = { kind: 'start' }
  return machine.onTrial(() => {
    const states = new Map([[machine.codec.keyOf(), machine.save()]])
    for (const snapshot of states.values()) {
      for (let way = 0; way < movesFrom(snapshot.position.halt); way++) {
        machine.restore(snapshot)
        machine.move(way)
        if (machine.halt.kind !== 'chance' || states.size > MOST_STATES_IN_LOOP) return false
        const key = machine.codec.keyOf()
        if (!states.has(key)) states.set(key, machine.save())
      }
    }
    return true
  })
}

interface Loop {
  names: string
  address: number
}

function endless({ names, address }: Loop): PlayFault {
  const message = `The story can go round ${names} for ever, with no choice and no way out.`
  return { code: 'endless-loop', severity: 'error', message, cause: names, address }
}

/** By the writer's names for the jumps in it, or else by its nodes. */
function loopOf({ analysed, address }: Machine, passed: ReadonlySet<number>): Loop {
  const instructions = [...passed]
    .sort((a, b) => a - b)
    .map((at) => ({ at, each: analysed.program.code[at]! }))
  const jumps = instructions.flatMap(({ at, each }) =>
    each.op === 'jump' && each.name ? [{ at, name: each.name }] : [],
  )
  const nodes = instructions.flatMap(({ at, each }) => (each.op === 'enter' ? [{ at, name: each.node }] : []))
  const named = jumps.length > 0 ? jumps : nodes
  const names = listOf([...new Set(named.map(({ name }) => `"${name}"`))], MOST_NAMES)
  return { names: names || 'here', address: named.at(-1)?.at ?? address }
}
