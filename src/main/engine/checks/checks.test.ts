import { describe, expect, test } from 'vitest'
import { formatPlace } from '#shared/model/problem'
import { problemsFrom } from '../../specs/testing/files'
import { gateStory, scanned, SLOPE, told } from '../compare/testing/runs'

describe('the checks of a game', () => {
  const judged = async (check, choices) =>
    (await scanned({ ...SLOPE, checks: [check] }, choices)).run.checks[0]

  test.each([
    ['win is 550 to 700 at x 4', 'pass'],
    ['win at x 4 is between 55 and 70%.', 'pass'],
    ['win is at least 65% at x = 4', 'fail'],
    ['win is 750 to 850', 'pass'],
    ['win is over 100 at x 0 to 8', 'pass'],
    ['win is over 100 everywhere', 'fail'],
    ['win is at most 1,000 at x 8 to 12', 'unmeasured'],
    ['win is 0 at x 11', 'unmeasured'],
    ['win is 0 at x 10 and style calm', 'pass'],
    ['win is 0 at x 10 and style wild', 'unmeasured'],
    ['twice is 8 at x 4', 'pass'],
    ['twice is under 8 at x 4', 'fail'],
    ['twice is above 7.5 at x 4', 'pass'],
    ['twice is -3 to 7.9 at x 4', 'fail'],
    ['fine is 7.5 to 8 at x 4', 'pass'],
    ['fine is 8000 at x 4', 'pass'],
    ['The critical point is 5 to 6', 'pass'],
    ['critical point is at most 4', 'fail'],
    ['critical point of handicap is 5 to 6', 'unmeasured'],
    ['exponent of twice is 1 to 1.5', 'pass'],
    ['exponent of twice is at least 2', 'fail'],
  ])('%s: %s', async (check, status) => {
    expect((await judged(check)).status).toBe(status)
  })

  test.each([
    ['critical point is 2 to 3', { to: 3 }, 'fail'],
    ['critical point is 5 to 6', { to: 3 }, 'unmeasured'],
    ['critical point is 5 to 6', { step: 4 }, 'unmeasured'],
    ['critical point is 5 to 6', { param: 'handicap', from: 0, to: 50 }, 'unmeasured'],
    ['win is 550 to 700 at x 4', { param: 'handicap', from: 0, to: 5, fixed: { x: 4 } }, 'pass'],
    ['win is 550 to 700 at x 4', { param: 'handicap', from: 0, to: 5 }, 'unmeasured'],
  ])('%s, run with %j: %s', async (check, choices, status) => {
    expect((await judged(check, choices)).status).toBe(status)
  })

  const ON_ESTIMATES = {
    rules: `const fights = chance(1, 100) ? 1 : 2
      const foe = pick(["rat", "ogre"])
      return { lock: chance(1, 5000), turns: chance(9, 10) ? 10 : 9, fights, long: 8 * fights, foe, won: foe == "rat" }`,
    readings: {
      lock: 'rate(lock)',
      turns: 'mean(turns)',
      perFight: 'mean(long) / mean(fights)',
      share: 'rate(lock && won) / rate(lock)',
      byFoe: 'rate(won) by foe',
      never: 'mean(turns where fights > 2)',
    },
    scan: { seeds: 50_000 },
  }

  test.each([
    ['lock is exactly 0', 'fail', /about 1 in [\d,]+ \(\d+ plays\)/],
    ['lock is under 0.1%', 'pass', /0\.0\d+%/],
    ['lock is over 0', 'pass', /1 in/],
    ['turns is 6 to 9', 'fail', /9\.\d/],
    ['turns is under 10', 'pass', /9\.\d/],
    ['turns is 9.85 to 9.95', 'pass', /9\.\d/],
    ['turns is under 1e1', 'pass', /9\.\d/],
    ['perFight is exactly 8', 'pass', /is 8\./],
    ['perFight is under 8', 'fail', /is 8\./],
    ['share is 1 to 99%', 'pass', /0\.\d/],
    ['byFoe is 40 to 60%', 'fail', /is 0% for ogre, and misses in 1 more place/],
    ['never is 0 to 99', 'unmeasured', /has no value/],
  ])('rounding cannot falsify "%s": %s', async (check, status, detail) => {
    const { run } = await scanned({ ...ON_ESTIMATES, checks: [check] })
    expect(run.checks).toMatchObject([{ status, detail: expect.stringMatching(detail) }])
  })

  test.each([
    ['win is 75 to 85%', 'pass'],
    ['win is over 90% at style wild', 'fail'],
    ['win is over 70% everywhere', 'pass'],
    ['critical point of style is 1', 'unmeasured'],
  ])('%s, in a scan of a choice: %s', async (check, status) => {
    expect((await judged(check, { param: 'style' })).status).toBe(status)
  })

  test('a result that other seeds could overturn says so', async () => {
    expect((await judged('win is at least 60% at x 4')).detail).toMatch(
      /^win is [\d.]+% at x 4\. Other seeds could/,
    )
    expect((await judged('win is at least 40% at x 4')).detail).not.toMatch(/Other seeds/)
  })

  const withChecks = (...checks) =>
    `name: A\nparams: { hp: 1 }\nrules: 'return { 胜率: true }'\nchecks:\n${checks.map((check) => `  - ${check}\n`).join('')}`

  test('a miss is an error and what is not measured a warning, each at its line', async () => {
    const { findings } = await scanned(withChecks('胜率 is 100%', '胜率 is under 50%', '胜率 is 0 at hp 2'))
    expect(findings).toMatchObject([
      {
        code: 'check-failed',
        severity: 'error',
        line: 6,
        message: 'The goal "胜率 is under 50%" is missed. 胜率 is 100%.',
      },
      { code: 'check-unmeasured', severity: 'warning', line: 7 },
    ])
  })

  test('every bad check is refused at once, at the word that is wrong', async () => {
    const bad = [
      '胜律 is 5',
      '胜率 is 5 at hq 1',
      '胜率 is 0.5',
      '胜率 is 7 to 5',
      '胜率 is high',
      '胜率 is 5 at hp many',
      'be fun',
      'critical point is 5%',
    ]
    const problems = await problemsFrom(scanned(withChecks(...bad)))
    expect(problems.map((problem) => `${formatPlace(problem)} ${problem.hint ?? problem.message}`)).toEqual([
      'game.yaml:5:5 Did you mean "胜率"?',
      'game.yaml:6:16 Did you mean "hp"?',
      'game.yaml:7:11 Write 550 or 55%, not 0.55.',
      'game.yaml:8:11 Put the lower number first.',
      expect.stringMatching(/^game.yaml:9:11 Write a goal such as/),
      'game.yaml:10:19 hp must be a whole number, not "many".',
      expect.stringMatching(/^game.yaml:11:5 Write, for example/),
      'game.yaml:12:23 Write a plain number.',
    ])
  })
})

describe('the checks of a story', () => {
  const statusOf = (check, story = gateStory(), settings = {}) =>
    told({ ...story, checks: [check] }, settings).run.checks[0].status

  test.each([
    ['odds of dawn is at least 5%', 'pass'],
    ['the odds of "vault" are 25%', 'pass'],
    ['odds of vault is above 25%', 'fail'],
    ['odds of being stuck is 0', 'pass'],
    ['depth is 1 to 2', 'pass'],
    ['depth is 2 to 9', 'fail'],
    ['longest path is 2 to 9', 'pass'],
    ['mean depth is 1.5', 'pass'],
    ['share of act 2 is 70 to 80%', 'pass'],
    ['tension of act 2 is 3.4 to 5', 'fail'],
    ['peak of act 2 is 5', 'pass'],
    ['states are at most 4', 'fail'],
    ['width is at most 2', 'pass'],
    ['fake choices are 0', 'pass'],
    ['unreachable nodes are 0', 'pass'],
  ])('%s: %s', (check, status) => {
    expect(statusOf(check)).toBe(status)
  })

  test.each([
    ['odds of dawn is 40 to 60%', 'pass'],
    ['odds of dawn is at least 50%', 'unmeasured'],
    ['odds of dawn is under 10%', 'fail'],
    ['states are at most 100', 'unmeasured'],
    ['states are at most 2', 'fail'],
  ])('after a search that was cut off, %s: %s', (check, status) => {
    expect(statusOf(check, gateStory(), { maxStates: 2 })).toBe(status)
  })

  test('a loop makes the longest path endless', () => {
    const story = gateStory()
    story.dialogue[1].choices.push({ goto: 'gate' })
    expect([statusOf('depth is at most 1,000', story), statusOf('depth is at least 1', story)]).toEqual([
      'fail',
      'pass',
    ])
  })

  test.each([
    ['odds of dwan is 5%', 'Did you mean "dawn"?'],
    ['odds of dawn is 5', 'For a percentage, write 5%.'],
    ['dawn is 5%', 'Write "odds of dawn".'],
    ['mean dept is 3', 'Did you mean "mean depth"?'],
  ])('%s is refused', async (check, hint) => {
    expect(await problemsFrom(() => statusOf(check))).toMatchObject([{ hint, file: 'story.json' }])
  })
})
