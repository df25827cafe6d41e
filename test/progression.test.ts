import { expect, it } from 'vitest'
import { textOf } from '#shared/presentation/data-table'
import { presentComparison } from '#shared/presentation/compare/present'
import { presentRun } from '#shared/presentation/kinds/presenters'
import { runFiles } from '../src/main/reports/run-files'
import { testWorkbench } from './support/workbench'

const PERSONAS =
  'tables: { personas: [{ id: idle, pace: 0 }, { id: casual, pace: 1 }, { id: keen, pace: 2 }] }'

/** A player gains `pace` times 1 to 20 a day, for ten days: so a casual one gets to 100 only with 10 or more. */
const swept = (goal = 100) => `name: Climb
params: { persona: { value: casual, options: personas } }
${PERSONAS}
script: |
  const gain = personas[persona].pace * roll("1d20")
  let arrival = null
  for (let day = 1; day <= 10; day++) {
    if (gain * day >= ${goal}) arrival ??= day
    track("day", day)
    track("xp", gain * day)
  }
  return { arrival }
readings: { days: median(arrival) }
scan: { param: persona, seeds: 2000 }
`

const DRAWN = `name: Drawn
${PERSONAS}
rules: |
  const me = pick(personas)
  const gain = me.pace * (1 + rand(20))
  let arrival = 0
  for (let day = 1; day <= 10; day++) {
    if (arrival === 0 && gain * day >= 100) arrival = day
    track("day", day)
    track("xp", gain * day)
  }
  return { arrival, persona: me.id }
readings: { days: median(arrival where arrival > 0) by persona }
scan: { seeds: 6000 }
`

function expectSpreads([idle, casual, keen]) {
  expect(idle).toMatchObject({ p10: null, p50: null, p90: null, never: { value: 1000 } })
  expect([casual.p50, keen.p10, keen.p90]).toEqual([7, 3, 9])
  expect(Math.abs(casual.never.value - 450)).toBeLessThan(35)
  expect(Math.abs(keen.never.value - 200)).toBeLessThan(35)
}

it('gives each swept persona its percentiles and its bands, which are exported, verified and compared', async () => {
  const { drop, call, scratch } = await testWorkbench({ workers: 2 })
  const run = await drop(scratch.write('one/climb.yaml', swept()))
  expectSpreads(run.result.percentiles.days)
  const { sentence, details, charts, tables } = presentRun(run)
  expect(sentence).toMatch(/ With idle, no play gets a value\.$/)
  expect(details.join(' ')).toMatch(/never get a value for days: 100% with idle, 4[\d.]+% with casual and /)
  const chart = charts.find(({ title }) => title === 'xp by day')
  expect(chart.series.map(({ label, x, y }) => [label, x.at(-1), y.at(-1) > 150])).toEqual([
    ['idle', 10, false],
    ['casual', 10, false],
    ['keen', 10, true],
  ])
  expect(textOf(tables.find(({ name }) => name === 'series-xp').rows.at(-1)[2])).toMatch(
    /^1[01]0 \([23]0 to 1[89]0\)$/,
  )
  expect(runFiles(run).map(({ path }) => path)).toEqual(
    expect.arrayContaining(['percentiles.csv', 'series.csv', 'series-xp.svg', 'series-xp-log.svg']),
  )
  expect(await call('runs.verify', { runId: run.id })).toMatchObject({ matches: true })

  const harder = await drop(scratch.write('two/climb.yaml', swept(160)))
  const compared = presentComparison(await call('compare.runs', { runIds: [run.id, harder.id] }))
  expect(compared.details.join(' ')).toMatch(/went from 4[\d.]+% to 7[\d.]+% with casual/)
  expect(compared.charts.map(({ title }) => title)).toContain('xp by day with persona keen')
})

it('does the same for personas that rules draw', async () => {
  const { drop, scratch } = await testWorkbench()
  const { result } = await drop(scratch.write('drawn.yaml', DRAWN))
  const { idle, casual, keen } = result.percentiles.days[0].groups
  expectSpreads([idle, casual, keen])
  const { by, points } = result.tracked
  expect([by, ...points.map(({ group }) => group)]).toEqual(['persona', 'casual', 'idle', 'keen'])
  expect(points.reduce((sum, { seedCount }) => sum + seedCount, 0)).toBe(1000)
  expect(points.map(({ series }) => series[0].p90.at(-1) > 300)).toEqual([false, false, true])
  expect(points[1].series[0]).toMatchObject({ along: 'day', p90: Array(10).fill(0) })
})
