import { Recent } from '#shared/model/recent'
import type { Batch, BatchOrder } from '../../engine/game/batch'
import { playBatch } from '../../engine/game/play-batch'
import type { CompiledRules } from '../../engine/rules/compiled'
import { RulesMachine } from '../../engine/rules/machine'
import { collectGarbageIfDue } from '../workers/garbage'

const machines = new Recent<RulesMachine>(2)

export function playCachedBatch(task: { key: string; rules: CompiledRules; order: BatchOrder }): Batch {
  collectGarbageIfDue()
  return playBatch(
    machines.get(task.key, () => new RulesMachine(task.rules)),
    task.order,
  )
}
