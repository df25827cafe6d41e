import assert from 'node:assert/strict'
import { atMost, cost, printFigure, rounded } from '../support/figures.js'
import { inRepository, playgauge } from '../support/product.js'
import { race, resultOf, STORE } from '../support/timing.js'

/** 111 values of trollHp, by 181 of trollPower, on 5,000 seeds. */
const GRID_PLAYS = 111 * 181 * 5000

export function solve(rounds) {
  const spec = inRepository('bench/workloads/two-goals.yaml')
  const on = (workers) =>
    playgauge(STORE, 'solve', spec, '--vary', 'trollHp,trollPower', '--workers', workers)
  const { one, two } = race({ one: on(1), two: on(2) }, rounds)
  const { found, plays, gridPlays, settingsPlayed } = resultOf(two)
  assert.ok(found, 'Solve finds no setting that meets both goals')
  assert.equal(gridPlays, GRID_PLAYS, 'Solve counts another grid')
  assert.deepEqual(resultOf(two), resultOf(one), 'Two workers give another result than one')

  const from = `${rounded(plays)} plays at ${settingsPlayed} settings; ${cost(two)} on two workers`
  printFigure(
    'solve, two goals',
    '% of the plays of the full grid',
    (100 * plays) / GRID_PLAYS,
    atMost(5),
    from,
  )
}
