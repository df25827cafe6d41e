import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { REPOSITORY } from './app'

export const scriptFixture = (name) => resolve(REPOSITORY, 'test/fixtures/scripts', name)
export const playersFixture = (name) => resolve(REPOSITORY, 'test/fixtures/players', `${name}.yaml`)

/** The means that digits.yaml must give on every engine. */
export const expectedDigits = () => JSON.parse(readFileSync(scriptFixture('digits.json'), 'utf8'))

export function digitsOf({ estimates }) {
  return Object.fromEntries(
    Object.entries(estimates).map(([name, each]) => [name, each.map(({ value }) => value)]),
  )
}

/** A spec around a script, whose first line is line 4 of the file. */
export function scriptSpec(script, rest = 'scan: { seeds: 1 }') {
  return `params: { armour: { value: 3, min: 1, max: 5 }, bonus: 25%, route: [a, b] }
tables: { cards: [{ id: jab, damage: 6 }, { id: Twin Cut, damage: 5 }, { id: length, damage: 1 }] }
script: |
${script.replace(/^/gm, '  ')}
${rest}
`
}
