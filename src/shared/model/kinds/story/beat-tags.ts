import type { Act, OutlineBeat } from './outline'

export const TENSION_RANGE = { least: 1, most: 5 } as const

/** A passage or knot with its tags, such as `act: 2` or `tension-4`. */
export interface Tagged extends Omit<OutlineBeat, 'act' | 'tension'> {
  tags: readonly string[]
}

/**
 * A beat for each place that has a tension from 1 to 5. Give the places in the story's order, tagged or not:
 * an act lasts until the next one is named, and is 1 before any. Numbered acts are then put in order,
 * since a story's files may come in any.
 */
export function beatsFromTags(places: readonly Tagged[]): OutlineBeat[] {
  let act: Act = 1
  const beats = places.flatMap(({ tags, ...place }) => {
    const named = valueOfTag(tags, 'act')
    if (named !== undefined) act = /^\d{1,9}$/.test(named) ? Number(named) : named
    const tension = Number(valueOfTag(tags, 'tension'))
    return isTension(tension) ? [{ ...place, act, tension }] : []
  })
  const areNumbered = beats.every((beat) => typeof beat.act === 'number')
  return areNumbered ? beats.sort((first, second) => Number(first.act) - Number(second.act)) : beats
}

function isTension(value: number): boolean {
  return Number.isInteger(value) && value >= TENSION_RANGE.least && value <= TENSION_RANGE.most
}

function valueOfTag(tags: readonly string[], name: string): string | undefined {
  for (const tag of tags) {
    const [, key, value] = /^([a-z]+)\s*[-:：=_\s]\s*(\S.*)$/i.exec(tag.trim()) ?? []
    if (key?.toLowerCase() === name) return value
  }
  return undefined
}
