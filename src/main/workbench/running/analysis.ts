import type { Finding } from '#shared/model/finding'
import type { StoryResult } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import type { RunKind, RunKinds } from '#shared/model/run'
import type { Player } from '../../engine/game/batch'
import type { Game } from '../../engine/game/game'
import type { PlayChunk } from '../../engine/game/packed-plays'
import type { PlacedChoices, ReadingsSpec } from '../../engine/game/spec'
import type { Step } from '../job-queue'

/** What there is to measure, by kind of spec. */
export interface Subjects {
  balance: { game: Game; player: Player }
  readings: ReadingsSpec
  story: {
    settings: StorySettings
    analyse(settings: StorySettings): Promise<{ result: StoryResult; findings: Finding[] }>
  }
}

export interface Work {
  report(step: Step): void
  /** Stores plays with the run. No two chunks may have the same point and first seed. */
  keep(chunk: PlayChunk): void
}

export interface Conclusion<Kind extends RunKind> {
  result: RunKinds[Kind]['result']
  findings: Finding[]
  sentence: string
}

/** One kind of run. To add one, describe it in `RunKinds` and list its analysis in `analyses`. */
export interface Analysis<Kind extends RunKind, Of extends keyof Subjects> {
  of: Of
  /** `choices` win over `plans`, and those over the spec. */
  resolve(
    subject: Subjects[Of],
    choices: RunKinds[Kind]['choices'],
    plans: PlacedChoices[],
  ): RunKinds[Kind]['settings']
  perform(subject: Subjects[Of], settings: RunKinds[Kind]['settings'], work: Work): Promise<Conclusion<Kind>>
}
