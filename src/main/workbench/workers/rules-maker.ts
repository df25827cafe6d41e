import { serialize } from 'node:v8'
import type { PlayMaker } from '../../engine/game/batch'
import type { CompiledRules } from '../../engine/rules/compiled'
import { sha256 } from '../../specs/snapshot-hash'
import type { WorkerPool } from './pool'

export function rulesMaker(pool: WorkerPool, rules: CompiledRules): PlayMaker {
  // Lets each thread keep its machine, already optimised, from batch to batch and from run to run.
  const key = sha256(serialize(rules))
  return { lanes: pool.size, play: (order) => pool.run('playBatch', { key, rules, order }) }
}
