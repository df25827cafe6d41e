import { expect, test } from 'vitest'
import { formatTension, tensionsOf } from './tension'

const shown = (nodes, beats, format?) =>
  tensionsOf({ outline: { nodes, beats }, format }).map((tension) => tension && formatTension(tension))

test('a knot, stitch or passage has the tension of its own tags, and none of its scene', () => {
  const nodes = [...['quay', 'quay.storm', 'quay.calm'].map((id) => ({ id, scene: 'quay' })), { id: 'Sea' }]
  const beats = [
    { id: 'quay', scene: 'quay', tension: 1 },
    { id: 'quay.storm', scene: 'quay', tension: 4 },
    { id: 'quay.storm 2', node: 'quay.storm', scene: 'quay', tension: 5 },
    { id: 'Sea', tension: 3 },
  ]
  expect(shown(nodes, beats, 'Ink')).toEqual(['1', '4–5', undefined, '3'])
})

test("in Playgauge's format, a node without a beat of its name has the range of its scene", () => {
  const nodes = [
    { id: 'arrive', scene: 'Quay' },
    { id: 'wait', scene: 'Quay' },
    { id: 'fight', scene: 'Deck' },
    { id: 'end' },
  ]
  const beats = [
    { id: 'arrive', scene: 'Quay', tension: 2 },
    { id: 'fight', scene: 'Quay', tension: 5 },
    { id: 'sail', scene: 'Deck', tension: 3 },
    { id: 'coda', tension: 1 },
  ]
  expect(shown(nodes, beats)).toEqual(['2', '2–5', '3', undefined])
})
