import type { Route } from '#shared/model/kinds/story/lines'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import { Machine, type MachineOptions } from './machine'
import { countOf, type Outcomes } from './state'

/** A playthrough so far. It only ever grows, so a part of it can be named by its length. */
export interface Trace {
  /** Its `Route`. */
  ways: number[]
  /** For each way, the address of the offer that was taken or of the instruction that forked. */
  addresses: number[]
  /** How many ways came before its first guess. */
  sureLength: number
}

/** The beginning of a playthrough that led to something. */
export interface Way {
  trace: Trace
  length: number
}

export const isGuessed = ({ trace, length }: Way): boolean => length > trace.sureLength

/** A way without guesses wins, and then the shorter. */
export function isBetter(way: Way, known: Way | undefined): boolean {
  if (!known) return true
  return isGuessed(way) === isGuessed(known) ? way.length < known.length : isGuessed(known)
}

/** Gives the way to take at a fork with so many, which is at this address. */
export type PickWay = (ways: number, address: number, outcomes: Outcomes) => number

/** Plays a story with nothing forgotten or skipped, and keeps the route. */
export class RoutePlayer {
  readonly machine: Machine
  trace: Trace = { ways: [], addresses: [], sureLength: Infinity }
  /** How many of its ways are choices. */
  choices = 0
  pickAtFork: PickWay = () => 0

  constructor(analysed: AnalysedProgram, watch?: MachineOptions['watch']) {
    this.machine = new Machine(analysed, {
      isSliced: false,
      watch,
      decide: (kind, outcomes) => {
        const { address } = this.machine
        const way = this.pickAtFork(countOf(outcomes), address, outcomes)
        if (kind === 'guess' || (kind === 'aside' && way > 0))
          this.trace.sureLength = Math.min(this.trace.sureLength, this.trace.ways.length)
        return this.note(way, address)
      },
    })
  }

  get way(): Way {
    return { trace: this.trace, length: this.trace.ways.length }
  }

  /** Goes back to before the first move. */
  restart(): void {
    this.trace = { ways: [], addresses: [], sureLength: Infinity }
    this.choices = 0
    this.machine.restore(this.machine.start)
  }

  /** Gives a function that comes back to here, on a trace of its own each time. */
  bookmark(): () => void {
    const [snapshot, { trace, length }, { choices }] = [this.machine.save(), this.way, this]
    const sureLength = trace.sureLength < length ? trace.sureLength : Infinity
    return () => {
      this.machine.restore(snapshot)
      this.trace = {
        ways: trace.ways.slice(0, length),
        addresses: trace.addresses.slice(0, length),
        sureLength,
      }
      this.choices = choices
    }
  }

  /** Takes a choice, or makes the first move, and plays on to the next choice or to where play stops. */
  move(way: number): void {
    const { machine } = this
    const { halt } = machine
    if (halt.kind === 'choice') {
      this.note(way, machine.offers[halt.options[way]!]!.address)
      this.choices++
    }
    machine.move(way)
  }

  /**
   * Plays a route from the start, and calls back after each move. Dice past its end fall the first way, as do those at
   * addresses that it does not `cover`. False if play did not allow the route.
   */
  play(route: Route, afterMove?: () => void, covers: (address: number) => boolean = () => true): boolean {
    const { machine } = this
    let [used, fits] = [0, true]
    const next = (ways: number): number => {
      const way = route[used++] ?? 0
      fits &&= way < ways
      return fits ? way : 0
    }
    this.pickAtFork = (ways, address) => (covers(address) ? next(ways) : 0)
    this.restart()
    for (let way = 0; ; way = next(machine.halt.options.length)) {
      this.move(way)
      afterMove?.()
      if (used >= route.length || machine.halt.kind !== 'choice') return used >= route.length && fits
    }
  }

  private note(way: number, address: number): number {
    this.trace.ways.push(way)
    this.trace.addresses.push(address)
    return way
  }
}
