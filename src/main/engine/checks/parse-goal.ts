import { movePoint } from '#shared/model/decimal'
import type { Goal } from './check'
import type { Phrase } from './phrase'

/** How a figure's numbers are written in a goal, and what they then stand for. */
export interface GoalNotation {
  /** The power of ten that 100% comes to. Without it, the figure is no rate. */
  whole?: number
  /** Which bare numbers are refused: a share needs a sign, and a rate in thousandths cannot be 0.55. */
  refuses?: 'all' | 'fractions'
  /** Which bare numbers stand for a thousand times as much. */
  thousandths?: 'all' | 'decimals'
  /** The figure is an integer, so the goal's ends are too, and both are included. */
  isInteger?: boolean
}

export const NOTATIONS = {
  whole: { isInteger: true },
  decimal: { thousandths: 'all', isInteger: true },
  share: { whole: 3, refuses: 'all', isInteger: true },
  odds: { whole: 6, refuses: 'all', isInteger: true },
} as const satisfies Record<string, GoalNotation>

const NUMBER = /^([+-]?(?:\d{1,3}(?:,\d{3})+|\d+|(?=\.))(\.\d+)?(?:e[+-]?\d+)?)\s*(%|‰|ppm)?$/iu
/** As powers of ten. */
const PARTS_OF_ONE = { '%': 2, '‰': 3, ppm: 6 }

interface Written {
  phrase: Phrase
  value: number
  hasPoint: boolean
  suffix?: keyof typeof PARTS_OF_ONE
}

const FORMS: [RegExp, (a: number, b: number) => Goal][] = [
  [/^between\s(.+)\sand\s(.+)$/, (low, high) => ({ low, high })],
  [/^(?:from\s)?(.+?)(?:\sto\s|–|\.\.)(.+)$/, (low, high) => ({ low, high })],
  [/^(?:at\s+least\s|no\s+less\s+than\s|>=|≥)(.+)$/, (low) => ({ low, high: Infinity })],
  [/^(?:at\s+most\s|no\s+more\s+than\s|<=|≤)(.+)$/, (high) => ({ low: -Infinity, high })],
  [/^(?:above\s|over\s|more\s+than\s|>)(.+)$/, (low) => ({ low, high: Infinity, excludesEnds: true })],
  [
    /^(?:below\s|under\s|(?:less|fewer)\s+than\s|<)(.+)$/,
    (high) => ({ low: -Infinity, high, excludesEnds: true }),
  ],
  [/^(?:exactly\s)?(.+)$/, (value) => ({ low: value, high: value })],
]

export function parseGoal(phrase: Phrase, notation: GoalNotation): Goal {
  const [pattern, goalOf] = FORMS.find(([form]) => phrase.match(form))!
  const numbers = phrase.match(pattern)!.map((part) => readNumber(part!))
  // In "5 to 10%" the sign speaks for both.
  for (const number of numbers) number.suffix ??= numbers.at(-1)!.suffix
  const [first, second = first] = numbers.map((number) => valueOf(number, numbers, notation))
  const written = goalOf(first!, second!)
  const goal = notation.isInteger ? inIntegers(written) : written
  if (goal.low > goal.high) {
    phrase.refuse(
      `No figure can be ${phrase.text}.`,
      numbers.length > 1 ? 'Put the lower number first.' : 'Give a range around it.',
    )
  }
  return goal
}

function readNumber(phrase: Phrase): Written {
  const [, digits = '', fraction, suffix] = NUMBER.exec(phrase.text) ?? []
  const value = digits ? Number(digits.replaceAll(',', '')) : NaN
  if (!Number.isFinite(value)) {
    phrase.refuse(
      `"${phrase.text}" is not a number or a range.`,
      'Write a goal such as "55 to 70%", "at least 5%", "under 12" or "0".',
    )
  }
  return {
    phrase,
    value,
    hasPoint: fraction !== undefined,
    suffix: suffix?.toLowerCase() as Written['suffix'],
  }
}

function valueOf(
  { phrase, value, suffix, hasPoint }: Written,
  all: Written[],
  { whole, refuses, thousandths }: GoalNotation,
): number {
  if (suffix && whole === undefined) {
    phrase.refuse(`This figure is not a rate, so it cannot be in ${suffix}.`, 'Write a plain number.')
  }
  if (suffix) return movePoint(value, whole! - PARTS_OF_ONE[suffix])
  if (refuses === 'all' && value !== 0) {
    phrase.refuse(`${phrase.text} needs a unit.`, `For a percentage, write ${phrase.text}%.`)
  }
  if (refuses === 'fractions' && hasPoint)
    phrase.refuse('A rate is counted in thousandths.', 'Write 550 or 55%, not 0.55.')
  const isScaled = thousandths === 'all' || (thousandths === 'decimals' && all.some((each) => each.hasPoint))
  return isScaled ? movePoint(value, 3) : value
}

function inIntegers({ low, high, excludesEnds }: Goal): Goal {
  return excludesEnds
    ? { low: Math.floor(low) + 1, high: Math.ceil(high) - 1 }
    : { low: Math.ceil(low), high: Math.floor(high) }
}
