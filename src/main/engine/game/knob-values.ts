import { parseDecimal } from '#shared/model/decimal'
import type { Scalar } from '#shared/model/game/inputs'
import { knobText, type Knob } from '#shared/model/game/knobs'
import { indexOfName, suggestName } from '#shared/model/nearest-name'
import { ProblemError, type Place } from '#shared/model/problem'

export function findKnob(knobs: readonly Knob[], name: string, place?: Place): Knob {
  const names = knobs.map((each) => each.name)
  return knobs[indexOfName(name, names, 'parameter or table cell', 'unknown-parameter', place)]!
}

/** A value for a knob, in the knob's own type. Text, as flags give it, is read as that type. */
export function valueFor(knob: Knob, given: Scalar, place?: Place): Scalar {
  const refuse = (wanted: string, hint?: string): never => {
    const message = `${knob.name} must be ${wanted}, not "${given}".`
    throw new ProblemError({ code: 'bad-parameter-value', message, hint, ...place })
  }
  const text = String(given)
  const number = parseDecimal(text)
  if (knob.options) {
    const option = knob.options.find((each) => String(each) === text || each === number)
    const written = knob.options.map((each) => knobText(each, knob))
    return option ?? refuse('one of its options', suggestName(text, written))
  }
  switch (knob.type) {
    case 'integer':
      return Number.isSafeInteger(number) && !/%|\.\d{3}$/.test(text) ? number! : refuse('a whole number')
    case 'number':
      return number ?? refuse('a number, such as 12, 1.15 or 25%')
    case 'boolean':
      return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : refuse('true or false')
    case 'name':
    case 'data':
      return text
  }
}
