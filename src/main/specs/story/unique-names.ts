/** Hands out names, and numbers those that are asked for again: `Wait`, `Wait (2)`. */
export class UniqueNames {
  private readonly taken: Set<string>
  private readonly counts = new Map<string, number>()

  constructor(taken: Iterable<string> = []) {
    this.taken = new Set(taken)
  }

  claim(wanted: string): string {
    let name = wanted
    let count = this.counts.get(wanted) ?? 1
    while (this.taken.has(name)) name = `${wanted} (${++count})`
    this.counts.set(wanted, count)
    this.taken.add(name)
    return name
  }
}
