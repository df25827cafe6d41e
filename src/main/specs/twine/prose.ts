import { countWords } from '#shared/model/kinds/story/count-words'
import { decodeEntities } from './html'

/** Headings, list items, quotations, rules and alignment. */
const LINE_MARK = /^\s*(?:[#!>]+|\*+(?=\s)|-{3,}\s*$|=*><=*\s*$|<?==+>?\s*$)/
const STYLE_MARK = /''|(?<!:)\/\/|\*+(?=\S)|(?<=\S)\*+|~~|\^\^|__|[{}]|^\\|\\$/g

/** One line of prose, without the marks that style it. */
export function asRead(line: string): string {
  return decodeEntities(line.replace(LINE_MARK, '').replace(STYLE_MARK, ''))
}

export function wordsIn(prose: string): number {
  // The end of "$name's" is no word of its own.
  return countWords(
    prose.replace(/^['’]\p{L}+/u, '').replace(/&#?\w+;/g, (entity) => (entity === '&nbsp;' ? ' ' : '')),
  )
}

/** What is `shown` for some markup, with as many line breaks as that had, so that later prose keeps its line. */
export function inPlaceOf(markup: string, shown: string): string {
  const breaksIn = (text: string): number => text.split('\n').length
  return shown + '\n'.repeat(Math.max(0, breaksIn(markup) - breaksIn(shown)))
}
