import type { Finding } from '#shared/model/finding'
import { isWhole, leastCovered, type OutcomeCoverage } from '#shared/model/game/exact'
import { seedCountOf } from '#shared/model/game/seeds'
import type { Seeds } from '#shared/model/game/settings'
import type { Place } from '#shared/model/problem'
import { formatQuantity } from '#shared/model/quantity'
import { count } from '#shared/model/words'

/** `place` is where the spec asks for exact odds, if it does. */
export function coverageFindings(coverage: readonly OutcomeCoverage[], place?: Place): Finding[] {
  if (coverage.every(isWhole)) return []
  const left = formatQuantity({ value: leastCovered(coverage).unweighed, unit: 'fraction' }, { brief: true })
  const message = `The outcomes do not all fit the budget, and ${coverage.length > 1 ? 'up to ' : ''}${left} of plays are left out. A rate or a percentile is sure to lie within its bounds. A mean or a spread has none, and is of the weighed outcomes alone: play seeds to estimate it.`
  return [{ code: 'partly-weighed', severity: 'warning', message, file: place?.file, line: place?.line }]
}

export function seedsInsteadFinding(seeds: Seeds, place?: Place): Finding {
  const message = `The file asks for exact odds, but this run is an estimate from ${count(seedCountOf(seeds), 'seed')}.`
  return { code: 'seeds-for-exact', severity: 'info', message, file: place?.file, line: place?.line }
}
