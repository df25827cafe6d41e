import type { StoryProgram } from './program'

/** By address, the node that play arrives at there. A node that is only a menu is arrived at as its choices are offered. */
export function arrivalsIn({ code }: StoryProgram): Map<number, string> {
  const arrivals = new Map<number, string>()
  code.forEach((each, address) => each.op === 'enter' && !each.quiet && arrivals.set(address, each.node))
  const entered = new Set(arrivals.values())
  code.forEach((each, address) => {
    if (each.op === 'offer' && each.node !== undefined && !entered.has(each.node))
      arrivals.set(address, each.node)
  })
  return arrivals
}
