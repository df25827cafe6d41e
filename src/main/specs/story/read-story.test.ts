import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ProblemError, problemsOf } from '#shared/model/problem'
import { analyse } from '../../engine/story/testing/analyse-text'
import { readDocument } from '../text/read-document'
import { isStoryDocument, readStorySpec } from './read-story'

const read = (text: string, file = 'story.yaml') => readStorySpec(readDocument(file, text))

function problemsIn(text: string, file?: string) {
  try {
    read(text, file)
  } catch (error) {
    return problemsOf(error)
  }
  return []
}

test('a story is known by its dialogue or its beats', () => {
  const texts = ['beats: []', 'dialogue:', 'rules: x', '[1]']
  expect(texts.map((text) => isStoryDocument(readDocument('a.yaml', text)))).toEqual([
    true,
    true,
    false,
    false,
  ])
})

test('all errors come at once, each with its line and the nearest name', () => {
  const problems = problemsIn(`meta: { start: hal }
endings: [{ name: home }]
beats:
  - { id: b1, act: 1, tension: 7 }
  - { id: b1, tension: 2 }
dialogue:
  - id: hall
    choices:
      - { goto: celar, when: [falg, lit, 1] }
      - { goto: hall, when: [and, [aff, trust, '=>', 5], [not]] }
      - { text: Wait, effects: { add: { trust: 0.5 } } }
  - { id: cellar, ending: hoem }
  - { id: hall }
`)
  expect(problems.map(({ line, code, hint }) => [line, code, hint?.match(/mean (".*")/)?.[1]])).toEqual([
    [1, 'unknown-node', '"hall"'],
    [4, 'bad-value', undefined],
    [5, 'missing-key', undefined],
    [5, 'repeated-beat', undefined],
    [9, 'unknown-node', '"cellar"'],
    [9, 'unknown-operator', '"flag"'],
    [10, 'unknown-operator', '">="'],
    [10, 'bad-condition', undefined],
    [11, 'missing-key', undefined],
    [11, 'not-an-integer', undefined],
    [12, 'unknown-ending', '"home"'],
    [13, 'repeated-node', undefined],
  ])
  expect(new Set(problems.map(({ file }) => file))).toEqual(new Set(['story.yaml']))
  expect(problems[1]!.message).toMatch(/tension.*at most 5/)
})

test('a number left empty is refused', () => {
  const problems = problemsIn(`characters: [{ id: v, affinity: { init: } }]
dialogue: [{ id: a, choices: [{ goto: a, effects: { add: { v: }, set: { f: } } }] }]`)
  expect(problems.map(({ line }) => line)).toEqual([1, 2, 2])
})

test('a story with nothing in it is refused', () => {
  expect(problemsIn('dialogue: []')).toMatchObject([{ code: 'empty-story' }])
})

test('thousands of errors are refused with the first fifty', () => {
  const dialogue = Array.from({ length: 5000 }, (_, node) => ({
    id: `n${node}`,
    choices: [{ goto: `m${node}` }],
  }))
  expect(problemsIn(JSON.stringify({ dialogue }), 'story.json')).toHaveLength(50)
})

test('values written loosely read as the clean ones do', () => {
  const clean = `{ sample: { count: 1000 }, state: { vars: [v], flags: [f], items: [i] }, endings: [{ name: '1.10' }],
    beats: [{ id: '1', act: 2, tension: 3 }], dialogue: [{ id: '1', choices: [{ goto: '2', when: [or, [flag, f, 1], [aff, v, '<', 12]],
    effects: { set: { f: 0 }, add: { v: 5 }, grant: { i: 1 }, revoke: [i] } }, { goto: '2' }] }, { id: '2', ending: '1.10' }] }`
  const loose = `{ sample: { count: '1,000' }, state: { vars: { v: }, flags: { f: false }, items: [i] }, endings: [1.10],
    beats: [{ id: 1, act: '2', tension: 3.0 }], dialogue: [{ id: 1, choices: [{ goto: 2, when: [or, [flag, f, 'TRUE'], [aff, v, '<', '12']],
    effects: { revoke: { i: 1 }, grant: [i], add: { v: '+5' }, set: { f: false } } }, { goto: 2, when: [], effects: }] }, { id: 2, ending: 1.10, mood: sad }] }`
  expect(read(loose)).toEqual(read(clean))
  expect(read(clean).notes).toEqual([])
})

test('likely slips are warnings with their lines', () => {
  const { spec, notes } = read(`state: { vars: { trust: 40 }, flags: [lit] }
endings: [home]
beats: [{ act: 1, tension: 1, scene: Hal }]
dialogue:
  - id: hall
    scene: Hall
    choices:
      - { goto: end, efects: {}, when: [item, lit, 1] }
      - { goto: end, effects: { add: { trsut: 5 } } }
  - { id: end, ending: home, choices: [{ goto: hall }] }
`)
  expect(notes.map(({ line, message }) => `${line}: ${message}`)).toEqual([
    expect.stringMatching(/^1: "trust" starts at 0/),
    expect.stringMatching(/^8: .*Did you mean "effects"/),
    expect.stringMatching(/^8: The item "lit" .* under state.flags/),
    expect.stringMatching(/^9: The var "trsut" .*Did you mean "trust"/),
    expect.stringMatching(/^10: Play stops/),
    expect.stringMatching(/^3: .*Did you mean "Hall"/),
  ])
  expect(analyse(spec, { samples: 10 }).result.verdicts['end#1']).toBe('never-offered')
})

describe('fuzzing gives a result or a located error', () => {
  const word = fc.constantFrom<unknown>(
    'flag',
    'item',
    'aff',
    'and',
    'or',
    'not',
    '>=',
    '==',
    '__proto__',
    'a',
    '',
    1,
    -7,
    2.5,
    1e300,
    true,
    null,
    {},
  )
  const { junk } = fc.letrec((tie) => ({
    junk: fc.oneof({ maxDepth: 4 }, word, fc.array(tie('junk'), { maxLength: 4 })),
  }))
  const { condition } = fc.letrec((tie) => ({
    condition: fc.oneof(
      { maxDepth: 3 },
      fc.tuple(fc.constantFrom('flag', 'item'), word, word),
      fc.tuple(fc.constant('aff'), word, fc.constantFrom('<', '!=', '~'), word),
      fc.tuple(fc.constantFrom('and', 'or'), tie('condition'), tie('condition')),
      fc.tuple(fc.constant('not'), tie('condition')),
      junk,
    ),
  }))

  function outcomesOf(stories: fc.Arbitrary<unknown>) {
    return new Set(
      fc.sample(stories, { seed: 8, numRuns: 400 }).map((story) => {
        try {
          analyse(read(JSON.stringify(story), 'story.json').spec, { samples: 2 })
          return 'result'
        } catch (error) {
          if (!(error instanceof ProblemError)) throw error
          for (const problem of error.problems) expect(problem).toMatchObject({ file: 'story.json', line: 1 })
          return 'error'
        }
      }),
    )
  }

  test('for conditions', () => {
    const story = (when: unknown) => ({
      dialogue: [
        { id: 'a', choices: [{ goto: 'a', when, effects: { add: { a: 30 }, set: { a: 'flag' } } }] },
      ],
    })
    expect(outcomesOf(condition.map(story))).toEqual(new Set(['result', 'error']))
  })

  test('for any other part', () => {
    const or = (good: fc.Arbitrary<unknown>) =>
      fc.oneof({ arbitrary: good, weight: 8 }, { arbitrary: junk, weight: 1 })
    const text = (value: unknown) => or(fc.constant(value))
    const list = (fields: Record<string, fc.Arbitrary<unknown>>) => or(fc.tuple(or(fc.record(fields))))
    const effects = or(
      fc.record({ set: text({ a: 1 }), add: text({ a: 1 }), grant: text(['a']), revoke: text(['a']) }),
    )
    const story = fc.record({
      meta: text({ start: 'a' }),
      limits: text({}),
      state: or(fc.record({ vars: text(['a']) })),
      characters: list({ id: text('a'), affinity: text({ init: 3 }) }),
      endings: list({ name: text('a') }),
      beats: list({ act: text(1), tension: text(1) }),
      dialogue: list({ id: text('a'), text: text('a'), choices: list({ goto: text('a'), effects }) }),
    })
    expect(outcomesOf(story)).toEqual(new Set(['result', 'error']))
  })
})
