import { expect, test } from 'vitest'
import { patternFor } from '../map/search'
import { shadeOf, sheetsOf } from './sheet'
import { searchSheets, spotOf, stepFrom, stretchesOf } from './spots'
import { shareLabel } from './tints'

const file = (path, ...lines) => ({ path, rows: lines.map((text, at) => ({ text, line: at + 1 })) })
const seen = (line, text, more = {}) => ({ file: 'a', line, text, verdict: 'seen', ppm: 500_000, ...more })
const dead = (line, text, more = {}) => ({ file: 'a', line, text, verdict: 'never', reason: 'no', ...more })
const covered = ({ rows }) => rows.map(({ text, spans }) => spans.map(({ from, to }) => text.slice(from, to)))

test('only the dead part of a line is marked, though its words come earlier too', () => {
  const [{ rows }] = sheetsOf(
    [file('a', '\tNo and {rich: No}', '-> END')],
    [seen(1, 'No and'), dead(1, 'No')],
  )
  expect(rows[0].spans.map(({ from, to }) => [from, to])).toEqual([
    [4, 10],
    [18, 20],
  ])
  expect(shadeOf(rows[0])).toEqual({ ppm: 500_000, trouble: 'never' })
})

test('YAML prose is tinted where it is written, and where its node begins if it is escaped', () => {
  const yaml = file(
    'a',
    '- id: quay',
    '  text: >',
    '    The last',
    '    ferry.',
    '- id: inn',
    "  text: 'It''s shut'",
  )
  const sheets = sheetsOf([yaml], [seen(1, 'The last ferry.'), dead(5, "It's shut")])
  expect(covered(sheets[0])).toEqual([[], [], ['The last'], ['ferry.'], [''], []])
  expect(spotOf(sheets, { file: 'a', line: 1 })).toEqual({ sheet: 0, row: 2 })
})

test('passages that share a line of a published page keep their own pieces', () => {
  const rows = ['Hall', 'Attic'].flatMap((node) => [
    { text: `:: ${node}`, line: 9, node, isHeading: true },
    { text: 'Dark.', line: 9, node },
  ])
  const sheets = sheetsOf(
    [{ path: 'a', notation: 'twee', rows }],
    [dead(9, 'Dark.', { node: 'Attic' }), seen(9, 'Dark.', { node: 'Hall' })],
  )
  expect(sheets[0].rows.map((row) => shadeOf(row).trouble)).toEqual([
    undefined,
    undefined,
    undefined,
    'never',
  ])
  expect(spotOf(sheets, { file: 'a', line: 9, node: 'Attic' })).toEqual({ sheet: 0, row: 3 })
})

test('a compiled story is listed by node', () => {
  const [sheet] = sheetsOf(
    [file('a', '{"root":', '[]}')],
    [seen(undefined, 'Fog.', { node: 'quay' }), dead(undefined, 'Board', { node: 'quay', isChoice: true })],
  )
  expect(sheet.rows.map(({ text }) => text)).toEqual(['=== quay ===', 'Fog.', '* Board', ''])
})

test('stepping and searching go through all files, and round again', () => {
  const sheets = sheetsOf(
    [file('a', 'One', '', 'Two', 'Three'), file('b', 'It’s four', 'Five')],
    [dead(1, 'One'), dead(3, 'Two'), seen(4, 'Three'), dead(2, 'Five', { file: 'b' })],
  )
  const stretches = stretchesOf(sheets, 'never')
  expect(stretches).toMatchObject([
    { sheet: 0, row: 0, length: 2 },
    { sheet: 1, row: 1, length: 1 },
  ])
  expect(stepFrom({ sheet: 0, row: 2 }, stretches, 1)).toBe(stretches[1])
  expect(stepFrom(stretches[1], stretches, 1)).toBe(stretches[0])
  expect(stepFrom(stretches[0], stretches, -1)).toBe(stretches[1])
  expect(searchSheets(sheets, patternFor("it's"))).toEqual([{ sheet: 1, row: 0 }])
})

test('a share is never rounded to nobody or to everybody', () => {
  expect([0, 9_999, 999_999, 1_000_000].map((ppm) => shareLabel({ ppm }))).toEqual([
    '<1%',
    '<1%',
    '99%',
    '100%',
  ])
})
