import { describe, expect, test } from 'vitest'
import { unfoldWitness } from '#shared/model/kinds/story/witness'
import { storySentence } from '#shared/presentation/kinds/story/sentences'
import { analyse } from './testing/stories'

const placed = ({ findings }) => findings.map(({ line, severity, code }) => `${line} ${severity} ${code}`)
const fork = (condition) => `{${condition}: -> win | -> lose}\n== win\n-> END\n== lose\n-> END`

describe('small stories that trip other tools', () => {
  test('a knot that nothing leads to is unreachable', () => {
    const result = analyse('hello\n-> END\n== attic\ndust\n-> END')
    expect(result.reach).toMatchObject({ certainty: 'exact', unreachableEndings: ['attic'] })
    expect(result.findings).toContainEqual(
      expect.objectContaining({ code: 'unreachable-node', node: 'attic', file: 'main.ink', line: 3 }),
    )
  })

  test('an END straight after a divert is no ending, but one after lost prose is', () => {
    const endingsOf = (last) =>
      analyse(`* [Run] -> over\n* [Hide] -> over\n${last}\n== over\n-> END`).outline.endings
    expect(endingsOf('-> END')).toMatchObject([{ name: 'over' }])
    expect(endingsOf('Safe.\n-> END')).toHaveLength(2)
  })

  test('a story that only leads back to its menu is told that it has no ending', () => {
    const [first] = analyse('-> menu\n== menu\n+ [Play] Over. -> menu').findings
    expect(first).toMatchObject({
      code: 'doomed',
      message: expect.stringMatching(/^The story has no ending/),
    })
  })

  test('a player who has used up the choices is stuck', () => {
    const { reach, outline, findings } = analyse('-> hall\n== hall\n* knock -> hall')
    expect(reach.stuckNodes).toEqual(['hall'])
    const witness = reach.witnesses.find(({ kind }) => kind === 'stuck')
    expect(unfoldWitness(outline, reach, witness).flatMap(({ choice }) => choice ?? [])).toEqual([
      'hall#knock',
    ])
    expect(findings[0].message).toMatch('stuck at "hall" after 1 choice')
  })

  test('an endless loop is an error that names it', () => {
    expect(analyse('-> spin\n== spin\nround\n-> spin').findings).toMatchObject([
      {
        code: 'endless-loop',
        severity: 'error',
        line: 4,
        message: expect.stringContaining('round "spin" for ever'),
      },
    ])
  })

  test('a Chinese name is shown as typed, and its prose counts by character', () => {
    const { outline, odds, words } = analyse('-> 码头\n== 码头\n船来了。\n-> END')
    expect(outline.nodes.map(({ id }) => id)).toContain('码头')
    expect(odds.endingsPpm).toEqual({ 码头: 1_000_000 })
    expect(words.mean.words).toBe(3)
  })
})

describe('chance has its true weights', () => {
  test.for([
    ['RANDOM', fork('RANDOM(1, 6) > 4'), 333_333],
    ['two dice', fork('RANDOM(1, 6) + RANDOM(1, 6) == 7'), 166_666],
    ['a wide range', fork('RANDOM(1, 1000) <= 7'), 7_000],
    ['LIST_RANDOM', `LIST suit = (a), (b), c, (d), (e)\n${fork('LIST_RANDOM(suit) == a')}`, 250_000],
    [
      'a shuffle, which deals each card once',
      `- (deal) {~-> win|||}\n{deal < 3: -> deal}\n${fork('false')}`,
      750_000,
    ],
    [
      'a roll that is repeated',
      `- (roll)\n~ temp die = RANDOM(1, 6)\n{die == 6: -> roll}\n${fork('die == 1')}`,
      200_000,
    ],
  ])('%s', ([, source, ppm]) => {
    expect(analyse(source).odds).toMatchObject({ certainty: 'exact', endingsPpm: { win: ppm } })
  })

  test('but none after SEED_RANDOM', () => {
    const result = analyse(`~ SEED_RANDOM(4)\n${fork('RANDOM(1, 2) == 1')}`)
    expect(Object.values(result.odds.endingsPpm).sort()).toEqual([0, 1_000_000])
    expect(placed(result)).toContain('1 info ink-seeded')
  })
})

describe('the search ends, and is exact, with', () => {
  test.for([
    [
      'a counter that is only compared',
      'VAR n = 0\n- (top)\n+ [More]\n~ n++\n-> top\n+ {n > 3} [Leave] -> END',
    ],
    ['a counter that nothing reads', 'VAR n = 0\n- (top)\n+ [More]\n~ n++\n-> top\n+ [Leave] -> END'],
    ['visits and turns', '- (top)\n+ [More] -> top\n+ {top > 2 and TURNS() > 4} [Leave] -> END'],
    ['a cycle', '- (top) {&a|b|c}\n+ [More] -> top\n+ [Leave] -> END'],
    [
      'a tunnel left by a divert',
      '-> hub\n== hub\n+ [Shop] -> shop -> hub\n+ [Leave] -> END\n== shop\n+ [Out] -> hub',
    ],
  ])('%s', ([, source]) => {
    const { states, odds, reach } = analyse(source, { maxStates: 500 })
    expect([states.complete, odds.certainty, reach.stuckNodes]).toEqual([true, 'exact', []])
  })
})

test('a search that is cut off calls only what is unlinked unreachable', () => {
  const { reach, verdicts, odds, findings } = analyse(
    'VAR n = 0\n- (top) {n}\n+ [More]\n~ n++\n-> top\n+ {n == 5000} [Climb] -> peak\n+ [Leave] -> END\n== peak\n-> END\n== attic\n-> END',
    { maxStates: 20 },
  )
  expect(reach).toMatchObject({ certainty: 'unknown', unreachableEndings: [] })
  expect(reach.unreachableNodes).toEqual(['attic', 'attic → END'])
  expect(odds.sampledVisitPpm).toEqual([1_000_000, 1_000_000, 0, 0, 0, 0])
  expect(verdicts['(opening)#Climb']).toBe('unknown')
  expect(odds.sampled.endings['The end: Leave']).toMatchObject({ ppm: 1_000_000, highPpm: 1_000_000 })
  expect(findings.map(({ code }) => code)).toContain('search-cut-off')
})

test('nor does it say that a story has no ending', () => {
  const result = analyse('- (top) {top}\n+ [More] -> top\n+ {top > 5000000} [Rest] -> DONE', {
    maxStates: 50,
    maxSteps: 20,
  })
  expect(storySentence(result)).toBe('No way to an ending was found.')
})

describe('an EXTERNAL', () => {
  const story = (condition) => `EXTERNAL luck()\n${fork(condition)}`

  test('uses its fallback', () => {
    const { odds, coverage } = analyse(`${story('luck() > 1')}\n== function luck()\n~ return 2`)
    expect(odds).toMatchObject({ certainty: 'exact', endingsPpm: { win: 1_000_000 } })
    expect(coverage.unmodelled).toBe(0)
  })

  test('that is tested may go either way', () => {
    const result = analyse(story('luck()'))
    expect(result.odds).toMatchObject({ certainty: 'estimated', endingsPpm: { win: 500_000 } })
    expect([placed(result).at(0), result.coverage.unmodelled]).toEqual(['2 warning ink-external', 1])
  })

  test('that is computed with proves nothing', () => {
    const { reach, odds } = analyse(story('luck() > 1'))
    expect(reach).toMatchObject({ unreachableNodes: [], unreachableEndings: [], undecidedEndings: ['win'] })
    expect(odds.certainty).toBe('estimated')
  })

  test.for([
    ['endless-loop', '- (top)\n{luck() > 1: -> END}\n-> top'],
    ['ink-runtime-error', '{luck(): {RANDOM(3, 1)}}\n-> END'],
  ])('leaves an %s behind it unproved', ([code, source]) => {
    const { findings } = analyse(`EXTERNAL luck()\n${source}`)
    expect(findings.map((each) => `${each.severity} ${each.code}`)).toEqual([
      `warning ${code}`,
      'warning ink-external',
      'info unknown-values',
    ])
  })

  test('that is only called leaves the figures exact', () => {
    const result = analyse('EXTERNAL ring(bell)\n~ ring(1)\n-> END')
    expect([result.odds.certainty, ...placed(result)]).toEqual(['exact', '2 info ink-external'])
  })
})

test.for([
  ['an error in play', 'VAR n = 0\nRoll\n{RANDOM(3, n)}\n-> END', '3 error ink-runtime-error'],
  [
    'a function that never returns',
    '{f(0)}\n== function f(n)\n~ return 1 + f(n + 1)',
    '3 warning possibly-endless-loop',
  ],
  [
    'a text that keeps doubling',
    'VAR s = "a"\n- (top)\n~ s += s\n+ {s} -> top',
    '3 warning possibly-endless-loop',
  ],
  ['a loop of chance with no way out', '-> spin\n== spin\n{~a|b}\n-> spin', '2 error endless-loop'],
  ['a story with no first divert', '== quay\nRain.\n-> END', '1 warning ink-no-start'],
])('%s is a finding at its line', ([, source, finding]) => {
  expect(placed(analyse(source))).toContain(finding)
})

test('a loop that counts is called endless only if no condition could end it', () => {
  const counting = (exit) => analyse(`VAR n = 0\n- (top)\n~ n = n + 1 + 0\n${exit}\n-> top`)
  expect(placed(counting(''))).toEqual(['5 error endless-loop'])
  const long = counting('{n == 900000: -> END}')
  expect(long.reach).toMatchObject({ stuckNodes: [], unreachableEndings: [] })
  expect(placed(long).filter((finding) => finding.includes('possibly'))).toEqual([
    '5 warning possibly-endless-loop',
  ])
})

test('a loop that several diverts close has one cause', () => {
  const source = '~ temp n = RANDOM(1, 2)\n- (spin)\n{n == 1: -> spin}\n{n == 2: -> spin}\n-> END'
  const loops = analyse(source).findings.filter(({ code }) => code === 'endless-loop')
  expect(new Set(loops.map(({ cause }) => cause))).toEqual(new Set(['"spin"']))
})

test('words count prose alone', () => {
  const { words } = analyse(
    'VAR n = 2\nTwo <b>words</b> # not these\n* [Unread] Rain<>\nbow {n}.\n* Said aloud[.] and more\n- -> END',
  )
  expect([words.least, words.mean, words.most]).toMatchObject(
    [4, 5, 6].map((count) => ({ words: count, certainty: 'exact' })),
  )
})

test('tags give the rhythm, and an act lasts until the next', () => {
  const { rhythm, outline, findings } = analyse(
    '-> a\n== a\n# act: 1\n# tension: 2\nA.\n-> b\n== b\n# tension: 5\nB.\n-> c\n== c\n# Act: 2\nC. # tension: 3\n-> END',
  )
  expect(outline.beats).toMatchObject([
    { id: 'a', act: 1, tension: 2, line: 3 },
    { id: 'b', act: 1, tension: 5 },
    { id: 'c', act: 2, tension: 3 },
  ])
  expect([rhythm.i1, findings[0].code]).toEqual([false, 'flat-last-act'])
})

test('a wide menu is only a warning, and a choice shows its condition and effects', () => {
  const wide = Array.from({ length: 5 }, (_, index) => `* [Door ${index}]`).join('\n')
  const result = analyse(
    `VAR gold = 2\n* {gold > 1 and not gone} [Pay {gold}]\n~ gold -= 2\n${wide}\n- (gone) -> END`,
  )
  expect(placed(result)).toEqual(['1 warning too-wide'])
  expect(result.outline.nodes[0].choices[0]).toMatchObject({
    text: 'Pay {gold}',
    condition: 'gold > 1 and not gone',
    effects: ['gold = gold - 2'],
    line: 2,
  })
})

test('nodes, choices and endings keep their names when lines and choices are added', () => {
  const draft = (line, choice) =>
    `${line}-> quay\n== quay\n${line}${choice}* Wait\n* Wait\n* (row) Row\n- ${line}Later.\n${choice}* Stay -> END\n* Go -> sea\n== sea\n${line}-> END`
  const names = ({ outline }) => [
    ...outline.nodes.flatMap(({ id, choices }) => [id, ...choices.map(({ key }) => key)]),
    ...outline.endings.map(({ name }) => name),
  ]
  const before = names(analyse(draft('', '')))
  expect(new Set(before).size).toBeGreaterThan(10)
  expect(names(analyse(draft('Gulls.\n', '')))).toEqual(before)
  expect(names(analyse(draft('Gulls.\n', '* Shout -> sea\n')))).toEqual(expect.arrayContaining(before))
})

describe('a # RESTART tag', () => {
  test('ends the playthrough', () => {
    const { odds, findings } = analyse('- (pier)\n* [Row]\n- Over.\n+ [Again]\n# RESTART\n-> pier')
    expect([odds.endingsPpm, findings]).toEqual([{ 'The end: Again': 1_000_000 }, []])
  })

  test('leaves the END after it as the ending', () => {
    const { odds, findings } = analyse('-> over\n== over\n# RESTART\nPress the button.\n-> END')
    expect([odds.endingsPpm, findings]).toEqual([{ over: 1_000_000 }, []])
  })

  test("on a choice's own text is no restart", () => {
    expect(analyse('* [Go #RESTART] -> END').outline.endings).toHaveLength(1)
  })
})

test.for([
  ['after a reply', '-> a\n== a\nA jar.\n* [Take]\nYou take it.\nIt is heavy.\n+ [Leave] -> END', 6],
  ['after a gather', '-> a\n== a\n* [Take]\n* [Leave]\n- So.\nThen.\n== b\n-> END', 6],
  ['in a tunnel', '-> a ->\n-> END\n== a\nRain.\n{true: Wind.}', 5],
])('a loose end %s is blamed on its last line', ([, source, line]) => {
  expect(analyse(source).findings.filter(({ code }) => code === 'stuck')).toMatchObject([{ line }])
})

test.for(['== chat', '== chat(mood)', '== chat\n# scene: inn'])(
  'a knot "%s" that is only a heading for its stitches is not unreachable',
  (heading) => {
    expect(analyse(`-> chat.first(1)\n${heading}\n= first(warm)\nHello.\n-> END`).findings).toEqual([])
  },
)

test('the calls of an EXTERNAL share a cause and a message', () => {
  const { findings } = analyse('EXTERNAL sound(n)\n{sound(1)}Step.\n~ sound(2)\n-> END')
  const calls = findings.filter(({ code }) => code === 'ink-external')
  expect(calls).toMatchObject([2, 3].map((line) => ({ line, cause: 'sound', message: calls[0].message })))
})

test('a node keeps all the prose that is written in it', () => {
  const { nodes } = analyse(
    '-> a\n== a\nRain.\n* Wait\nIt stops.\n- (later) Sun.\n* [Go] Off.\n-> END\nNever.',
  ).outline
  expect(nodes.flatMap(({ id, prose }) => (prose ? [[id, prose]] : []))).toEqual([
    ['a', 'Rain.\nWait\nIt stops.'],
    ['a.later', 'Sun.\nOff.\nNever.'],
  ])
})

test('a loop of dice with no way out does not cut the sample short', () => {
  const { sample } = analyse(
    'VAR n = 0\n- (top)\n~ n = n * 2 + RANDOM(0, 1)\n+ [More] -> top\n+ [Spin]\n- (spin)\n{RANDOM(1, 2) + n < 0: -> END}\n-> spin',
    { maxStates: 20 },
  )
  expect(sample).toMatchObject({ count: 50, stuck: 50 })
})
