import type { Component } from 'svelte'
import type { Finding } from '#shared/model/finding'
import type { Run, RunKind } from '#shared/model/run'
import type { Focus } from '../app/navigation.svelte'
import type { Remedy } from '../components/remedy'
import type { ComparisonViews } from '../screens/compare/views'
import type { Question } from './game/follow-up'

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
  component: Component<TabProps<Kind>>
  /** Takes the whole width, with no form of settings beside it. */
  wide?: boolean
  /** The label of a tab that it shares with others, as one of that tab's views. */
  under?: string
  /** The id of a tab that this kind does without, whose links lead here. */
  standsFor?: string
}

/** How one kind of run is shown in the window. */
export interface KindView<Kind extends RunKind = RunKind> {
  /** `questions` holds those of every kind. */
  tabs(run: Run<Kind>, questions: Question[]): RunTab<Kind>[]
  /** In place of the tabs for editing and reading the spec. */
  sourceTabs?: RunTab[]
  /** Warnings and failed checks come before the first tab's figures, as errors always do. */
  leadsWithWarnings?: boolean
  /** Comes first of all on the first tab. */
  preface?: Component<{ run: Run<Kind> }>
  /** What is offered under a finding. */
  remedies?(run: Run<Kind>, finding: Finding): Remedy[]
  /** The settings beside the tabs, in a `RunForm`. */
  form: Component<{ run: Run<Kind> }>
  /** What the baseline said, on the same line as the run's sentence. */
  recall?(run: Run<Kind>, baseline: Run): string
  /** What this kind of run can tell about a game, for its Questions tab. */
  questions?: Question[]
  comparison?: ComparisonViews<Kind>
}

/** The component with some of its props given. The rest are inherited, since a copy would not follow them. */
export function withProps<Given extends object, Rest extends object>(
  component: Component<NoInfer<Given & Rest>>,
  given: Given,
): Component<Rest> {
  return (internals, rest) => component(internals, Object.assign(Object.create(rest) as Rest, given))
}
