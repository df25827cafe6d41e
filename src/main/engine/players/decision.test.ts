import { expect, test } from 'vitest'
import { DecisionReader, optionsFrom } from './decision'

const read = (options, seen) => new DecisionReader().read(optionsFrom(options), seen)
const situationOf = (options, seen) => read(options, seen).situation

test('neither the order of options or fields nor a copy of an option tells a player anything', () => {
  const [jab, guard] = [
    { id: 'jab', damage: 4 },
    { id: 'guard', damage: 0 },
  ]
  const first = read([jab, guard], { hp: 3, foe: { hp: 5 } })
  const second = read([guard, { damage: 4, id: 'jab' }, jab], { foe: { hp: 5 }, hp: 3 })
  expect(second.situation).toBe(first.situation)
  expect(second.options.map(({ key }) => key)).toEqual(first.options.map(({ key }) => key))
})

test('whatever differs in what is seen makes another situation', () => {
  const sights = [
    undefined,
    0,
    1,
    true,
    '1',
    0.5,
    2 ** 32,
    [],
    [1, 2],
    [2, 1],
    [[1], [2]],
    [[1, 2], []],
    'x.o.',
    'o.x.',
  ]
  const records = [
    { a: 1, b: 2 },
    { a: 2, b: 1 },
    { a: { b: 1 } },
    { b: { a: 1 } },
    { a: null },
    { a: Infinity },
  ]
  const situations = [...sights, ...records].map((seen) => situationOf(['x', 'y'], seen))
  expect(new Set([...situations, situationOf(['x', 'z'])]).size).toBe(situations.length + 1)
})

test('an option that the script changes is read again', () => {
  const [reader, foe] = [new DecisionReader(), Object.freeze({ id: 'ogre', state: { hp: 9 } })]
  const before = reader.read([foe], {}).options[0]
  foe.state.hp = 2
  const after = reader.read([foe], {}).options[0]
  expect([after.key === before.key, after.identity === before.identity]).toEqual([false, true])
})

const circle = { hp: 1 }
circle.self = circle

test.each([
  [[], {}, 'no options'],
  ['ab', {}, 'must be a list, not "ab"'],
  [[1, undefined], {}, 'is undefined'],
  [[() => 1], {}, 'An option must be plain data, and it is a function'],
  [[1], { next: () => 1 }, 'its "next" is a function'],
  [[1], { hp: NaN }, 'its "hp" is NaN'],
  [[1], { hand: [new Set()] }, 'it holds a Set'],
  [[1], new (class Unit {})(), 'it is an object of a class'],
  [[1], circle, 'contains itself'],
])('a bad choice is refused: %#', (options, seen, message) => {
  expect(() => read(options, seen)).toThrow(message)
})
