/** Counts in sentences and tables; any other number goes through `formatQuantity`. The locale is fixed, so that stored text is the same on every machine. */
export function formatInteger(value: number | bigint | string): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** `count(1, 'seed')` is "1 seed", `count(2000, 'seed')` is "2,000 seeds". */
export function count(amount: number | bigint | string, one: string, many = `${one}s`): string {
  return `${formatInteger(amount)} ${String(amount) === '1' ? one : many}`
}

/** "a", "a and b", "a, b and c". Past `most` items, the rest are counted. */
export function listOf(items: readonly string[], most = Infinity, last: 'and' | 'or' = 'and'): string {
  const shown =
    items.length > most ? [...items.slice(0, most), `${formatInteger(items.length - most)} more`] : items
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${last} ${shown.at(-1)!}`
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** With an ellipsis if it has more characters than this. A character is never cut in two. */
export function cutShort(text: string, most: number): string {
  const characters = Array.from(text.slice(0, 2 * most + 1))
  return characters.length > most ? `${characters.slice(0, most).join('').trimEnd()}…` : text
}

/** On one line with single spaces, however it was wrapped or indented. */
export function evenSpaces(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}
