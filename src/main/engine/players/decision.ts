import { Fault } from '../script/faults'
import { ROW_LABEL } from '../script/inputs'
import { describe, isList, print } from '../script/print'
import { Features } from './features'
import { combine, hashText, wideKey } from './hashing'

const MOST_OPTIONS = 10_000
const MOST_KEPT = 10_000
/** Larger numbers are amounts, and no two need be alike. */
const LARGEST_NAMING_NUMBER = 1000

export interface Option {
  /** The same for options that are equal in every field. */
  key: number
  /** The same for a row whatever its cells hold, so that what was learnt of it outlasts a change of them. */
  identity: number
  features: Features
  /** Worked out when it is first needed. */
  label: string | undefined
}

/** One call of `choose`, which is all that a player ever learns from. */
export interface Decision {
  seen: Features
  /** Equal ones are listed once, and all by their keys, so the order in which they were offered tells nothing. */
  options: Option[]
  /** Runs parallel to the script's list. */
  offered: Option[]
  /** The same where the same is seen and the same is offered. */
  situation: number
}

export class DecisionReader {
  /** Options that cannot change: names, whole numbers and the rows of tables. */
  private readonly kept = new Map<unknown, Option>()

  /** Throws if the script's arguments are no decision. */
  read(list: unknown[], sight: unknown): Decision {
    const seen = new Features(sight, 'seen')
    const offered: Option[] = []
    const options: Option[] = []
    let { high, low } = seen
    for (let at = 0; at < list.length; at++) {
      const option = this.kept.get(list[at]) ?? this.optionOf(list[at])
      offered.push(option)
      if (!insertByKey(options, option)) continue
      high = (high + option.features.high) | 0
      low = (low + option.features.low) | 0
    }
    return { seen, options, offered, situation: wideKey(high, low) }
  }

  private optionOf(value: unknown): Option {
    if (value === undefined)
      throw badChoice('One of the options is undefined.', 'For doing nothing, offer "pass".')
    const features = new Features(value, 'option')
    const option = { key: features.key, identity: identityOf(value, features), features, label: undefined }
    if (this.kept.size >= MOST_KEPT) this.kept.clear()
    if (isConstant(value)) this.kept.set(value, option)
    return option
  }
}

export function optionsFrom(list: unknown): unknown[] {
  if (!isList(list)) {
    const hint = 'Write choose(["roll", "hold"], { score }): first the options, then what the player sees.'
    throw badChoice(`The options to choose from must be a list, not ${describe(list)}.`, hint)
  }
  if (list.length === 0)
    throw badChoice(
      'The player has no options to choose from.',
      'Test options.length > 0 first, or offer "pass".',
    )
  if (list.length > MOST_OPTIONS)
    throw badChoice('The player has more than 10,000 options.', 'Split the choice into several smaller ones.')
  return list
}

/** What a designer calls an option: a row's id, name or first cell, or else all of it. */
export function labelOf(option: unknown): string {
  return print(nameOf(option) ?? (option as { [ROW_LABEL]?: string } | null)?.[ROW_LABEL] ?? option)
}

function nameOf(option: unknown): string | number | undefined {
  if (typeof option !== 'object' || option === null) return undefined
  const { id, name } = option as Record<string, unknown>
  const found = id ?? name
  return typeof found === 'string' || typeof found === 'number' ? found : undefined
}

function identityOf(value: unknown, { high, facts, numbers }: Features): number {
  const name = nameOf(value)
  if (name !== undefined) return hashText(String(name))
  const isNaming = (number: number): boolean =>
    Number.isInteger(number) && Math.abs(number) <= LARGEST_NAMING_NUMBER
  const isSimple = typeof value !== 'object' || isList(value)
  return isSimple && numbers.every(isNaming)
    ? high
    : facts.reduce((sum, fact) => (sum + combine(fact, 1)) | 0, 0)
}

function isConstant(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'number' || Number.isInteger(value)
  if (!Object.isFrozen(value)) return false
  const fields = Object.values(Object.getOwnPropertyDescriptors(value))
  return fields.every((field) => !field.get && (typeof field.value !== 'object' || isConstant(field.value)))
}

/** False if an equal option is there already. */
function insertByKey(options: Option[], option: Option): boolean {
  let at = options.length
  while (at > 0 && options[at - 1]!.key > option.key) at--
  if (at > 0 && options[at - 1]!.key === option.key) return false
  for (let last = options.length; last > at; last--) options[last] = options[last - 1]!
  options[at] = option
  return true
}

function badChoice(message: string, hint: string): Fault {
  return new Fault({ code: 'bad-choice', message, hint })
}
