import type { StoryValue } from '#shared/model/kinds/story/outline'
import { VAR_RANGE, type StoryChoice, type StoryEffect, type StoryNode, type Test } from '../spec'

export function passes({ op, value: wanted }: Omit<Test, 'variable'>, value: StoryValue): boolean {
  switch (op) {
    case '==':
      return value === wanted
    case '!=':
      return value !== wanted
    case '>=':
      return value >= wanted
    case '>':
      return value > wanted
    case '<=':
      return value <= wanted
    case '<':
      return value < wanted
  }
}

export function valueAfter(effect: Omit<StoryEffect, 'variable'>, value: StoryValue): StoryValue {
  if (effect.op === 'set') return effect.value
  return Math.min(VAR_RANGE.most, Math.max(VAR_RANGE.least, Number(value) + Number(effect.value)))
}

/** Play stops at an ending, even if it has choices. */
export function playableChoices(node: StoryNode): readonly StoryChoice[] {
  return node.ending === undefined ? node.choices : []
}
