import { count, listOf } from '#shared/model/words'

/** Decides how much of a result is printed, and keeps count of the rest so that nothing goes missing unsaid. */
export class Abridgement {
  private readonly leftOut = new Map<string, number>()

  /** With --verbose nothing is left out. */
  constructor(readonly isVerbose: boolean) {}

  /** `noun` is what one item is called. */
  first<Item>(items: readonly Item[], most: number, noun: string): Item[] {
    const kept = this.isVerbose ? [...items] : items.slice(0, most)
    this.leaveOut(items.length - kept.length, noun)
    return kept
  }

  /** The same, but half come from the end, and a count stands in for the middle. */
  ends(items: readonly string[], most: number, noun: string): string[] {
    const skipped = items.length - most
    if (this.isVerbose || skipped < 2) return [...items]
    this.leaveOut(skipped, noun)
    const start = Math.floor(most / 2)
    return items.toSpliced(start, skipped, `(${count(skipped, `more ${noun}`)})`)
  }

  leaveOut(amount: number, noun: string): void {
    if (amount > 0) this.leftOut.set(noun, (this.leftOut.get(noun) ?? 0) + amount)
  }

  /** The last line of the output, or nothing if all was printed. `how` is what to type for the rest. */
  footer(how = '--verbose'): string {
    const counts = [...this.leftOut].map(([noun, amount]) => count(amount, noun))
    return counts.length > 0 ? `Left out: ${listOf(counts)}. To see everything, use ${how}` : ''
  }
}
