import { describe, expect, test } from 'vitest'
import { routeTo } from '#shared/model/kinds/story/lines'
import { DEFAULT_STORY_SETTINGS } from '#shared/model/kinds/story/settings'
import { analyse as analyseInk } from '../../../specs/ink/testing/stories'
import { analyserOf } from '../dataflow/analysed-program'
import { Machine } from '../machine/machine'
import { RoutePlayer } from '../machine/route-player'
import { movesFrom } from '../machine/state'
import { answerQuestion } from '../questions/answer'
import { analyse } from '../testing/analyse-text'
import { randomProgram } from '../testing/random-program'
import { specOf } from '../testing/table-story'

const PROGRAMS = Number(process.env.PLAYGAUGE_RANDOM_PROGRAMS ?? 40)
const MOST_STATES = 1_500

/** Lists states with nothing forgotten or saturated. Gives the lines that speak, and the values at each arrival. */
function bruteForce(story) {
  const { code, places } = story.program
  const [lines, arrivals] = [new Set(), new Map()]
  const machine = new Machine(analyserOf(story)(true), {
    isSliced: false,
    decide: (_, outcomes) => (rolls[used++] ??= { at: 0, of: outcomes }).at,
    watch: (address, step) => () => {
      const { op, node } = code[address]
      if (op === 'say') lines.add(places[address].line)
      if (op === 'enter')
        arrivals.set(`${node} ${machine.variables.slice(0, 4)}`, [node, machine.variables.slice(0, 4)])
      return step()
    },
  })
  const rolls = []
  let used = 0
  const states = new Map([['', machine.start]])
  for (const state of states.values()) {
    if (states.size > MOST_STATES) return { lines, arrivals: [...arrivals.values()], complete: false }
    for (let way = 0; way < movesFrom(state.position.halt); way++) {
      do {
        used = 0
        machine.restore(state)
        machine.move(way)
        const next = machine.save()
        states.set(JSON.stringify(next), next)
        while (rolls.length > 0 && ++rolls.at(-1).at === rolls.at(-1).of) rolls.pop()
      } while (rolls.length > 0)
    }
  }
  return { lines, arrivals: [...arrivals.values()], complete: true }
}

/** Whether playing the route runs an instruction that fits. */
function passes(story, route, fits) {
  let found = false
  const player = new RoutePlayer(analyserOf(story)(true), (address, step) => () => {
    found ||= fits(story.program.code[address], story.program.places[address], player.machine.variables)
    return step()
  })
  return player.play(route) && found
}

describe('in random programs, with a search that is too small to prove anything', () => {
  const cases = Array.from({ length: PROGRAMS }, (_, seed) => {
    const story = randomProgram(seed)
    const { result } = analyse(specOf('Random', story, story.outline), {
      maxStates: 2,
      samples: 2,
      maxSteps: 5,
    })
    return { seed, story, result, truth: bruteForce(story) }
  })
  const verdicts = cases.flatMap(({ result }) => result.lines.pieces.map(({ verdict }) => verdict))

  test('most pieces are decided, either way', () => {
    expect(verdicts.filter((verdict) => verdict === 'never').length).toBeGreaterThan(PROGRAMS / 2)
    expect(verdicts.filter((verdict) => verdict === 'unknown').length).toBeLessThan(verdicts.length / 5)
  })

  test('nothing that can be reached is called never', () => {
    for (const { seed, result, truth } of cases) {
      const never = result.lines.files.random?.never ?? []
      expect(
        never.filter((line) => truth.lines.has(line)),
        `program ${seed}`,
      ).toEqual([])
      const reached = truth.arrivals.map(([node]) => node)
      const lost = [...result.reach.unreachableNodes, ...result.reach.unreachableEndings]
      expect(
        lost.filter((node) => reached.includes(node)),
        `program ${seed}`,
      ).toEqual([])
    }
  })

  test('every route replays to its piece', () => {
    for (const { seed, story, result } of cases) {
      for (const piece of result.lines.pieces.filter(({ verdict }) => verdict === 'seen')) {
        const isIt = ({ op }, { line }) => op === 'say' && line === piece.line
        expect(passes(story, routeTo(result.lines, piece), isIt), `program ${seed}, line ${piece.line}`).toBe(
          true,
        )
      }
    }
  })

  test('every range holds', () => {
    for (const { seed, result, truth } of cases) {
      const { ranges, variables } = result.ranges
      for (const [node, values] of truth.arrivals) {
        for (const [variable, value] of values.entries()) {
          const byNode = variables.find((each) => each.variable === variable)?.byNode
          const [least, most] = byNode
            ? ranges[byNode[Number(node.slice(1))]].proved
            : [0, 1].map(() => result.outline.variables[variable].initial)
          if (value < (least ?? -Infinity) || value > (most ?? Infinity))
            expect.fail(`program ${seed}: v${variable} is ${value} at ${node}`)
        }
      }
    }
  })

  test('a question is answered with a route that fits it, or with a proof that is true', () => {
    const answers = cases.slice(0, PROGRAMS / 2).flatMap(({ seed, story, truth }) =>
      [2, 1000].map((maxStates) => {
        const question = { node: `n${seed % 5}`, tests: [{ variable: 'v1', op: '==', value: 2 }] }
        const answer = answerQuestion(story, question, { ...DEFAULT_STORY_SETTINGS, maxStates }, () => {})
        const isSo = truth.arrivals.some(([node, values]) => node === question.node && values[1] === 2)
        const fits = ({ op, node }, _, variables) =>
          op === 'enter' && node === question.node && variables[1] === 2
        if (answer.verdict === 'reached')
          expect(passes(story, answer.route, fits), `program ${seed}`).toBe(true)
        else expect(isSo, `program ${seed}`).toBe(false)
        return answer.verdict
      }),
    )
    expect(answers).toEqual(expect.arrayContaining(['reached', 'never']))
  })
})

describe('in a story with far too many states to list', () => {
  const days = Array.from({ length: 20 }, (_, day) =>
    ['wit', 'grit', 'luck']
      .map((stat, index) => `* [Train ${stat}]\n~ ${stat} += ${1 + ((day + index) % 3)}`)
      .join('\n'),
  )
  const source = `VAR wit = 0\nVAR grit = 0\nVAR luck = 0\n${days.join('\n-\n')}\n-
    {wit + luck > grit: You guess well.}
    {wit >= 39: -> chair}
    {grit > 41: The mountain gives way. -> peak}
    -> END
    == chair
    A chair. -> END
    == peak
    * [Look] -> END`
  const { lines, reach, verdicts, findings, ranges, outline } = analyseInk(source, { maxStates: 2_000 })
  const pieceOf = (text) => lines.pieces.find((piece) => piece.text === text)

  test('a line that needs every choice right is found, and so is its ending', () => {
    expect(pieceOf('A chair.')).toMatchObject({ verdict: 'seen', ppm: 0 })
    expect(routeTo(lines, pieceOf('A chair.'))).toEqual(new Array(20).fill(0))
    expect(reach.undecidedEndings).toEqual([])
  })

  test('one that is out of range is never shown, with the reason, and so is what lies behind it', () => {
    const reason = 'needs grit > 41, and grit is at most 41 here'
    expect(pieceOf('The mountain gives way.')).toMatchObject({ verdict: 'never', reason })
    expect(findings.filter(({ code }) => code === 'never-shown')).toMatchObject([
      { message: expect.stringContaining(reason), line: pieceOf('The mountain gives way.').line },
    ])
    expect([reach.unreachableEndings, verdicts['peak#Look']]).toEqual([['peak: Look'], 'never-offered'])
    expect(lines).toMatchObject({ never: 2, unknown: 0 })
  })

  test('a range is what was seen, beside what was proved', () => {
    const chair = outline.nodes.findIndex(({ id }) => id === 'chair')
    expect(ranges.ranges[ranges.variables[0].byNode[chair]]).toEqual({ seen: [39, 39], proved: [39, 39] })
  })
})

test('a last level is reached by mending the way to each before it, where random play runs out of oil', () => {
  const { lines } = analyseInk(
    `VAR level = 0
    VAR oil = 45
    VAR steps = 0
    - (cave)
    ~ oil--
    {oil == 0: The lamp goes out. -> END}
    + [Dig]
      {RANDOM(1, 5) == 3: -> deeper}
    + [Rest]
      ~ steps = 0
    + [Wander]
    + [Sing]
    - -> cave
    - (deeper)
    ~ steps++
    {steps == 2:
      ~ steps = 0
      ~ level++
    }
    {level == 15: Daylight. -> END}
    -> cave`,
    { maxStates: 1_000, samples: 1_000 },
  )
  expect(lines.pieces.find(({ text }) => text === 'Daylight.')).toMatchObject({ verdict: 'seen', ppm: 0 })
})

test.each([
  ['kit ? torch', 'needs kit ? (torch), and kit is always (rope) here'],
  ['goal == -> away', 'needs goal == -> away, and goal is always -> home here'],
  ['not shoes == 2', 'needs (not shoes) == 2, which is never so here'],
])("the reason for a line behind %s is in the writer's own words", (condition, reason) => {
  const { lines } = analyseInk(`
    LIST kit = rope, torch
    VAR goal = -> home
    VAR shoes = 0
    ~ kit += rope
    ~ shoes = RANDOM(0, 2)
    {${condition}: Dead.}
    {RANDOM(0, 1): -> goal | -> away}
    == home
    ~ goal = -> away
    -> END
    == away
    -> END`)
  expect(lines.pieces.find(({ text }) => text === 'Dead.').reason).toBe(reason)
})
