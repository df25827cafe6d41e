import { expect, test } from 'vitest'
import type { Act } from '#shared/model/kinds/story/outline'
import { rhythmSentence } from '#shared/presentation/kinds/story/sentences'
import { measureRhythm } from './rhythm'

const rhythmOf = (...beats: [Act, number][]) =>
  measureRhythm(beats.map(([act, tension]) => ({ id: '', act, tension })))

test('numbered acts are put in order between the named ones', () => {
  const rhythm = rhythmOf(['Prologue', 1], [10, 4], [2, 2], ['Finale', 5], [2, 3])
  expect(rhythm.acts.map(({ act }) => act)).toEqual(['Prologue', 2, 10, 'Finale'])
  expect(rhythmSentence(rhythm)).toBe(
    'Tension rises from act to act, and reaches its peak of 5 in the last act; act 2 is the longest and "Finale" is the tensest.',
  )
})

test('a last act that only equals an earlier peak keeps the invariant', () => {
  expect(rhythmOf([1, 4], [2, 4])).toMatchObject({ i1: true, meansRise: false, tensestActs: [1, 2] })
  expect(rhythmSentence(rhythmOf([1, 4], [2, 3]))).toContain('falls flat, peaking at 3 after the 4 of act 1')
})
