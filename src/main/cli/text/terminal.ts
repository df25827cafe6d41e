/** Users' text may not move the cursor or recolour the terminal. */
export function plain(text: string): string {
  return text.replace(/\t/g, ' ').replace(/[^\P{Cc}\n]/gu, '\ufffd')
}

/** Chinese, Japanese and Korean characters and emoji take two columns, and combining marks none. */
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\u{1f300}-\u{1faff}\u{20000}-\u{3fffd}]/u

export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length
  let width = 0
  for (const character of text) width += /\p{M}/u.test(character) ? 0 : WIDE.test(character) ? 2 : 1
  return width
}

/** With a blank line between them. Those that are empty are left out. */
export function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n')
}
