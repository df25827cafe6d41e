import type { OutlineNode } from '#shared/model/kinds/story/outline'

/** Marks that a writer's tools swap for one another, each with the pattern for any of them. */
const LOOKALIKES = ["['‘’‚‛ʼ´`′＇]", '["“”„‟«»″＂]', '[-‐‑‒–—―−]+', '(?:…|\\.\\.\\.)', '\\s+']
const TOKEN = new RegExp(`${LOOKALIKES.map((pattern) => `(${pattern})`).join('|')}|\\P{M}\\p{M}*`, 'gu')

/**
 * Finds the text in any case, with any kind of quote, dash or space. A line may break anywhere, since Chinese
 * has no spaces and markup can cut a word in two. Undefined if there is nothing to look for.
 */
export function patternFor(typed: string): RegExp | undefined {
  const parts = Array.from(typed.trim().matchAll(TOKEN), ([token, ...kinds]) => {
    const forms = new Set([token.normalize('NFC'), token.normalize('NFD')].map(escaped))
    return LOOKALIKES.find((_, kind) => kinds[kind] !== undefined) ?? `(?:${[...forms].join('|')})`
  })
  // A space takes the line breaks itself. Two ways to take one would make a failing search take for ever.
  const isSpace = (at: number): boolean => parts[at] === LOOKALIKES.at(-1)
  const source = parts.map((part, at) => (at === 0 || isSpace(at) || isSpace(at - 1) ? part : `\\n*${part}`))
  return parts.length > 0 ? new RegExp(source.join(''), 'giu') : undefined
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
}

export function hasMatch(text: string | undefined, pattern: RegExp | undefined): boolean {
  return text !== undefined && pattern !== undefined && text.search(pattern) >= 0
}

/** Nodes whose name matches come before those whose scene, ending, prose or choices do. */
export function searchNodes(nodes: readonly OutlineNode[], pattern: RegExp | undefined): number[] {
  if (!pattern) return []
  const has = (text: string | undefined): boolean => hasMatch(text, pattern)
  const ranks: [number[], number[], number[]] = [[], [], []]
  nodes.forEach(({ id, scene, ending, text, prose, choices }, at) => {
    if (has(id)) ranks[id.match(pattern)![0] === id ? 0 : 1].push(at)
    else if ([scene, ending, text, prose].some(has) || choices.some((choice) => has(choice.text)))
      ranks[2].push(at)
  })
  return ranks.flat()
}

/** The text in pieces, of which every second is a match. */
export function splitAtMatches(text: string, pattern: RegExp | undefined): string[] {
  return pattern ? text.split(new RegExp(`(${pattern.source})`, pattern.flags)) : [text]
}
