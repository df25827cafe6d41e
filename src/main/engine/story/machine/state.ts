import type { Value } from '../language/values'
import type { ProseState } from './prose'

/** A call that is running. Frames never change, so offers and states share them. */
export interface CallFrame {
  /** Of the `call`. */
  readonly address: number
  /** For each of the call's `saves`. */
  readonly saved: readonly Value[]
  /** The prose as an inline call found it. */
  readonly gap: string
  readonly wasTrimming: boolean
  readonly depth: number
  readonly caller: CallFrame | undefined
}

export interface Offer {
  /** Of the `offer`. */
  readonly address: number
  readonly tags: readonly string[]
  readonly choice: Value
  /** For each of the offer's `captures`. */
  readonly captured: readonly Value[]
  readonly frame: CallFrame | undefined
}

/** So many equally likely outcomes, or a whole weight for each. */
export type Outcomes = number | readonly number[]

/** Why the machine stands still. */
export type Halt =
  | { kind: 'start' | 'stuck' }
  | { kind: 'ending'; ending: string }
  /** `options` are the indexes of the offers that the player may take. */
  | { kind: 'choice'; options: readonly number[] }
  /** `taken` says how the earlier forks in this instruction went. */
  | { kind: 'chance' | 'guess'; outcomes: Outcomes; taken: readonly number[] }

/** Where a story stands, apart from its variables. */
export interface Position {
  halt: Halt
  address: number
  /** An index into the machine's `nodes`. */
  node: number
  frame: CallFrame | undefined
  offers: readonly Offer[]
  prose: Readonly<ProseState>
}

export interface MachineSnapshot {
  position: Position
  variables: readonly Value[]
}

export const countOf = (outcomes: Outcomes): number =>
  typeof outcomes === 'number' ? outcomes : outcomes.length

export function movesFrom(halt: Halt): number {
  if (halt.kind === 'choice') return halt.options.length
  if ('outcomes' in halt) return countOf(halt.outcomes)
  return halt.kind === 'start' ? 1 : 0
}
