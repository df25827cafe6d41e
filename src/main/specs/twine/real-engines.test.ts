import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { playFiles } from './testing/play'

const FORMATS = [
  ['Harlowe', '3.3.9', 'harlowe.txt'],
  ['SugarCube', '2.37.3', 'sugarcube.txt'],
]

/** The top of each file says how its stories were recorded. */
function recordedIn(file) {
  const text = readFileSync(new URL(`testing/recorded/${file}`, import.meta.url), 'utf8')
  return text
    .replace(/^%.*\n/gm, '')
    .split(/^=== /m)
    .slice(1)
    .map((block) => {
      const [heading, ...lines] = block.trimEnd().split('\n')
      const [shares, ...marks] = heading.split('; ')
      const odds = Object.fromEntries(shares.split(', ').map((share) => share.split(' ')))
      return { story: lines.join('\n'), odds, marks, version: marks.find((mark) => /^\d/.test(mark)) }
    })
}

describe.each(FORMATS)('stories as played in %s %s', (format, latest, file) => {
  test.each(recordedIn(file))('$story', async ({ story, odds, marks, version = latest }) => {
    const data = JSON.stringify({ format, 'format-version': version })
    const twee = `:: Start\n${story}\n:: A\n:: B\n:: C\n:: StoryData\n${data}`
    const { result, findings } = await playFiles({ 'story.twee': twee }, { maxSteps: 4, runOnTo: 4 })

    const errors = findings.filter(({ code }) => code === 'engine-error')
    if (!marks.includes('error')) expect(errors).toEqual([])
    expect(result.odds.certainty === 'exact').toBe(!marks.includes('estimate'))
    if (marks.includes('estimate')) return

    const { endingsPpm, stuckPpm, unfinishedPpm } = result.odds
    const ppm = { ...endingsPpm, stuck: stuckPpm, unfinished: unfinishedPpm }
    for (const outcome of new Set([...Object.keys(ppm), ...Object.keys(odds)]))
      expect((ppm[outcome] ?? 0) / 10_000, outcome).toBeCloseTo(Number(odds[outcome] ?? 0), 1)
    const faults = findings.filter(({ code }) => /engine-error|bad-markup|broken-link/.test(code))
    if (marks.includes('error')) expect(faults).not.toEqual([])
  })
})
