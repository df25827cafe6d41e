import type { StoryOutline } from '#shared/model/kinds/story/outline'
import type { AvailableWidth, Width } from '#shared/model/kinds/story/result'
import { permilleOf } from '../../statistics/integers'

export function measureWidth({ nodes }: StoryOutline, available: AvailableWidth): Width {
  const menus = nodes.filter((node) => node.choices.length > 0)
  const choices = menus.flatMap((node) => node.choices)
  const conditionalChoices = choices.filter(({ condition }) => condition !== undefined).length
  const max = menus.reduce((most, node) => Math.max(most, node.choices.length), 0)
  return {
    nodes: nodes.length,
    choiceNodes: menus.length,
    endingNodes: nodes.filter(({ ending }) => ending !== undefined).length,
    choices: choices.length,
    conditionalChoices,
    conditionalPermille: max === 0 ? 0 : permilleOf(conditionalChoices, choices.length),
    max,
    widest: menus.filter((node) => node.choices.length === max).map(({ id }) => id),
    meanMilli: max === 0 ? 0 : permilleOf(choices.length, menus.length),
    available,
  }
}
