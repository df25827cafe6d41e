/** Puts methods on every array as the engine's own are there: writable until the realm is frozen, and not listed. */
export function replaceArrayMethods(methods: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(methods))
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true })
}
