import fc from 'fast-check'
import { expect, test } from 'vitest'
import { layOut } from './layout'
import { boxAfterKey } from './move'
import { StoryGraph } from './story-graph'
import { allNodes, allScenes, nodesNear } from './views'

const node = (id, targets, more = {}) => ({ id, choices: [{ key: `${id}#1`, targets }], ...more })
const chain = (length, more = () => ({})) =>
  new StoryGraph(
    Array.from({ length }, (_, at) => node(`n${at}`, [`n${at + 1}`], more(at))),
    'n0',
  )
const labelsOf = ({ boxes }) => boxes.map(({ label }) => label)

test('a story too large to draw folds into scenes, unless those are too many as well', () => {
  const story = chain(1000, (at) => ({ scene: at < 900 ? `act ${Math.floor(at / 450)}` : undefined }))
  expect(allNodes(story)).toBeUndefined()
  expect(labelsOf(allScenes(story))).toEqual(['act 0', 'act 1', 'No scene'])
  expect(allScenes(story).links.join(' ')).toBe('0,1 1,2')
  expect(allScenes(chain(1000, (at) => ({ scene: `scene ${at >> 1}` })))).toBeUndefined()
})

test('a story whose links all skip many rows is too costly to draw whole, though it is small', () => {
  const steps = (exit) => Array.from({ length: 150 }, (_, at) => node(`n${at}`, [`n${at + 1}`, exit(at)]))
  expect(
    allNodes(
      new StoryGraph(
        steps((at) => `n${at + 2}`),
        'n0',
      ),
    ),
  ).toBeDefined()
  expect(
    allNodes(
      new StoryGraph(
        steps(() => 'n0'),
        'n0',
      ),
    ),
  ).toBeUndefined()
  expect(
    allNodes(
      new StoryGraph(
        steps(() => 'n149'),
        'n0',
      ),
    ),
  ).toBeUndefined()
})

test('a neighbourhood reaches both ways, and counts the links that it leaves out', () => {
  const { boxes } = nodesNear(chain(1000), 500)
  expect(labelsOf({ boxes: boxes.filter(({ hidden }) => hidden > 0) }).sort()).toEqual(['n471', 'n530'])

  const ids = Array.from({ length: 100 }, (_, at) => `n${at}`)
  const tangle = nodesNear(
    new StoryGraph(
      ids.map((id) => node(id, ids)),
      'n0',
    ),
    0,
  )
  expect(tangle.links).toHaveLength(150)
  expect(tangle.links.filter((link) => link.includes(0))).toHaveLength(119)
  expect(tangle.boxes[0].hidden).toBe(80)
})

test('any graph is laid out down from its start with no box on another, and the arrow keys reach every box', () => {
  const graphs = fc.array(fc.array(fc.nat(15), { maxLength: 4 }), {
    minLength: 1,
    maxLength: 16,
    size: 'max',
  })
  const holds = (targets) => {
    const view = allNodes(
      new StoryGraph(
        targets.map((to, at) => node(`${at}`, to.map(String))),
        '0',
      ),
    )
    const sizes = view.boxes.map((_, at) => ({ width: 70 + 10 * at, height: 30 }))
    const { frames, paths } = layOut({ sizes, links: view.links })
    expect(paths.filter((path) => /^M[-\d. LCce]+$/.test(path))).toHaveLength(view.links.length)
    const touch = (a, b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < 30
    expect(frames.filter((a) => frames.some((b) => a !== b && touch(a, b)))).toEqual([])

    const onward = view.links.filter(([from, to]) => from === 0 && to !== 0)
    expect(onward.filter(([, to]) => frames[to].y <= frames[0].y)).toEqual([])

    const reached = new Set([0])
    for (const box of reached) {
      for (const way of ['Left', 'Right', 'Up', 'Down']) reached.add(boxAfterKey(frames, box, `Arrow${way}`))
    }
    expect(reached.size).toBe(frames.length)
  }
  fc.assert(fc.property(graphs, holds), { seed: 1, numRuns: 40 })
})
