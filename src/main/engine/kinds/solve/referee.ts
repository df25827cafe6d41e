import { entryOf } from '#shared/model/collections'
import type { ScanResult } from '#shared/model/game/result'
import type { SeedsOrExact } from '#shared/model/game/settings'
import type { SolveSettings } from '#shared/model/kinds/solve/types'
import type { Problem } from '#shared/model/problem'
import { recordOf } from '#shared/model/records'
import { attemptEach } from '../../game/attempt-each'
import type { PlayMaker } from '../../game/batch'
import { holdKnobs, type Game } from '../../game/game'
import { measurePoints } from '../../game/measure-points'
import type { Point } from '../../game/play-points'
import type { RunObserver } from '../../observer'
import { scan } from '../balance/scan'
import type { Assessment } from './search/gauge'
import type { Space, Spot } from './search/space'
import type { Assess } from './search/trials'
import type { Target } from './targets/target'

/** Progress never quite arrives, since a search cannot know how long it will take. */
const PROGRESS_AHEAD = 1.1

/** A setting at which the game fails. */
export interface FailedSetting {
  values: Point
  problem: Problem
}

interface Played {
  checks: Assessment[]
  plays: number
}

/** Plays settings and judges the checks there. No setting is played twice on the same seeds. */
export class Referee {
  /** In the order in which they were met. */
  readonly faults = new Map<string, FailedSetting>()
  plays = 0
  private readonly bySeeds = new Map<SeedsOrExact, Map<string, { spot: Spot; checks: Assessment[] | null }>>()
  private progress = { phase: '', done: 0, total: 1 }

  constructor(
    private readonly maker: PlayMaker,
    private readonly game: Game,
    private readonly settings: SolveSettings,
    private readonly space: Space,
    private readonly targets: readonly Target[],
    private readonly observer: RunObserver,
    /** The few seeds on which a target's sketch will do, and so will one training of the players. */
    private readonly scouting: SeedsOrExact,
  ) {}

  get settingsPlayed(): number {
    return new Set([...this.bySeeds.values()].flatMap((played) => [...played.keys()])).size
  }

  playedOn(seeds: SeedsOrExact): Spot[] {
    return Array.from(this.bySeeds.get(seeds)?.values() ?? [], ({ spot }) => spot)
  }

  valuesAt(spot: Spot): Record<string, number> {
    return recordOf(this.settings.vary, ({ param }, at) => [
      param,
      this.space.ladders[at]!.valueAt(spot[at]!),
    ])
  }

  /** `expected` is about how many settings the phase will play. */
  begin(phase: string, expected: number): void {
    this.progress = { phase, done: 0, total: Math.min(expected, this.space.size) }
    this.observer.onProgress?.(this.progress)
  }

  on(seeds: SeedsOrExact): Assess {
    const known = entryOf(this.bySeeds, seeds, () => new Map())
    return async (spots) => {
      const unplayed = spots.filter((spot) => !known.has(String(spot)))
      let at = 0
      const outcomes = attemptEach(unplayed, this.maker.lanes, (spot) =>
        this.play(this.valuesAt(spot), seeds),
      )
      for await (const outcome of outcomes) {
        const spot = unplayed[at++]!
        known.set(String(spot), { spot, checks: outcome.ok ? outcome.value.checks : null })
        if (outcome.ok) this.plays += outcome.value.plays
        else this.faults.set(String(spot), { values: this.valuesAt(spot), problem: outcome.problems[0] })
        this.advance()
      }
      return spots.map((spot) => known.get(String(spot))!.checks)
    }
  }

  /** Throws if the game fails there. The values need not be within their ranges. */
  async play(values: Point, seeds: SeedsOrExact): Promise<Played> {
    const isSketch = seeds === this.scouting && seeds !== this.settings.seeds
    const maker = isSketch ? roughly(this.maker) : this.maker
    const targets = this.targets.map((target) => (isSketch && target.sketch) || target)
    const points = [
      ...new Map(targets.flatMap(({ points }) => points).map((point) => [keyOf(point), point])).values(),
    ]
    const game = holdKnobs(this.game, { ...this.settings.fixed, ...values })
    let plays = 0
    const counter: RunObserver = { onBatch: ({ seedCount }) => (plays += seedCount) }
    const readings = game.readings.filter((reading) => targets.some((target) => target.reading === reading))
    const measured = await measurePoints(maker, { ...game, readings }, points, seeds, counter)
    const byPoint = new Map(points.map((point, at) => [keyOf(point), measured.points[at]!]))
    const curves = new Map<string, ScanResult>()
    for (const sweep of targets.flatMap(({ sweeps }) => sweeps)) {
      if (!curves.has(JSON.stringify(sweep)))
        curves.set(JSON.stringify(sweep), await scan(maker, game, { ...sweep, seeds }, counter))
    }
    const checks = targets.map((target) =>
      target.assess({
        at: (point) => byPoint.get(keyOf(point))!,
        along: (sweep) => curves.get(JSON.stringify(sweep))!,
      }),
    )
    return { checks, plays }
  }

  private advance(): void {
    const { phase, done, total } = this.progress
    this.progress = { phase, done: done + 1, total: Math.max(total, PROGRESS_AHEAD * (done + 1)) }
    this.observer.onProgress?.(this.progress)
  }
}

function roughly(maker: PlayMaker): PlayMaker {
  return { ...maker, play: (order) => maker.play({ ...order, isRough: true }) }
}

function keyOf(point: Point): string {
  return JSON.stringify(Object.entries(point).sort(([a], [b]) => (a < b ? -1 : 1)))
}
