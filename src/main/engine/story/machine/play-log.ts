import { entryOf } from '#shared/model/collections'
import type { Finding } from '#shared/model/finding'
import type { Doubt, SourcePlace } from '../language/program'

/** A finding that was made in play. */
export interface PlayReport {
  /** The same for the same thing said of the same line. */
  key: string
  finding: Finding
  /** It is so of the source whatever the variables hold: only getting there has to be proved. */
  isFixed?: boolean
  /** Play could not go on. */
  isFatal?: boolean
}

/** What a machine has come across, beside where play went. */
export class PlayLog {
  readonly doubts = new Set<Doubt>()
  /** The addresses of the doubts that hold only if what they name is not fresh. */
  readonly openDoubts = new Set<number>()
  readonly unforeseen = new Set<string>()
  /** Since the last move began. */
  recent: PlayReport[] = []
  private readonly reports = new Map<string, PlayReport>()

  constructor(private readonly places: readonly SourcePlace[]) {}

  /** So that what is logged next does not depend on what was played before. */
  reset(): void {
    for (const kept of [this.doubts, this.openDoubts, this.unforeseen, this.reports]) kept.clear()
  }

  report(address: number, about: string, describe: () => Omit<PlayReport, 'key'>): void {
    const place = this.places[address]!
    const key = `${about} ${place.line ?? `@${address}`} ${place.file}`
    const report = entryOf(this.reports, key, () => {
      const described = describe()
      return { ...described, key, finding: { ...place, ...described.finding } }
    })
    if (!this.recent.includes(report)) this.recent.push(report)
  }
}
