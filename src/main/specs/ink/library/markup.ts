const MARKUP = /<\/?[a-z][^<>]*>|&#?\w+;/gi

/** It parts words as a space does, but Ink's glue and functions do not trim it. */
export const GAP = '\u00a0'

/** Games show HTML and rich-text tags as formatting, so they are no words. */
export function withoutMarkup(text: string): string {
  return text.replace(MARKUP, GAP)
}
