import type { Finding } from '#shared/model/finding'
import type { Inputs } from '#shared/model/game/inputs'
import { formatPlace } from '#shared/model/problem'
import { count, formatInteger } from '#shared/model/words'
import type { Batch, BatchOrder, PlayMaker } from './batch'
import type { ChanceCount } from './plays'

const FEWEST_HITS = 10
/** The advice aims past the least, since it rests on so few hits itself. */
const HITS_AIMED_AT = 30
const MOST_WARNINGS = 20

type Totals = Map<string, ChanceCount>

/** A maker that also totals how each `chance` call fared, to warn of those that a run has barely seen come true. */
export class ChanceWatcher implements PlayMaker {
  readonly lanes: number
  readonly leastBatchSize: number | undefined
  readonly shelf: PlayMaker['shelf']
  readonly track: PlayMaker['track']
  readonly weigh: PlayMaker['weigh']
  /** By the inputs that were played. */
  private readonly totals = new Map<Inputs, Totals>()
  /** A run that carries on after a fault drops those plays, and how many were made depends on the lanes. */
  private readonly faulted = new Set<Inputs>()

  constructor(private readonly maker: PlayMaker) {
    this.lanes = maker.lanes
    this.shelf = maker.shelf
    this.leastBatchSize = maker.leastBatchSize
    this.track = maker.track
    this.weigh = maker.weigh
  }

  async play(order: BatchOrder): Promise<Batch> {
    try {
      const batch = await this.maker.play(order)
      if (batch.chances?.length) {
        if (!this.totals.has(order.inputs)) this.totals.set(order.inputs, new Map())
        addTo(this.totals.get(order.inputs)!, batch.chances)
      }
      return batch
    } catch (error) {
      this.faulted.add(order.inputs)
      throw error
    }
  }

  /** `seeds` is how many the run played at each point. */
  findings(seeds: number): Finding[] {
    const run: Totals = new Map()
    for (const [inputs, totals] of this.totals) if (!this.faulted.has(inputs)) addTo(run, totals.values())
    return [...run.values()]
      .filter(({ tries, hits }) => tries > 0 && hits < FEWEST_HITS)
      .sort(
        ({ place: a }, { place: b }) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
      )
      .slice(0, MOST_WARNINGS)
      .map((chance) => findingFor(chance, seeds))
  }
}

function addTo(totals: Totals, chances: Iterable<ChanceCount>): void {
  for (const { place, tries, hits } of chances) {
    const key = formatPlace(place)
    const total = totals.get(key) ?? { tries: 0, hits: 0 }
    totals.set(key, { place, tries: total.tries + tries, hits: total.hits + hits })
  }
}

function findingFor({ place: { file, line }, tries, hits }: ChanceCount, seeds: number): Finding {
  const enough = formatInteger(roundUp((seeds * HITS_AIMED_AT) / Math.max(hits, 1)))
  const inTries = `in ${count(tries, 'try', 'tries')}`
  const message =
    hits === 0
      ? `This chance never came true ${inTries}, so the figures leave out what it leads to. Try ${enough} seeds or more.`
      : `This chance came true only ${hits === 1 ? 'once' : `${hits} times`} ${inTries}, too seldom to measure what it leads to. About ${enough} seeds would do.`
  return { code: 'rare-chance', severity: 'warning', message, file, line }
}

/** To one leading digit: 4,286 is 5,000. */
function roundUp(amount: number): number {
  const unit = Number(`1e${String(Math.ceil(amount)).length - 1}`)
  return Math.ceil(amount / unit) * unit
}
