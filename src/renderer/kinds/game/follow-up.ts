import type { Component, ComponentProps } from 'svelte'
import type { Inputs } from '#shared/model/game/inputs'
import type { ReadingInfo, ReadingTable } from '#shared/model/game/result'
import type { GameInfo } from '#shared/model/library'
import type { GameKind, Run, RunKinds, RunOrder } from '#shared/model/run'
import type Empty from '../../components/Empty.svelte'

export interface GameFormProps<Kind extends GameKind> {
  /** What the form starts from. */
  settings: RunKinds[Kind]['settings']
  inputs: Inputs
  /** What the spec's own scan holds. */
  held: GameInfo['held']
  /** The scan that the form is under, if any. */
  scanned: ReadingTable | undefined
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
  /** The parameters that it varies, and so cannot hold. */
  sweeps: (settings: RunKinds[Kind]['settings']) => string[]
  /** The settings to propose after a scan, or else what the spec lacks for such a run. */
  propose: (scan: Run<'balance'>, inputs: Inputs) => RunKinds[Kind]['settings'] | string
}
