/** In the widths of an ordinary letter. */
const LONGEST = 28
const HEAD = 9
/** How far before a difference the start of its word is looked for. */
const LEAD_IN = 8
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}\uFF01-\uFF60]/u

/** Cuts long names for an axis so that names which differ still do, by keeping the place where they part. */
export function shortLabels(names: readonly string[]): string[] {
  const sorted = [...new Set(names)].sort().map((name) => Array.from(name))
  const turns = new Map<string, number>()
  const labels = new Map(
    sorted.map((letters, at) => {
      const parting = Math.max(sharedLength(letters, sorted[at - 1]), sharedLength(letters, sorted[at + 1]))
      const label = shorten(letters, parting)
      const turn = (turns.get(label) ?? 0) + 1
      turns.set(label, turn)
      return [letters.join(''), turn > 1 ? `${label} (${turn})` : label]
    }),
  )
  return names.map((name) => labels.get(name)!)
}

function sharedLength(letters: string[], other: string[] = []): number {
  const at = letters.findIndex((letter, index) => letter !== other[index])
  return at < 0 ? letters.length : at
}

function shorten(letters: string[], parting: number): string {
  const fitting = countFitting(letters, LONGEST)
  if (fitting === letters.length || parting < fitting - 3) return cut(letters, LONGEST)
  const room = LONGEST - HEAD
  const word = letters.findLastIndex((letter, at) => at < parting && /[\s_./-]/.test(letter)) + 1
  const start = parting - word <= LEAD_IN ? word : parting - 3
  // A short ending leaves more room for the beginning.
  const tail = cut(letters.slice(Math.min(start, letters.length - 3)), room)
  return cut(letters, LONGEST - Array.from(tail).reduce((sum, letter) => sum + widthOf(letter), 0)) + tail
}

function cut(letters: string[], room: number): string {
  const fitting = countFitting(letters, room)
  return fitting === letters.length
    ? letters.join('')
    : `${letters
        .slice(0, fitting - 1)
        .join('')
        .trimEnd()}…`
}

function countFitting(letters: string[], room: number): number {
  const at = letters.findIndex((letter) => (room -= widthOf(letter)) < 0)
  return at < 0 ? letters.length : at
}

function widthOf(letter: string): number {
  return WIDE.test(letter) ? 2 : /\p{Lu}/u.test(letter) ? 1.25 : 1
}
