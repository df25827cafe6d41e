import { heldValuesOf } from '#shared/model/overrides'
import { sameJson } from '#shared/model/records'
import type { GameKind, RunSummary } from '#shared/model/run'
import type { Basis, Question } from './follow-up'

interface Asking {
  /** The run under which the question is asked. */
  asker: RunSummary
  basis: Basis
  /** The ids of the runs that were asked for right there. */
  madeHere?: string[]
}

/** Of `runs`, which are newest first. One that holds other values than the asker is of another game. */
export function newestAnswer(
  { kind, answers = () => true, sweeps }: Question,
  runs: RunSummary[],
  { asker, basis, madeHere = [] }: Asking,
): RunSummary | undefined {
  return (runs as RunSummary<GameKind>[]).find((run) => {
    if (madeHere.includes(run.id)) return true
    if (run.kind !== kind || !answers(run.settings)) return false
    const swept = [basis.settings.param, ...sweeps(run.settings)]
    const heldIn = ({ overrides }: RunSummary): unknown =>
      heldValuesOf(overrides).filter(({ name }) => !swept.includes(name))
    return sameJson(heldIn(run), heldIn(asker))
  })
}
