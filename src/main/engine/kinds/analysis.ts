import type { Figure } from '#shared/model/figure'
import type { Finding } from '#shared/model/finding'
import { playedSeeds, seedCountOf } from '#shared/model/game/seeds'
import type { StoryResult } from '#shared/model/kinds/story/result'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { SUBJECT_OF, type GameKind, type Measured, type RunKind, type RunKinds } from '#shared/model/run'
import type { Check, Judgement } from '../checks/check'
import { seedsInsteadFinding } from '../exact/findings'
import type { PlayMaker } from '../game/batch'
import type { Game } from '../game/game'
import { heldFindings } from '../game/held-findings'
import { ChanceWatcher } from '../game/rare-chances'
import type { PlacedChoices, ReadingsSpec } from '../game/spec'
import type { RunObserver } from '../observer'
import { coached } from '../players/coach'

/** What there is to measure, by kind of spec. */
export interface Subjects {
  balance: { game: Game; maker: PlayMaker; checks: readonly Check[] }
  readings: ReadingsSpec
  story: {
    settings: StorySettings
    analyse(settings: StorySettings): Promise<{ result: StoryResult; findings: Finding[] }>
  }
}

type Choices<Kind extends RunKind> = RunKinds[Kind]['choices']
type Settings<Kind extends RunKind> = RunKinds[Kind]['settings']
type Result<Kind extends RunKind> = RunKinds[Kind]['result']

/** How one kind of run is made. */
export interface Analysis<Kind extends RunKind, Subject = Subjects[(typeof SUBJECT_OF)[Kind]]> {
  /** `choices` win over `plans`, and those over the spec. */
  resolve(subject: Subject, choices: Choices<Kind>, plans: PlacedChoices[]): Settings<Kind>
  perform(subject: Subject, settings: Settings<Kind>, observer: RunObserver): Promise<Result<Kind>>
  /** Whether no step of `perform`, or of showing its result, would hold its thread for long. By default one may. */
  isBrief?(subject: Subject, settings: Settings<Kind>): boolean
  /** Puts all that there is to say of a run, the reader's notes too, into the form in which it is stored. */
  fold?(findings: Finding[]): Finding[]
  /** The numbers that can be followed from version to version. */
  figures(result: Result<Kind>): Figure[]
  /** Null if it asks another question than the spec's goals do. A check is always of the spec that was run. */
  judge: ((check: Check, run: Measured<Kind>) => Judgement) | null
  /** Whether a missed goal is no error of such a run, which may reach where the goal was never meant to hold. */
  onlyWarns?(settings: Settings<Kind>): boolean
}

/** Whatever plays a game has its players trained, and warns of values that are held out of range, and of rare chances. */
export function gameAnalysis<Kind extends GameKind>(
  own: Omit<Analysis<Kind, Game>, 'perform'> & {
    perform(
      maker: PlayMaker,
      game: Game,
      settings: Settings<Kind>,
      observer: RunObserver,
      checks: readonly Check[],
    ): Promise<Result<Kind>>
  },
): Analysis<Kind, Subjects['balance']> {
  return {
    ...own,
    resolve: ({ game }, choices, plans) => own.resolve(game, choices, plans),
    isBrief: ({ game }, settings) => own.isBrief?.(game, settings) ?? false,
    async perform({ game, maker, checks }, settings, observer) {
      const coach = coached(maker, game, observer)
      const watcher = new ChanceWatcher(coach)
      observer.onFindings?.(heldFindings(game.inputs, settings.fixed))
      if (game.scan.choices.seeds === 'exact' && settings.seeds !== 'exact')
        observer.onFindings?.([seedsInsteadFinding(settings.seeds, game.scan.places.seeds)])
      const result = await own.perform(watcher, game, settings, observer, checks)
      observer.onFindings?.(watcher.findings(seedCountOf(playedSeeds(settings.seeds))))
      observer.onFindings?.(coach.findings?.() ?? [])
      return { ...result, ...coach.mark?.() }
    },
  }
}
