import { isTuning, type TuningKind } from '#shared/model/kinds/tuning'
import type { Chart } from '../charts/chart'
import { obstacleBetween, overlayTunings, tellTuningChange } from '../kinds/compare-tuning'
import { presentRun } from '../kinds/presenters'
import type { Exhibits } from '../presentation'
import type { Side } from './sides'

function tuningSides(sides: readonly Side[]): Side<TuningKind>[] {
  return sides.filter((side): side is Side<TuningKind> => isTuning(side.run))
}

/** The tipping points, maps or sensitivities among the runs, laid over the first of them. */
export function tuningOverlay(sides: readonly Side[]): Exhibits {
  const [first, ...others] = tuningSides(sides)
  return first ? overlayTunings(first, others) : { charts: [], tables: [], fullTables: [] }
}

/** The own chart of each run that the overlay leaves out, and of each map, since it shows only their difference. */
export function chartsBeside(sides: readonly Side[]): Chart[] {
  const [first, ...others] = tuningSides(sides)
  if (!first) return []
  const apart = others.filter(({ run }) => run.kind === 'phase-map' || obstacleBetween(first.run, run))
  return [...(apart.length === others.length ? [first] : []), ...apart].flatMap(({ run, name, tone }) =>
    presentRun(run).charts.map((chart) => ({
      ...chart,
      name: `${chart.name}-${tone}`,
      title: `${name}: ${chart.title}`,
    })),
  )
}

/** What qualifies the comparison's sentence, which is that of the last run. */
export function tuningRemarks(sides: readonly Side[]): string[] {
  const [baseline, last] = [sides[0]!.run, sides.at(-1)!.run]
  return isTuning(baseline) && isTuning(last) ? tellTuningChange(baseline, last).details : []
}
