import type { SourceText } from '#shared/model/source-text'

/** Writers begin notes to themselves with a bare "check:", and those must not keep a story from opening. */
const OPENING = /^(?:\/\/|<!--)\s*playgauge\s+check\s*[:：]/i

/** The design goals in a format that has no place for them but its comments, which `comment` finds. */
export function checksInComments(source: SourceText, comment: RegExp): SourceText[] {
  return [...source.text.matchAll(comment)].flatMap(({ 0: written, index }): SourceText[] => {
    const opening = OPENING.exec(written)?.[0]
    if (opening === undefined) return []
    const text = written.slice(opening.length).replace(/-->$/, '').trimStart()
    const start = index + written.indexOf(text, opening.length)
    return [{ text, placeAt: (offset) => source.placeAt(start + offset) }]
  })
}
