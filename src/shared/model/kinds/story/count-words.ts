const WORDS_A_MINUTE = 250

/** Scripts written without spaces, and the Japanese mark for a long vowel. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]/gu

/** A run without spaces or dashes that has a letter or a digit in it: "don't" and "well-lit" are one word. */
const WORD = /[\p{L}\p{N}][^\s–—…]*/gu

/** Counts Chinese and Japanese by the character. Markup must have been taken out. */
export function countWords(prose: string): number {
  return prose.replace(UNSPACED, ' x ').replaceAll('--', ' ').match(WORD)?.length ?? 0
}

export function readingSeconds(words: number): number {
  return Math.floor((60 * words) / WORDS_A_MINUTE)
}
