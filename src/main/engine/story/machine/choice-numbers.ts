import { entryOf } from '#shared/model/collections'
import type { OfferedChoice } from '../language/lowered-story'
import { fingerprint, type Value } from '../language/values'
import type { Position } from './state'

type NumberedChoice = Omit<OfferedChoice, 'targets'>

/** The same for one choice on any machine. */
export function choiceName({ node, choice, occurrence }: NumberedChoice): string {
  return `${fingerprint(choice)} ${occurrence} ${node}`
}

/** Tells choices apart as the outline does, fast enough to do so at every question. */
export class ChoiceNumbers {
  /** By number, its `choiceName`. */
  readonly names: string[] = []
  /** By number. */
  readonly choices: NumberedChoice[] = []
  /** By node and by the offer's `choice`, a number for each occurrence. */
  private readonly numbers: Map<Value, number[]>[] = []

  constructor(private readonly nodes: readonly string[]) {}

  /** For each option of the question that play has halted at. */
  at({ halt, offers, node }: Pick<Position, 'halt' | 'offers' | 'node'>): number[] {
    const found: number[] = []
    if (halt.kind !== 'choice') return found
    const known = (this.numbers[node] ??= new Map())
    for (const option of halt.options) {
      const { choice } = offers[option]!
      const alike = entryOf(known, typeof choice === 'object' ? fingerprint(choice) : choice, () => [])
      let occurrence = 0
      while (occurrence < alike.length && found.includes(alike[occurrence]!)) occurrence++
      alike[occurrence] ??= this.add({ node: this.nodes[node]!, choice, occurrence })
      found.push(alike[occurrence]!)
    }
    return found
  }

  private add(choice: NumberedChoice): number {
    this.names.push(choiceName(choice))
    return this.choices.push(choice) - 1
  }
}
