import type { TuningKind } from '#shared/model/kinds/tuning'
import type { Measured } from '#shared/model/run'
import type { Exhibits, Presentation } from '../presentation'

/** `effect` is a sentence without its full stop, so that its cause can follow. */
export type Words = { effect: string } & Pick<Presentation, 'details'>

/** A run with the name and the colour that it has in a comparison. */
export interface NamedRun<Kind extends TuningKind = TuningKind> {
  run: Measured<Kind>
  name: string
  tone: number
}

/** How runs of one kind are compared. `tell` and `overlay` are given only runs that have no obstacle. */
export interface Comparer<Kind extends TuningKind> {
  obstacle: (baseline: Measured<Kind>, other: Measured<Kind>) => string | undefined
  tell: (baseline: Measured<Kind>, other: Measured<Kind>) => Words
  overlay: (baseline: NamedRun<Kind>, others: NamedRun<Kind>[]) => Exhibits
}
