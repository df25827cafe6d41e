import type { TuningKind } from '#shared/model/kinds/tuning'
import type { Measured } from '#shared/model/run'
import type { Exhibits } from '../presentation'
import type { Comparer, NamedRun, Words } from './comparer'
import { maps } from './phase-map/compare'
import { rankings } from './sensitivity/compare'
import { tips } from './tip/compare'

const COMPARERS = { tip: tips, 'phase-map': maps, sensitivity: rankings }

/** Only for runs of the baseline's kind, which `obstacleBetween` sees to. */
function comparerFor({ kind }: Measured<TuningKind>): Comparer<TuningKind> {
  return COMPARERS[kind] as Comparer<TuningKind>
}

/** Why the two cannot be laid over each other, if they cannot. */
export function obstacleBetween(
  baseline: Measured<TuningKind>,
  other: Measured<TuningKind>,
): string | undefined {
  if (baseline.kind !== other.kind) return 'they are different kinds of run'
  return comparerFor(baseline).obstacle(baseline, other)
}

/** How `other` differs from `baseline`. */
export function tellTuningChange(
  baseline: Measured<TuningKind>,
  other: Measured<TuningKind>,
): Words & { sentence: string } {
  const obstacle = obstacleBetween(baseline, other)
  const words =
    obstacle === undefined
      ? comparerFor(baseline).tell(baseline, other)
      : { effect: `The two cannot be laid over each other: ${obstacle}`, details: [] }
  return { ...words, sentence: `${words.effect}.` }
}

/** The baseline together with those of the others that can be laid over it. */
export function overlayTunings(baseline: NamedRun, others: readonly NamedRun[]): Exhibits {
  const fitting = others.filter(({ run }) => obstacleBetween(baseline.run, run) === undefined)
  return fitting.length > 0
    ? comparerFor(baseline.run).overlay(baseline, fitting)
    : { charts: [], tables: [], fullTables: [] }
}
