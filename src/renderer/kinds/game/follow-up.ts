import type { Component } from 'svelte'
import type { Inputs } from '#shared/model/game/inputs'
import type { ReadingInfo, ReadingTable } from '#shared/model/game/result'
import type { ScanSettings } from '#shared/model/game/settings'
import type { GameInfo } from '#shared/model/library'
import type { GameKind, Run, RunKinds, RunOrder } from '#shared/model/run'
import type { IconName } from '../../components/icons'

export interface GameFormProps<Kind extends GameKind, Start = RunKinds[Kind]['settings']> {
  /** What the form starts from. */
  settings: Start
  inputs: Inputs
  /** What the spec's own scan holds. */
  held: GameInfo['held']
  isScript: GameInfo['isScript']
  /** The scan that the form is under, if any. */
  scanned: ReadingTable | undefined
  readings: ReadingInfo[]
  onorder: (order: RunOrder<Kind>) => Promise<unknown>
}

/** What a question starts from: a game's scan, or as much of one as a map holds. */
export interface Basis extends Pick<Run, 'checks'> {
  settings: Pick<ScanSettings, 'param' | 'from' | 'to' | 'step' | 'options' | 'seeds' | 'fixed' | 'threshold'>
  result: ReadingTable & { criticalPoint: number | null }
}

/** A kind of run that asks more about a game which has been scanned. `Start` is what its form starts from. */
export interface FollowUp<Kind extends GameKind, Start = RunKinds[Kind]['settings']> {
  kind: Kind
  result: Component<{ run: Run<Kind> }>
  form: Component<GameFormProps<Kind, Start>>
  /** `title` is the question in a designer's words, and `detail` how it is answered. */
  invitation: { icon: IconName; title: string; detail: string }
  /** The id of a view of the run under which it is asked, if that already gives the answer. */
  shownIn?: (asker: Run<GameKind>) => string | undefined
  /** Whether a run of the kind answers this question, if the kind has several. */
  answers?: (settings: RunKinds[Kind]['settings']) => boolean
  /** Its answer in one line, where the run's own sentence answers something else. */
  sentenceFor?(run: Run<Kind>): string | undefined
  /** The parameters that it varies, and so cannot hold. */
  sweeps: (settings: RunKinds[Kind]['settings']) => string[]
  /** The settings to propose after a scan, or else what the spec lacks for such a run. */
  propose: (scan: Basis, inputs: Inputs, game: GameInfo) => Start | string
}

/** One entry of a game's Questions tab. `id` names its view there. */
export interface Question extends FollowUp<GameKind> {
  id: string
  label: string
}
