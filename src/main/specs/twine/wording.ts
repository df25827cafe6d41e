import { evenSpaces } from '#shared/model/words'

/** A branch's condition as the writer would say it, after the last few of those that must have failed. */
export function conditionAfter(failed: readonly string[], written: string): string {
  return [...failed.slice(-4).map((each) => `not (${each})`), written].filter(Boolean).join(' and ')
}

/** On one line, and with the ellipsis counted. `cutShort` cuts elsewhere, which would change the keys of stored choices. */
export function shorten(text: string, longest: number): string {
  const plain = evenSpaces(text)
  return plain.length > longest ? `${plain.slice(0, longest - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : plain
}
