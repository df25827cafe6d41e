/** A record keyed by users' names. Unlike assignment, this is safe for a name such as `__proto__`. */
export function recordOf<Item, Value>(
  items: readonly Item[],
  entry: (item: Item, index: number) => readonly [string, Value],
): Record<string, Value> {
  return Object.fromEntries(items.map(entry))
}

/** Looks up a user's name without finding `constructor` and its kin on the prototype. */
export function own<Value>(record: Readonly<Record<string, Value>>, name: string): Value | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined
}

/** Without the fields that are undefined. */
export function givenOnly<Fields extends object>(fields: Fields): Partial<Fields> {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined)
  return Object.fromEntries(given) as Partial<Fields>
}

/** Equality of JSON values, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b
  if (Array.isArray(a) !== Array.isArray(b)) return false
  const entries = Object.entries(a)
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => sameJson(value, own(b as Record<string, unknown>, key)))
  )
}

/** JSON has no Infinity or NaN. */
export function finiteOrNull(value: number | undefined): number | null {
  return Number.isFinite(value) ? value! : null
}
