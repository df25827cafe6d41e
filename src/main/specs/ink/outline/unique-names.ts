/** Hands out names, and numbers those that are asked for again: `Wait`, `Wait (2)`. */
export class UniqueNames {
  private readonly taken: Set<string>

  constructor(taken: Iterable<string> = []) {
    this.taken = new Set(taken)
  }

  claim(wanted: string): string {
    let name = wanted
    for (let count = 2; this.taken.has(name); count++) name = `${wanted} (${count})`
    this.taken.add(name)
    return name
  }
}
