import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { unfoldWitness } from '#shared/model/kinds/story/witness'
import { analyseStory } from './analyse'
import { resolveStorySettings } from './settings'
import { analyse, storyIn } from './testing/analyse-text'

const read = (file: string) => readFileSync(`test/conformance/${file}`, 'utf8')
const caseOf = (name: string) => storyIn(`test/conformance/${name}/input.json`).spec

const harbour = caseOf('story-harbour')
const progress = []
const wholeHarbour = analyseStory(harbour, resolveStorySettings(harbour, {}), (step) => progress.push(step))

test.each(['story-flat-ending', 'story-harbour', 'story-loops', 'story-tangle'])('%s', (name) => {
  const expected = JSON.parse(read(`${name}/expected.json`))
  const { result, findings } = name === 'story-harbour' ? wholeHarbour : analyse(caseOf(name))
  const sorted = structuredClone(result)
  for (const names of [
    sorted.width?.widest,
    sorted.reach?.unreachableNodes,
    sorted.reach?.unreachableEndings,
  ]) {
    names?.sort()
  }
  expect(sorted).toMatchObject(expected.result)
  expect(result.verdicts).toEqual(expected.result.verdicts)
  expect(result.sample?.byLength).toEqual(expected.result.sample?.byLength)
  expect(Number(findings.some(({ severity }) => severity === 'error'))).toBe(expected.exit)
  expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result)
  expect(JSON.stringify(result)).not.toMatch(/:-?\d+\.\d/)
})

describe('story-harbour', () => {
  const whole = wholeHarbour.result

  test('has the depths of each node that its table lists', () => {
    const rows = read('story-harbour/out/width_depth.csv').trim().split(/\r?\n/).slice(1)
    const { shortest, longest, paths } = whole.depth.byNode
    expect(whole.outline.nodes.map((_, node) => `${shortest[node]},${longest[node]},${paths[node]}`)).toEqual(
      rows.map((row) => row.split(',').slice(-3).join()),
    )
  })

  test('keeps its odds, reach and verdicts when the count stops at 100,000', () => {
    const { result, findings } = analyse(harbour, { maxStates: 100_000 })
    expect(result).toEqual({ ...whole, states: { count: '100000', complete: false } })
    expect(findings.map(({ code }) => code)).toContain('count-cut-off')
  })

  test('says what is unknown with 1,000 states, and still shows a way to each ending', () => {
    const { result, findings } = analyse(harbour, { maxStates: 1000 })
    expect(result.reach).toMatchObject({ certainty: 'unknown', unreachableNodes: [], undecidedEndings: [] })
    expect(new Set(Object.values(result.verdicts))).not.toContain('fake')
    for (const [key, verdict] of Object.entries(result.verdicts))
      expect(['unknown', whole.verdicts[key]]).toContain(verdict)
    expect(result.sample).toEqual(whole.sample)
    expect(result.odds).toMatchObject({
      certainty: 'unknown',
      sampled: { endings: { 灯守: { ppm: 160_800 } } },
    })
    expect(findings.map(({ code }) => code).filter((code) => code !== 'never-offered')).toEqual([
      'search-cut-off',
    ])
    expect(
      result.reach.witnesses.map(
        (witness) => unfoldWitness(result.outline, result.reach, witness).at(-1)!.node,
      ),
    ).toEqual(['end_1', 'end_2', 'end_3', 'end_4', 'end_5'])
  })

  test('reports progress in every phase', () => {
    expect(progress.filter(({ done, total }) => done > total)).toEqual([])
    expect(progress.filter(({ done }) => done > 0).map(({ phase }) => phase)).toEqual(
      expect.arrayContaining(['Counting states', 'Sampling playthroughs', 'Computing the odds']),
    )
  })
})
