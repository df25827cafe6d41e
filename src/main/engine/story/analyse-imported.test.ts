import type { Finding } from '#shared/model/finding'
import type { UnknownOdds } from '#shared/model/kinds/story/result'
import { unfoldWitness } from '#shared/model/kinds/story/witness'
import { storySentence } from '#shared/presentation/kinds/story/sentences'
import { constant } from './language/assembler'
import { analyse } from './testing/analyse-text'
import { tableStory, type Row } from './testing/table-story'
import { describe, expect, test } from 'vitest'

const codes = (findings: Finding[]) => findings.map(({ severity, code }) => `${severity} ${code}`)

describe('chance', () => {
  const { result, findings } = analyse(
    tableStory({
      gate: {
        choice: [
          ['dice', 100],
          ['home', 10],
        ],
      },
      dice: {
        chance: [
          ['home', 0, 1],
          ['cell:caught', 400, 3],
        ],
      },
      'cell:caught': { choice: [['exile', 250]] },
      home: 'end',
      exile: 'end',
    }),
  )

  test('is weighed and takes no step', () => {
    expect(result.odds).toMatchObject({
      certainty: 'exact',
      endingsPpm: { home: 625_000, exile: 375_000 },
      byLengthPpm: { 1: 625_000, 2: 375_000 },
      visitPpm: [1_000_000, 500_000, 375_000, 625_000, 375_000],
    })
    expect(Math.abs(result.sample.endings.exile! - 750)).toBeLessThan(70)
    expect(result.depth).toMatchObject({ basis: 'playable', paths: '3', byLength: { 1: '2', 2: '1' } })
    expect(result.verdicts).toEqual({ 'gate#1': 'decisive', 'gate#2': 'decisive', 'cell#1': 'forced' })
    expect(findings).toEqual([])
  })

  test('counts words and reading time', () => {
    expect(result.words).toEqual({
      least: { words: 10, seconds: 2, certainty: 'exact' },
      mean: { words: 298, seconds: 71, certainty: 'exact' },
      most: { words: 750, seconds: 180, certainty: 'exact' },
    })
  })

  test('shows in a witness as a step without a choice', () => {
    const steps = unfoldWitness(result.outline, result.reach, result.reach.witnesses[1]!)
    expect(steps.map(({ choice, node, values }) => [choice, node, values[0]])).toEqual([
      [undefined, 'gate', ''],
      ['gate#1', 'dice', ''],
      [undefined, 'cell', 'caught'],
      ['cell#1', 'exile', ''],
    ])
  })

  test('may roll again on a tie', () => {
    const { result: tied } = analyse(
      tableStory({ roll: { chance: [['roll', 3], 'win', 'lose'] }, win: 'end', lose: 'end' }),
    )
    expect(tied.odds).toMatchObject({ certainty: 'exact', endingsPpm: { win: 500_000, lose: 500_000 } })
    expect(tied.words).toMatchObject({ least: { words: 0 }, most: null })
    expect(tied.depth).toMatchObject({ paths: null, loops: [['roll']] })
  })
})

describe('a loop without a choice', () => {
  test('is an error that names it', () => {
    const { result, findings } = analyse(
      tableStory({
        hall: { choice: ['spin', 'out'] },
        spin: { chance: ['again'] },
        again: { chance: ['spin'] },
        out: 'end',
      }),
    )
    expect(codes(findings)).toEqual(['error endless-loop'])
    expect(findings[0]).toMatchObject({
      message: expect.stringContaining('"spin" and "again"'),
      line: 3,
      node: 'again',
    })
    expect(result.odds).toMatchObject({ stuckPpm: 500_000 })
  })

  test('is one too if it rolls dice', () => {
    const { findings } = analyse(
      tableStory({ hall: { choice: ['spin'] }, spin: { chance: ['spin', 'spin'] } }),
    )
    expect(findings[0]).toMatchObject({ code: 'endless-loop', severity: 'error', node: 'spin' })
  })

  test('is found by the sample beyond the search, which then goes on', () => {
    const steps = Array.from({ length: 9 }, (_, step): [string, Row] => [
      `s${step}`,
      { choice: [`s${step + 1}`] },
    ])
    const { result, findings } = analyse(
      tableStory({
        ...Object.fromEntries(steps),
        s9: { chance: ['s9', 'spin'] },
        spin: { chance: ['spin'] },
      }),
      { maxStates: 3, samples: 3 },
    )
    expect(result.sample).toMatchObject({ count: 3, stuck: 3 })
    expect(findings).toContainEqual(
      expect.objectContaining({ code: 'endless-loop', severity: 'error', node: 'spin' }),
    )
  })

  test('that counts its turns ends the run with a warning', () => {
    const beyond = (state: string): Row => ({ chance: [`spin:${Number(state.split(':')[1]) + 1}`] })
    const { result, findings } = analyse(tableStory({ 'spin:0': beyond('spin:0') }, { beyond }), {
      maxStates: 100,
      samples: 1,
    })
    expect(codes(findings)).toContain('warning possibly-endless-loop')
    expect(result.sample).toMatchObject({ count: 1, stuck: 1 })
  })
})

describe('a value that is not known', () => {
  test('proves no dead end and no fake choice', () => {
    const { result, findings } = analyse(
      tableStory({
        hall: { choice: ['door:1', 'door:2'] },
        'door:1': { guess: ['home', 'pit'] },
        'door:2': { guess: ['home', 'pit'] },
        pit: { choice: [] },
        home: 'end',
        attic: 'end',
      }),
    )
    expect(result.odds.certainty).toBe('estimated')
    expect(result.verdicts).toEqual({ 'hall#1': 'unknown', 'hall#2': 'unknown' })
    expect(result.reach).toMatchObject({
      stuckNodes: [],
      unreachableEndings: ['attic'],
      undecidedEndings: ['home'],
      witnesses: [{ target: 'home', guessed: true }],
    })
    expect(codes(findings)).toEqual([
      'warning possibly-stuck',
      'warning unreachable-ending',
      'info unknown-values',
    ])
  })

  test('leaves the odds exact if it only changes the prose', () => {
    const { result } = analyse(
      tableStory({
        greet: {
          guess: [
            ['hall', 5],
            ['hall', 9],
          ],
        },
        hall: { choice: ['home', 'pit'] },
        pit: { choice: [] },
        home: 'end',
      }),
    )
    expect(result.odds.certainty).toBe('exact')
    expect(result.reach.stuckNodes).toEqual(['pit'])
    expect(result.words!.mean).toMatchObject({ words: 7, certainty: 'estimated' })
  })

  test('does not hide an ending that every branch can reach', () => {
    const { result } = analyse(
      tableStory({
        ask: { guess: ['left', 'right'] },
        left: { choice: ['home', 'exile'] },
        right: { choice: ['right', 'home'] },
        home: 'end',
        exile: 'end',
      }),
    )
    expect(result.reach.undecidedEndings).toEqual(['exile'])
    expect(result.verdicts).toMatchObject({ 'left#1': 'decisive', 'right#1': 'fake' })
  })
})

describe('a search that is cut off', () => {
  const beyond = (state: string): Row => ({
    choice: [[`well:${Number(state.split(':')[1]) + 1}`, 10], 'home'],
  })
  const table = { 'well:0': beyond('well:0'), home: 'end', attic: 'end' } satisfies Record<string, Row>

  test('gives estimates with intervals and rules nothing out', () => {
    const { result, findings } = analyse(tableStory(table, { beyond }), { maxStates: 4 })
    const { sampled, coveredPpm } = result.odds as UnknownOdds
    expect(sampled.endings.home).toEqual({ ppm: 1_000_000, lowPpm: 998_000, highPpm: 1_000_000 })
    expect(coveredPpm).toBe(750_000)
    expect(result.states).toEqual({ count: '4', complete: false })
    expect(result.reach).toMatchObject({ unreachableNodes: [], undecidedEndings: ['attic'] })
    expect(result.depth).toMatchObject({ certainty: 'unknown', shortest: 1, longest: null })
    expect(result.words!.mean.certainty).toBe('estimated')
    expect(codes(findings)).toEqual(['warning search-cut-off'])
    expect(storySentence(result)).toBe(
      'At least 1 of 2 endings can be reached; the likeliest is "home", at about 100%.',
    )
  })

  test('still rules out what complete links do not lead to', () => {
    const { result } = analyse(tableStory(table, { beyond, linksAreComplete: true }), { maxStates: 4 })
    expect(result.reach.unreachableNodes).toEqual(['attic'])
  })

  test('has a witness for what only the sample came upon', () => {
    const fork = (state: string): Row =>
      state.length > 25 ? { choice: ['home'] } : { choice: [`${state}0`, `${state}1`] }
    const { result } = analyse(tableStory({ 'well:': fork('well:'), home: 'end' }, { beyond: fork }), {
      maxStates: 500,
    })
    expect(result.sample).toMatchObject({ count: 2000, endings: { home: 2000 } })
    expect(result.reach.witnesses).toMatchObject([{ target: 'home', length: 22 }])
  })

  test('has exact odds all the same if play stays inside it', () => {
    const { result, findings } = analyse(tableStory(table, { beyond }), { maxStates: 50, maxSteps: 3 })
    expect(result.odds).toMatchObject({ certainty: 'exact', endingsPpm: { home: 875_000 } })
    expect(result.reach).toMatchObject({ certainty: 'unknown', undecidedEndings: ['attic'] })
    expect(codes(findings)).toContain('warning search-cut-off')
  })
})

describe('playthroughs run on', () => {
  const corridor = (length: number) => {
    const beyond = (state: string): Row => {
      const step = Number(state.split(':')[1]) + 1
      return { choice: [[step === length ? 'home' : `hall:${step}`, 2]] }
    }
    return tableStory({ 'hall:0': beyond('hall:0'), home: 'end' }, { beyond })
  }

  test.for([100_000, 10])('while too many are unfinished, with a limit of %i states', (maxStates) => {
    const { result, findings } = analyse(corridor(500), { maxStates, samples: 20 })
    expect(result).toMatchObject({ maxSteps: 800, sample: { endings: { home: 20 }, max: 500 } })
    expect(result.words!.mean.words).toBe(1000)
    expect(codes(findings)).not.toContain('warning often-unfinished')
  })

  test.for([100_000, 10])('up to a limit, which is stated, with a limit of %i states', (maxStates) => {
    const { result, findings } = analyse(corridor(5000), { maxStates, samples: 2 })
    expect(result.sample).toMatchObject({ unfinished: result.sample.count, max: 3200 })
    expect(findings.find(({ code }) => code === 'often-unfinished')!.message).toContain('3,200 choices')
  })

  test('unless a limit is asked for', () => {
    const { result } = analyse(corridor(500), { maxSteps: 200, samples: 20 })
    expect([result.maxSteps, result.sample.max, result.sample.unfinished]).toEqual([undefined, 200, 20])
  })
})

describe("a format's own word", () => {
  const table = {
    hall: { choice: ['home', 'home', 'home', 'home', 'home', 'pit'] },
    pit: { choice: [] },
    home: 'end',
    attic: 'end',
  } satisfies Record<string, Row>

  test('is not needed to warn of a wide menu', () => {
    expect(codes(analyse(tableStory(table)).findings)).toEqual([
      'error stuck',
      'warning too-wide',
      'warning unreachable-ending',
    ])
  })

  const broken = {
    op: 'report',
    code: 'broken-link',
    severity: 'error',
    message: constant('No such passage.'),
  } as const

  test('on why play breaks off replaces "stuck", and has a route', () => {
    const { findings } = analyse(tableStory(table, { before: { pit: [broken] } }))
    expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([
      { code: 'broken-link', node: 'pit', line: 2, route: ['hall#6'] },
    ])
  })

  test('is no error if only a guess leads to it', () => {
    const guessed = { ask: { guess: ['pit', 'home'] }, pit: { chance: ['home'] }, home: 'end' } as const
    const { findings } = analyse(tableStory(guessed, { before: { pit: [broken] } }))
    expect(codes(findings)).toEqual(['warning broken-link'])
  })

  test('that routes are hidden leaves nothing proved', () => {
    const { result } = analyse(
      tableStory(table, { before: { hall: [{ op: 'doubt', about: 'hiddenRoutes' }] } }),
    )
    expect(result.reach).toMatchObject({
      certainty: 'estimated',
      unreachableNodes: [],
      stuckNodes: [],
      undecidedEndings: ['attic'],
    })
    expect(result.verdicts['hall#1']).toBe('unknown')
    expect([result.odds.certainty, result.depth.certainty]).toEqual(['estimated', 'estimated'])
  })

  test('that play goes on after an ending leaves only reach in doubt, but for what nothing leads to', () => {
    const { result } = analyse(tableStory(table, { before: { home: [{ op: 'doubt', about: 'playsOn' }] } }))
    expect(result.reach).toMatchObject({
      certainty: 'estimated',
      unreachableNodes: ['attic'],
      stuckNodes: ['pit'],
    })
    expect([result.odds.certainty, result.verdicts['hall#1']]).toEqual(['exact', 'fake'])
  })
})
