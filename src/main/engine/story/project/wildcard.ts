/** Whether a text is these parts in order, with anything at all between them. */
export function hasParts(text: string, parts: readonly string[]): boolean {
  const [first = '', ...rest] = parts
  const last = rest.pop()
  if (last === undefined) return text === first
  if (!text.startsWith(first)) return false
  let from = first.length
  for (const part of rest) {
    const at = text.indexOf(part, from)
    if (at < 0) return false
    from = at + part.length
  }
  return text.length - last.length >= from && text.endsWith(last)
}

/** `*` stands for any text. */
export function matchesPattern(name: string, pattern: string): boolean {
  return hasParts(name, pattern.split('*'))
}
