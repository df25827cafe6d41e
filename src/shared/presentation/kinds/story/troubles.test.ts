import { expect, test } from 'vitest'
import { foldFindings } from '../../../../main/engine/story/findings/fold'
import { analyse, storyFrom } from '../../../../main/engine/story/testing/analyse-text'
import { storySentence } from './sentences'

const node = (id, ...targets) => ({ id, choices: targets.map((goto) => ({ goto })) })
const played = (...dialogue) =>
  analyse(storyFrom({ endings: ['End'], dialogue: [...dialogue, { id: 'end', ending: 'End' }] }), {
    samples: 10,
  })
const headline = ({ result, findings }) => storySentence(result, foldFindings(findings))
const link = (cause, severity = 'error') => ({ code: 'broken-link', severity, message: '', cause })

test.for([
  [[link('Gardn')], 'A link to "Gardn" is broken.'],
  [[link('Gardn'), link('Gardn'), link('Hal')], '3 links to "Gardn" and "Hal" are broken.'],
  [[link('Gardn'), link(undefined)], '2 links are broken.'],
  [[link('Gardn', 'warning')], '100% of playthroughs reach the only ending, "End".'],
])('a link that is surely broken comes before the odds: %#', ([findings, sentence]) => {
  expect(headline({ ...played(node('hall', 'end')), findings })).toBe(sentence)
})

test('a broken link that play may come to is named too', () => {
  const { result } = played(node('hall', 'end'), node('attic', 'end'))
  const unsure = { ...result, reach: { ...result.reach, certainty: 'estimated' } }
  const findings = [
    { ...link('Gardn', 'warning'), node: 'hall' },
    { ...link('Hal', 'warning'), node: 'attic' },
  ]
  expect(storySentence(unsure, findings)).toBe('A link to "Gardn" may be broken.')
})

test('a trap is named beside a dead end, unless it only leads to that dead end', () => {
  const story = (...fromCellar) =>
    played(node('hall', 'end', 'pit', 'cellar'), node('pit'), node('cellar', ...fromCellar))
  expect(headline(story('pit'))).toBe('66.6% of playthroughs get stuck at "pit".')
  expect(headline(story('cellar'))).toBe(
    '33.3% of playthroughs get stuck at "pit", and a player can be trapped at "cellar" with no way to an ending.',
  )
})

test('a large share stuck is told even if it is not proved', () => {
  const { result } = played(node('hall', 'end', 'pit'), node('pit'))
  const unproved = { ...result, reach: { ...result.reach, stuckNodes: [] } }
  const findings = [{ code: 'possibly-stuck', severity: 'warning', message: '', node: 'pit' }]
  expect(storySentence(unproved, findings)).toBe('About 50% of playthroughs may get stuck at "pit".')
})
