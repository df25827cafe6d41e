/** Keeps the few values that were asked for last. */
export class Recent<Value> {
  private readonly values = new Map<string, Value>()

  constructor(private readonly capacity: number) {}

  peek(key: string): Value | undefined {
    return this.values.get(key)
  }

  get(key: string, make: () => Value): Value {
    const value = this.values.get(key) ?? make()
    this.values.delete(key)
    this.values.set(key, value)
    if (this.values.size > this.capacity) this.values.delete(this.values.keys().next().value!)
    return value
  }
}
