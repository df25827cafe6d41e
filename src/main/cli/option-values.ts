import { InvalidArgumentError } from 'commander'
import { parseDecimal } from '#shared/model/decimal'
import { knobText } from '#shared/model/game/knobs'
import type { Threshold, Window } from '#shared/model/game/settings'

const HIGHEST_PORT = 65_535

export function integer(text: string): number {
  const value = /^[+-]?(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, '')) : NaN
  if (!Number.isSafeInteger(value)) throw new InvalidArgumentError('It must be a whole number.')
  return value
}

export function positiveInteger(text: string): number {
  const value = integer(text)
  if (value < 1) throw new InvalidArgumentError('It must be 1 or more.')
  return value
}

export function seedsOrExact(text: string): number | 'exact' {
  if (text === 'exact') return text
  if (parseNumber(text) === undefined) throw new InvalidArgumentError('It must be a whole number, or exact.')
  return positiveInteger(text)
}

/** 12, 1,000, 1.15 or 25%. */
export function decimal(text: string): number {
  const value = parseNumber(text)
  if (value === undefined) throw new InvalidArgumentError('It must be a number, such as 12, 1.15 or 25%.')
  return value
}

export function parseNumber(text: string): number | undefined {
  return parseDecimal(
    /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$|^[+-]?\d{1,3}(_\d{3})+$/.test(text)
      ? text.replace(/[,_]/g, '')
      : text,
  )
}

export function positiveDecimal(text: string): number {
  const value = decimal(text)
  if (value <= 0) throw new InvalidArgumentError('It must be above 0.')
  return value
}

/** A percentage stays one: only the reading knows what it comes to. */
export function threshold(text: string): Threshold {
  const value = decimal(text)
  return text.trim().endsWith('%') ? (knobText(value, { percent: true }) as Threshold) : value
}

export function port(text: string): number {
  const value = integer(text)
  if (value < 0 || value > HIGHEST_PORT) throw new InvalidArgumentError(`It must be 0 to ${HIGHEST_PORT}.`)
  return value
}

export function window(text: string): Window {
  const [lo, hi, ...rest] = text.split(',').map((part) => part.trim())
  if (lo === undefined || hi === undefined || rest.length > 0)
    throw new InvalidArgumentError('Write it as LO,HI, such as 1,6.')
  return [integer(lo), integer(hi)]
}

/** The value stays text here: only the spec knows whether `true` is a boolean or the name of a strategy. */
export function assignment(text: string): [name: string, value: string] {
  const at = text.indexOf('=')
  if (at < 1) throw new InvalidArgumentError('Write it as NAME=VALUE.')
  return [text.slice(0, at).trim(), text.slice(at + 1).trim()]
}

/** `a,b`, added to those that the option was given before. */
export function names(text: string, earlier: string[] = []): string[] {
  const given = text.split(',').map((name) => name.trim())
  if (given.includes('')) throw new InvalidArgumentError('Write one name or more, with commas between them.')
  return [...earlier, ...given]
}

/** For an option that may be given several times. */
export function listOfEach<T>(parse: (text: string) => T): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => [...earlier, parse(text)]
}

/** `--windows 1,4 2,8` as one flag for each. Commander's own lists would also swallow a file that follows. */
export function withWindowsApart(args: readonly string[]): string[] {
  let inList = false
  return args.flatMap((arg, at) => {
    if (inList && /^[\d\s+-]+,[\d\s+-]+$/.test(arg)) return ['--windows', arg]
    inList = args[at - 1] === '--windows' || arg.startsWith('--windows=')
    return arg
  })
}
