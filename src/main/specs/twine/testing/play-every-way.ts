const holds = (left, operator, right) =>
  operator === '<' ? left < right : operator === '>=' ? left >= right : left === right

/**
 * The chance of each ending of a random story, of "stuck" and of "unfinished", by playing its tree with the whole
 * history kept. It shares nothing with the machine or the lowering.
 */
export function playEveryWay(story, format: string, maxSteps: number): Record<string, number> {
  const odds = {}
  const halves = (world) => [0, 1].map((side) => [side, { ...world, chance: world.chance / 2 }])
  const run = (block, worlds) =>
    block.reduce((all, each) => all.flatMap((world) => step(each, world)), worlds)

  const cameFrom = (history) =>
    format === 'Harlowe' ? history.at(-2) : history.findLast((each) => each !== history.at(-1))

  function truthOf(test, { values, history }) {
    const here = history.at(-1)
    if (test.kind === 'compare') return holds(values[test.name], test.operator, test.value)
    if (test.kind === 'visited') return history.includes(test.passage)
    if (test.kind === 'visits')
      return holds(history.filter((each) => each === here).length, test.operator, test.value)
    return test.passage === cameFrom(history)
  }

  function step(each, world) {
    const set = (value, from = world) => ({ ...from, values: { ...from.values, [each.name]: value } })
    const { values } = world
    switch (each.kind) {
      case 'link':
        return [{ ...world, links: [...world.links, each] }]
      case 'back': {
        const passage = cameFrom(world.history)
        return passage === undefined ? [world] : step({ kind: 'link', passage }, world)
      }
      case 'include':
        return run(story.included, [world])
      case 'roll':
        return halves(world).map(([side, half]) => set(side, half))
      case 'if': {
        const ways =
          each.condition.kind === 'coin' ? halves(world) : [[truthOf(each.condition, world), world]]
        return ways.flatMap(([truth, way]) => run(truth ? each.yes : each.no, [way]))
      }
      default:
        return [
          set(
            {
              set: each.value,
              add: values[each.name] + 1,
              subtract: values[each.name] - 1,
              copy: values[each.other],
            }[each.kind],
          ),
        ]
    }
  }

  function visit(passage, from) {
    const body = story.passages[passage]
    const entered = { ...from, history: [...from.history, passage], links: [] }
    for (const world of run([...story.header, ...(body ?? [])], [entered])) {
      const { links, history, chance } = world
      const stop = !body
        ? `P${passage}`
        : links.length === 0
          ? 'stuck'
          : history.length > maxSteps && 'unfinished'
      if (stop) odds[stop] = (odds[stop] ?? 0) + chance
      for (const link of stop ? [] : links) {
        const taken = run(link.setter ? [link.setter] : [], [{ ...world, chance: chance / links.length }])
        for (const next of taken) visit(link.passage, next)
      }
    }
  }

  visit(0, { values: { a: 0, b: 0, c: 0 }, history: [], chance: 1 })
  return odds
}
