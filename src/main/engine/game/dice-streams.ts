import type { Finding } from '#shared/model/finding'
import type { Place } from '#shared/model/problem'

/** Dice, a keep or drop, a reroll, an explosion or a bonus. */
const TERM = String.raw`\d+d(?:\d+|%|f)|(?:kh|kl|dh|dl)\d*|k\d+|r[o<>]?\d+|!|[+-]\d+`
/** A lone "d20" or "r1" is left out: it is a natural name for the stream of a die or of a round. */
const NOTATION = new RegExp(`^(?!r\\d+$)(?:d\\d+(?=\\D))?(?:${TERM})+$`, 'i')
const LONGEST_NOTATION = 24

/** Whether a stream's name was probably meant to change the roll, as in `roll(4, 6, "kh3")`. */
export function looksLikeDice(stream: string): boolean {
  return stream.length <= LONGEST_NOTATION && NOTATION.test(stream.replaceAll(' ', ''))
}

export function diceStreamFinding(stream: string, { file, line }: Pick<Place, 'file' | 'line'>): Finding {
  const message =
    `"${stream}" looks like dice notation, but here it only names a random stream and changes nothing about the dice. ` +
    'In a script, notation comes first, as in roll("4d6kh3+2").'
  return { code: 'stream-named-like-dice', severity: 'warning', message, file, line }
}
