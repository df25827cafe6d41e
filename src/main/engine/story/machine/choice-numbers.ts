import { entryOf } from '#shared/model/collections'
import type { OfferedChoice } from '../language/lowered-story'
import { fingerprint, type Value } from '../language/values'
import type { Machine } from './machine'

/** The same for one choice on any machine. */
export function choiceName({ node, choice, occurrence }: Omit<OfferedChoice, 'targets'>): string {
  return `${fingerprint(choice)} ${occurrence} ${node}`
}

/** Tells choices apart as the outline does, fast enough to do so at every question. */
export class ChoiceNumbers {
  /** By number, its `choiceName`. */
  readonly names: string[] = []
  /** By node and by the offer's `choice`, a number for each occurrence. */
  private readonly numbers: Map<Value, number[]>[] = []

  /** For each option of the question that the machine has halted at. */
  at({ halt, offers, node, nodes }: Machine): number[] {
    const found: number[] = []
    if (halt.kind !== 'choice') return found
    const known = (this.numbers[node] ??= new Map())
    for (const option of halt.options) {
      const { choice } = offers[option]!
      const alike = entryOf(known, typeof choice === 'object' ? fingerprint(choice) : choice, () => [])
      let occurrence = 0
      while (occurrence < alike.length && found.includes(alike[occurrence]!)) occurrence++
      alike[occurrence] ??= this.names.push(choiceName({ node: nodes[node]!, choice, occurrence })) - 1
      found.push(alike[occurrence]!)
    }
    return found
  }
}
