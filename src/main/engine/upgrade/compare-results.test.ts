import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { SEARCH_EDITION } from '#shared/model/kinds/story/lines'
import { REPOSITORY } from '../../../../test/support/app'
import { withEstimates } from './add-estimates'
import { compareResults } from './compare-results'

const FIRST = JSON.parse(readFileSync(join(REPOSITORY, 'test/fixtures/store-1-bundle-1/runs.json'), 'utf8'))

function after(run, change) {
  const fresh = structuredClone(run)
  change(fresh.result)
  return compareResults(run, fresh)
}

test.each([
  ['Ink', /^Ink has since/],
  ['Twine', /^Twine has since/],
  [undefined, undefined],
])('only Ink and Twine runs that have no lines have been corrected: %s', (format, reason) => {
  const run = FIRST.find(({ kind, result }) => kind === 'story' && result.format?.split(' ')[0] === format)
  const differenceIn = (stored) => after(stored, (result) => result.odds.stuckPpm++).differences
  const difference = { path: 'result.odds.stuckPpm', stored: expect.any(Number), fresh: expect.any(Number) }
  expect(differenceIn(run)).toEqual([{ ...difference, correction: reason && expect.stringMatching(reason) }])
  expect(differenceIn({ result: { ...run.result, lines: { edition: SEARCH_EDITION } } })).toEqual([
    difference,
  ])
})

test('a solve has been corrected only if its numbers do not say how they were declared', () => {
  const differenceIn = (number) =>
    after(
      { result: { numbers: [number], checks: [{ before: 20 }] } },
      ({ checks }) => (checks[0].before = 500),
    ).differences[0]
  expect(differenceIn({ before: 50 }).correction).toMatch(/^Solve has since/)
  expect(differenceIn({ declared: 2, before: 50 })).not.toHaveProperty('correction')
})

test.each([
  [2, expect.stringMatching(/^SugarCube has since/)],
  [3, undefined],
])('a SugarCube run by edition %i of the search', (edition, correction) => {
  const run = FIRST.find(({ kind, result }) => kind === 'story' && result.format?.startsWith('Twine'))
  const stored = { result: { ...run.result, format: 'Twine (SugarCube)', lines: { edition } } }
  const { differences } = after(stored, (result) => result.odds.stuckPpm++)
  expect(differences.map((each) => each.correction)).toEqual([correction])
})

test('a figure that rested on rounding is compared too, and told apart from one that did not', () => {
  const run = withEstimates(FIRST.find(({ kind }) => kind === 'balance'))
  const { criticalPoint } = run.result
  expect(after(run, (result) => (result.criticalPoint = 99))).toEqual({
    differences: [],
    sharpened: {
      reason: expect.stringContaining('rounded'),
      differences: [{ path: 'result.criticalPoint', stored: criticalPoint, fresh: 99 }],
    },
  })
  expect(after(run, (result) => (result.estimates = {}))).toEqual({ differences: [] })
  expect(after(run, (result) => result.readings.won[0]++).differences).toMatchObject([
    { path: 'result.readings.won.0' },
  ])
})
