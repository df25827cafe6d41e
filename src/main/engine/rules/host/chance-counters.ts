import type { Place } from '#shared/model/problem'
import type { ChanceCount } from '../../game/plays'
import type { CompiledRules } from '../compiled'
import { chanceCounters } from '../layout'
import type { Instance } from './instance'

interface Counter {
  value: bigint
}

/** The tries and hits that the emitted code counts for each `chance` call. */
export class ChanceCounters {
  private readonly calls: { place: Place; tries: Counter; hits: Counter }[]
  private readonly all: Counter[]

  constructor(instance: Instance, { chances, places }: CompiledRules) {
    const exported = instance as unknown as Record<string, Counter>
    this.calls = chances.map((site) => {
      const [tries, hits] = chanceCounters(site)
      return { place: places[site]!, tries: exported[tries]!, hits: exported[hits]! }
    })
    this.all = this.calls.flatMap(({ tries, hits }) => [tries, hits])
  }

  clear(): void {
    for (const counter of this.all) counter.value = 0n
  }

  /** Undoes what an abandoned play has counted. Repeating it shows how much that was, so other plays pay nothing. */
  takeBack(repeatPlay: () => void): void {
    if (this.all.length === 0) return
    const before = this.all.map(({ value }) => value)
    repeatPlay()
    this.all.forEach((counter, at) => (counter.value = before[at]! - (counter.value - before[at]!)))
  }

  read(): ChanceCount[] {
    return this.calls
      .filter(({ tries }) => tries.value > 0n)
      .map(({ place, tries, hits }) => ({ place, tries: Number(tries.value), hits: Number(hits.value) }))
  }
}
