import type { Place } from './problem'

/** Code cut out of a user's file, such as the rules in a YAML block, that can still point into that file. */
export interface SourceText {
  text: string
  /** Where the character at this offset of `text` stands in the file that the user edits. */
  placeAt(offset: number): Place
}

/** A file that is source text from its first character to its last. */
export function wholeFileSource(file: string, text: string): SourceText {
  let lineStarts: number[] | undefined
  return {
    text,
    placeAt(offset) {
      lineStarts ??= [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)]
      let [low, high] = [0, lineStarts.length - 1]
      while (low < high) {
        const middle = (low + high + 1) >> 1
        if (lineStarts[middle]! <= offset) low = middle
        else high = middle - 1
      }
      return { file, line: low + 1, column: offset - lineStarts[low]! + 1 }
    },
  }
}
