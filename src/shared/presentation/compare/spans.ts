import { sweptText, type Swept } from '#shared/model/game/swept'
import { count, listOf } from '#shared/model/words'

const MOST_SPANS_TOLD = 3
const MOST_OPTIONS_TOLD = 5

/** The stretches of neighbouring values that are chosen, as indexes. */
export function spansOf(length: number, chosen: (at: number) => boolean): { first: number; last: number }[] {
  const spans: { first: number; last: number }[] = []
  for (let at = 0; at < length; at++) {
    if (!chosen(at)) continue
    const open = spans.at(-1)
    if (open?.last === at - 1) open.last = at
    else spans.push({ first: at, last: at })
  }
  return spans
}

/**
 * "14 to 18 and 21", or the outer bounds and a count if they are scattered. Options are listed.
 * If `named`, the parameter's name stands before the first value.
 */
export function describeSpans(swept: Swept, chosen: (at: number) => boolean, named = false): string {
  const text = (at: number): string => sweptText(swept, swept.values[at]!)
  const name = named && swept.param !== null ? `${swept.param} ` : ''
  const indexes = [...swept.values.keys()].filter(chosen)
  if (indexes.length === 0) return ''
  if (swept.isChoice) return name + listOf(indexes.map(text), MOST_OPTIONS_TOLD)
  const spans = spansOf(swept.values.length, chosen)
  if (spans.length > MOST_SPANS_TOLD)
    return `${count(indexes.length, 'value')} from ${name}${text(indexes[0]!)} to ${text(indexes.at(-1)!)}`
  return (
    name +
    listOf(spans.map(({ first, last }) => (first === last ? text(first) : `${text(first)} to ${text(last)}`)))
  )
}
