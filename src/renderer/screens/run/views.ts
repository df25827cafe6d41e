import type { Component } from 'svelte'
import type { Run, RunKind } from '#shared/model/run'
import type { Focus } from '../../app/navigation.svelte'

/** A tab is made anew for each run. */
export interface TabProps<Kind extends RunKind = RunKind> {
  run: Run<Kind>
  /** The pinned run, or else one of the version before. It may be of another kind. */
  baseline: Run | null
  focus: Focus
}

export interface RunTab<Kind extends RunKind = RunKind> {
  id: string
  label: string
  kinds: Kind[]
  /** Leaves the tab out for a run that has nothing to show in it. */
  when?: (run: Run<Kind>) => boolean
  component: Component<TabProps<Kind>>
  /** Takes the whole width, with no form of settings beside it. */
  wide?: boolean
}

export interface KindView<Kind extends RunKind = RunKind> {
  /** What such a run is called in the library: "Scan". */
  label: string
  /** What the baseline said, on the same line as the run's sentence. */
  recall?: (run: Run<Kind>, baseline: Run) => string
  /** Goes under the run's sentence. */
  detail?: (run: Run<Kind>, baseline: Run | null) => string
  /** The settings beside the tabs, in a `RunForm`. */
  form?: Component<{ run: Run<Kind> }>
}

/** What one folder of screens adds to the screen of a run. */
export interface RunViews {
  tabs: RunTab[]
  kinds?: { [Kind in RunKind]?: KindView<Kind> }
}

/** Checks a tab against its own kinds, so that it can be listed with tabs of other kinds. */
export function defineTab<Kind extends RunKind>(tab: RunTab<Kind>): RunTab {
  return tab as unknown as RunTab
}
