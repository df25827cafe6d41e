import type { StoryValue } from '#shared/model/kinds/story/outline'
import type { Dialogue, StoryEffect } from '../spec'
import { playableChoices, valueAfter } from './rules'

/** Where a variable is kept. Its code is the index of its value in `values`, and the first is the initial one. */
export interface PackedVariable {
  values: StoryValue[]
  codes: Map<StoryValue, number>
  /** A word of the packed row, and the bits in it. */
  word: number
  shift: number
  mask: number
  /** If not 0, the variable is not in the row but spread over lanes: its code is ⌊lane ÷ stride⌋ mod its values. */
  stride: number
}

/**
 * A row packs most variables into a few words. States that differ only in the others share a row, and are the
 * bits, or lanes, of one more word: so one operation on a row does the work of up to 32 on single states.
 */
export interface PackedLayout {
  /** By variable. One that is not kept, or never changes, takes no room. */
  fields: PackedVariable[]
  words: number
  lanes: number
}

export function layoutOf(
  dialogue: Dialogue,
  isKept: (variable: number) => boolean,
  mostLanes: number,
): PackedLayout {
  const effects = dialogue.variables.map((): StoryEffect[] => [])
  for (const choice of dialogue.nodes.flatMap(playableChoices)) {
    for (const effect of choice.effects) if (isKept(effect.variable)) effects[effect.variable]!.push(effect)
  }
  const fields = dialogue.variables.map(({ initial }, variable): PackedVariable => {
    const values = possibleValues(initial, effects[variable]!)
    return {
      values,
      codes: new Map(values.map((value, code) => [value, code])),
      word: 0,
      shift: 0,
      mask: 0,
      stride: 0,
    }
  })

  // Variables with few values that are set in many places occur in most combinations, which fills the lanes.
  const changing = [...fields.keys()]
    .filter((variable) => fields[variable]!.values.length > 1)
    .sort(
      (a, b) =>
        fields[a]!.values.length - fields[b]!.values.length || effects[b]!.length - effects[a]!.length,
    )
  let [lanes, word, used] = [1, 0, 0]
  for (const field of changing.map((variable) => fields[variable]!)) {
    if (lanes * field.values.length <= mostLanes) {
      field.stride = lanes
      lanes *= field.values.length
      continue
    }
    const bits = 32 - Math.clz32(field.values.length - 1)
    if (used + bits > 32) [word, used] = [word + 1, 0]
    Object.assign(field, { word, shift: used, mask: 2 ** bits - 1 })
    used += bits
  }
  return { fields, words: word + 1, lanes }
}

export function codeInLane({ stride, values }: PackedVariable, lane: number): number {
  return Math.floor(lane / stride) % values.length
}

export function laneBit({ stride }: PackedVariable): number {
  return 1 << stride
}

/** The bits of these variables: the words of a row, and then one word with those of `laneBit`. */
export function maskOf({ fields, words }: PackedLayout, variables: readonly number[]): Int32Array {
  const mask = new Int32Array(words + 1)
  for (const field of variables.map((variable) => fields[variable]!)) {
    if (field.stride) mask[words]! |= laneBit(field)
    else mask[field.word]! |= field.mask << field.shift
  }
  return mask
}

function possibleValues(initial: StoryValue, effects: readonly StoryEffect[]): StoryValue[] {
  const values = new Set([initial, ...effects.filter(({ op }) => op === 'set').map(({ value }) => value)])
  const additions = new Map(effects.filter(({ op }) => op === 'add').map((effect) => [effect.value, effect]))
  for (const value of values) for (const effect of additions.values()) values.add(valueAfter(effect, value))
  return [...values]
}
