import { expect, test } from 'vitest'
import { presentRun } from '#shared/presentation/kinds/presenters'
import { scanned } from '../engine/compare/testing/runs'
import { resolveStorySettings } from '../engine/story/settings'
import { analyse } from '../engine/story/testing/analyse-text'
import { readFiles } from '../specs/testing/files'
import { runFiles } from './run-files'

const game = (formula, scan, reading = 'mean(y)') => `
params: { x: 0, mode: { value: slow, options: [slow, fast] } }
rules: |
  return { y: ${formula}, odd: x % 2 == 1, parity: x % 2 == 1 ? "odd" : "even" }
readings:
  y: ${reading}
scan: { seeds: 4, ${scan} }
`
const RANGE = 'param: x, from: 0, to: 8'
const runOf = async (...parts) => ({ ...(await scanned(game(...parts))).run, findings: [] })
const filesOf = (run) =>
  Object.fromEntries(runFiles(run).map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]))

test.each([
  ['it takes a range of values, and only one was measured', ['x', '']],
  ['the options of mode have no order', ['mode == "fast" ? 2 : 1', 'param: mode']],
  ['y does not move', ['3', RANGE]],
  ['y ends where it started', ['x * (8 - x)', RANGE]],
  ['y starts to move after x 5, so the window 1–6 needs the scan to reach 11', ['max(x, 5)', RANGE]],
  ['at x 1, where the window 1–6 measures it, y is not above where it started', ['x * (2 * x - 15)', RANGE]],
  ['y lacks a value in part of the scan', ['x', RANGE, 'mean(y where odd)']],
  [
    'y moves too little to show in the whole numbers that exponents are measured on',
    ['x', RANGE, 'mean(y) / 100'],
  ],
])('without an exponent, one line says that %s', async (reason, parts) => {
  const run = await runOf(...parts)
  const { details, tables, charts } = presentRun(run)
  expect(details).toContain(`There is no exponent: ${reason}.`)
  expect(
    [...tables, ...charts].filter(({ name }) => ['exponent', 'exponents', 'robustness'].includes(name)),
  ).toEqual([])
  const sweepFiles =
    run.result.values.length > 1 ? ['order_parameters.csv', 'exponents.csv', 'robustness.csv'] : []
  expect(Object.keys(filesOf(run))).toEqual(
    expect.arrayContaining(['exponent.svg', 'readings.csv', ...sweepFiles]),
  )
})

test('a window that counts in steps says so', async () => {
  const { details, tables } = presentRun(await runOf('x', 'param: x, from: 0, to: 40, step: 5'))
  expect(details).toContain("The exponent's window, 1–6, counts in steps of 5.")
  expect(tables.find(({ name }) => name === 'robustness').columns[1].label).toBe('1–4 steps')
})

test('readings.csv keeps its integers, and estimates.csv is unrounded', async () => {
  const files = filesOf(await runOf('-5', '', 'mean(y) / 2'))
  expect(files['readings.csv']).toBe('value,y\r\n0,-3\r\n')
  expect(files['estimates.csv']).toContain(
    'value,reading,group,unit,estimate,low,high,plays\r\n0,y,,plain,-2.5,',
  )
})

test('a choice and a reading with groups are drawn as ranked bars', async () => {
  const { charts } = presentRun(await runOf('mode == "fast" ? 2 : 1', 'param: mode', 'mean(y) by parity'))
  expect(charts.slice(0, 2)).toMatchObject([
    { kind: 'bar', name: 'reading-y', x: { categories: ['fast', 'slow'] }, series: [{ values: [2, 1] }] },
    { kind: 'bar', name: 'groups-y', x: { categories: ['even'] } },
  ])
})

test('the outcomes of a short choice are listed for every option', async () => {
  const { tables } = presentRun(await runOf('mode == "fast" ? 2 : 1', 'param: mode'))
  const { rows } = tables.find(({ name }) => name === 'outcomes')
  expect([...new Set(rows.map(([option]) => option))]).toEqual(['slow', 'fast'])
})

test("lines.csv has every piece of prose, and a writer's text stays text", async () => {
  const { spec } = await readFiles({
    'a.ink': 'VAR rich = false\n@SUM(1), she said.\n{rich: Gold.}\n-> END\n',
  })
  const run = { kind: 'story', settings: resolveStorySettings(spec, {}), checks: [], ...analyse(spec) }
  const [heading, said, dead] = filesOf(run)['lines.csv'].split('\r\n')
  expect(heading).toBe('file,line,node,kind,text,verdict,sample_ppm,guessed,reason')
  expect(said).toMatch(/^a.ink,2,.*,prose,"'@SUM\(1\), she said.",seen,1000000,,$/)
  expect(dead).toMatch(/^a.ink,3,.*,prose,Gold.,never,,,.*rich/)
})
