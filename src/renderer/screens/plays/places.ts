import type { Output } from '#shared/model/game/inputs'
import { tellingIndex, type Swept } from '#shared/model/game/swept'
import { sweptRows } from '#shared/model/kinds/phase-map/types'
import { own } from '#shared/model/records'
import type { Run, SweepKind } from '#shared/model/run'
import { namesOf } from '#shared/presentation/kinds/balance/output-charts'

/** Where a run has plays, and what they hold. */
interface Places {
  outputs: Output[]
  namesOf: (output: string) => string[]
  /** The index of the value to start at. */
  start: number
  /** A map's second parameter. */
  rows?: Swept
}

export function placesOf(run: Run<SweepKind>): Places {
  if (run.kind === 'balance') {
    const { result } = run
    return {
      outputs: result.outputs,
      namesOf: (output) => namesOf(result, output),
      start: tellingIndex(result),
    }
  }
  const { outputs = [], names = {} } = run.result
  return { outputs, namesOf: (output) => own(names, output) ?? [], start: 0, rows: sweptRows(run) }
}
