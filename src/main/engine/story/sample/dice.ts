import type { Outcomes } from '../machine/state'

const MULTIPLIER = 48_271
const MODULUS = 2_147_483_647

/** The sample's random numbers: x becomes x × 48271 mod 2^31 − 1 at each draw. */
export class SampleDice {
  constructor(private x: number) {}

  /** Starts afresh for one of a sample's playthroughs, so that it does not depend on those before it. */
  startPlaythrough(seed: number, index: number): void {
    let mixed = Math.imul(seed ^ (seed >>> 16), 0x9e3779b1) + index
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b)
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
    this.x = 1 + (((mixed ^ (mixed >>> 16)) >>> 0) % (MODULUS - 1))
  }

  below(bound: number): number {
    return this.draw() % bound
  }

  roll(outcomes: Outcomes): number {
    return typeof outcomes === 'number' ? this.below(outcomes) : this.weighted(outcomes)
  }

  weighted(weights: readonly number[]): number {
    let rest = (this.draw() / MODULUS) * weights.reduce((sum, weight) => sum + weight)
    return weights.findIndex((weight) => (rest -= weight) < 0)
  }

  /** Without the slow remainder of a large number: 2^31 is 1 in this modulus. */
  private draw(): number {
    const product = this.x * MULTIPLIER
    const folded = product - Math.floor(product / 2 ** 31) * MODULUS
    return (this.x = (folded >= MODULUS ? folded - MODULUS : folded) | 0)
  }
}
