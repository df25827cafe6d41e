import { describe, expect, test } from 'vitest'
import { formatOdds } from '#shared/model/kinds/story/notation'
import { storySentence } from '#shared/presentation/kinds/story/sentences'
import { resolveStorySettings } from './settings'
import type { StoryChoice, StorySpec } from './spec'
import { analyse, storyFrom } from './testing/analyse-text'

const to = (...ids: string[]) => ids.map((goto) => ({ goto }))
const range = (length: number) => Array.from({ length }, (_, index) => index)

function storyOf(dialogue: object[], rest: object = {}): StorySpec {
  const endings = dialogue.flatMap((node) => ('ending' in node ? [{ name: node.ending }] : []))
  return storyFrom({ endings, dialogue, sample: { count: 100 }, ...rest })
}

describe('a long chain', () => {
  function chain(length: number, targetsOf: (node: number) => number[]): StorySpec {
    const spec = storyOf([{ id: 'end', ending: 'end' }])
    const choicesOf = (node: number) =>
      targetsOf(node).map((target): StoryChoice => ({ target, effects: [] }))
    return {
      ...spec,
      nodes: [...range(length).map((node) => ({ id: `n${node}`, choices: choicesOf(node) })), ...spec.nodes],
    }
  }

  test('is measured whole', () => {
    const LENGTH = 50_000
    const { result, findings } = analyse(chain(LENGTH, (node) => [node + 1, node + 1]))
    expect(result.depth).toMatchObject({ shortest: LENGTH, longest: LENGTH, paths: String(2n ** 50_000n) })
    expect([result.depth.byNode.paths[0], result.depth.byNode.paths.at(-11)]).toEqual([
      '~3.160e15051',
      '1024',
    ])
    expect(result.reach.witnesses).toMatchObject([{ kind: 'ending', length: LENGTH }])
    expect(result.odds).toMatchObject({ unfinishedPpm: 1_000_000, rareEndings: ['end'] })
    expect(findings).toMatchObject([
      { code: 'often-unfinished', message: expect.stringContaining('limits.maxSteps') },
    ])
  })

  test('that only ever leads back to its start has one point of no return', () => {
    const LENGTH = 15_000
    const { result, findings } = analyse(chain(LENGTH, (node) => [(node + 1) % LENGTH, 0]))
    expect(result.reach.doomedNodes).toHaveLength(LENGTH)
    expect(result.reach.trail).toHaveLength(LENGTH)
    expect(result.depth.shortest).toBeNull()
    expect(findings.filter(({ code }) => code === 'doomed')).toMatchObject([{ node: 'n0' }])
  })
})

test('counts states whose variables fill several words', () => {
  const dialogue = range(45).map((node) => ({
    id: `n${node}`,
    choices: [
      { goto: `n${node + 1}`, effects: { set: { [`f${node}`]: 1 } } },
      ...(node % 4 === 0 ? to(`n${node + 1}`) : []),
    ],
  }))
  const last = { id: 'n45', choices: [{ goto: 'end', when: ['and', ['flag', 'f0', 1], ['flag', 'f44', 0]] }] }
  const { result } = analyse(storyOf([...dialogue, last, { id: 'end', ending: 'end' }]))
  const beforeTheEnd = range(46).reduce((sum, node) => sum + 2 ** Math.ceil(node / 4), 0)
  expect(result.states.count).toBe(String(beforeTheEnd + 2 ** 10))
  expect(result.odds).toMatchObject({ endingsPpm: { end: 250_000 }, stuckPpm: 750_000 })
})

test('judges choices between more than 32 endings, and never shows a rare one as 0%', () => {
  const steps = range(40).map((node) => ({
    id: `n${node}`,
    choices: to(`e${node}`, node < 39 ? `n${node + 1}` : 'e39'),
  }))
  const { result } = analyse(
    storyOf([...steps, ...range(40).map((node) => ({ id: `e${node}`, ending: `e${node}` }))]),
  )
  expect(Object.values(result.verdicts)).toEqual([...range(78).map(() => 'decisive'), 'fake', 'fake'])
  expect(result.odds).toMatchObject({ rareEndings: range(21).map((node) => `e${node + 19}`) })
  expect(storySentence(result)).toMatch(`at ${formatOdds(0, true)}.`)
})

describe('a story with a locked door', () => {
  const { result, findings } = analyse(
    storyOf(
      [
        {
          id: 'hall',
          scene: 'House',
          choices: [{ goto: 'yard', effects: { grant: ['key'], add: { nerve: 5 } } }, ...to('cellar')],
        },
        { id: 'yard', scene: 'House', choices: to('door', 'door') },
        { id: 'cellar', scene: 'House', choices: to('door') },
        {
          id: 'door',
          scene: 'House',
          choices: [
            { goto: '__proto__', when: ['item', 'key', 1] },
            { text: 'Force it', goto: '__proto__', when: ['aff', 'nerve', '>=', 50] },
          ],
        },
        { id: '__proto__', scene: 'Road', ending: '__proto__' },
      ],
      {
        beats: [
          { act: 1, tension: 4, scene: 'House' },
          { act: 2, tension: 2 },
        ],
      },
    ),
  )

  test('has findings that name their place', () => {
    expect(findings.map(({ message }) => message)).toEqual([
      'A player can get stuck at "door" after 2 choices: none of its choices is on offer.',
      'A player can be at "cellar" after 1 choice with choices left but no way to any ending.',
      'The last act peaks at tension 2, below the 4 of act 1, so the climax comes too early (invariant I1).',
      'The choice "Force it" at "door" is never offered: its condition (nerve ≥ 50) never holds there.',
    ])
    for (const finding of findings)
      expect(finding).toMatchObject({ file: 'story.json', line: expect.any(Number) })
    expect(storySentence(result, findings)).toBe(
      '50% of playthroughs get stuck at "door", and the last act falls flat.',
    )
  })

  test('has its shape', () => {
    expect(result.topology).toEqual({
      forks: ['hall'],
      merges: ['door'],
      fanOuts: ['yard', 'door'],
      parallels: [{ fork: 'hall', meetsAt: 'door', branches: 2 }],
      scenes: [
        { name: 'House', nodes: 4, tension: 4 },
        { name: 'Road', nodes: 1 },
      ],
      sceneLinks: [
        { from: 'House', to: 'Road', choices: 2, open: false, conditions: ['has key', 'nerve ≥ 50'] },
      ],
    })
    expect(result.outline.nodes[0]!.choices[0]!.effects).toEqual(['nerve +5', 'gains key'])
  })

  test('offers fewer choices than it has', () => {
    expect(result.width.available).toEqual({
      certainty: 'exact',
      fewest: [2, 2, 1, 0, null],
      most: [2, 2, 1, 1, null],
      byStep: [
        { fewest: 2, most: 2, meanMilli: 2000, playingPpm: 1_000_000 },
        { fewest: 1, most: 2, meanMilli: 1500, playingPpm: 1_000_000 },
        { fewest: 0, most: 1, meanMilli: 500, playingPpm: 1_000_000 },
      ],
    })
  })

  test('keeps an ending called __proto__', () => {
    expect(JSON.stringify(result.odds)).toContain('"endingsPpm":{"__proto__":500000}')
  })
})

test('play and paths stop at an ending that has choices', () => {
  const { result, findings } = analyse(
    storyOf([
      { id: 'a', choices: to('end') },
      { id: 'end', ending: 'end', choices: to('a') },
    ]),
  )
  expect(result).toMatchObject({ depth: { paths: '1', loops: [] }, verdicts: { 'end#1': 'never-offered' } })
  expect(findings).toEqual([])
})

test('too many choices are an error, and every lost node has a finding', () => {
  const lost = range(100).map((node) => ({ id: `lost${node}`, choices: to('end') }))
  const wide = { id: 'wide', choices: to('end', 'end', 'end') }
  const { findings } = analyse(
    storyOf([wide, ...lost, { id: 'end', ending: 'end' }], { limits: { maxWidth: 2 } }),
  )
  expect(findings[0]).toMatchObject({ code: 'too-wide', severity: 'error', node: 'wide' })
  expect(findings).toHaveLength(101)
})

test('settings come from the caller, then the spec, and must be in range', () => {
  const spec = storyOf([{ id: 'end', ending: 'end' }], { sample: { count: 7, seed: 8 } })
  expect(resolveStorySettings(spec, { samples: 9, sampleSeed: undefined })).toMatchObject({
    samples: 9,
    sampleSeed: 8,
    maxSteps: 200,
  })
  expect(() => resolveStorySettings(spec, { sampleSeed: 0 })).toThrow(/seed must be a whole number from 1 to/)
})
