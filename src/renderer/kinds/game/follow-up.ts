import type { Component, ComponentProps } from 'svelte'
import type { Inputs } from '#shared/model/game/inputs'
import type { ReadingInfo } from '#shared/model/game/result'
import type { GameKind, Run, RunKinds, RunOrder } from '#shared/model/run'
import type Empty from '../../components/Empty.svelte'

export interface GameFormProps<Kind extends GameKind> {
  /** What the form starts from. */
  settings: RunKinds[Kind]['settings']
  inputs: Inputs
  readings: ReadingInfo[]
  onorder: (order: RunOrder<Kind>) => Promise<unknown>
}

/** A kind of run that asks more about a game which has been scanned. */
export interface FollowUp<Kind extends GameKind> {
  kind: Kind
  result: Component<{ run: Run<Kind> }>
  form: Component<GameFormProps<Kind>>
  /** Shown until there is such a run. */
  invitation: ComponentProps<typeof Empty>
  /** The settings to propose after a scan, or else what the spec lacks for such a run. */
  propose: (scan: Run<'balance'>, inputs: Inputs) => RunKinds[Kind]['settings'] | string
}
