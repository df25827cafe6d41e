import type { Scalar } from '#shared/model/game/inputs'
import { describeKnobs } from '#shared/model/game/knobs'
import { seedCountOf } from '#shared/model/game/seeds'
import { own } from '#shared/model/records'
import { titleOf, type RunSummary } from '#shared/model/run'
import { count } from '#shared/model/words'
import { presenterOf } from '../kinds/presenters'

const SHORT_ID = 6

/** The shortest names that tell the runs apart: "v6" and "v7", or "v7, 32 seeds" and "v7, 1,000 seeds". */
export function runNames(runs: readonly RunSummary[]): string[] {
  const oneSpec = runs.every(({ spec }) => spec.id === runs[0]!.spec.id)
  const stems = runs.map((run) => (oneSpec ? `v${run.version.number}` : titleOf(run)))
  return runs.map((run, at) => {
    const namesakes = runs.filter((_, other) => stems[other] === stems[at])
    if (namesakes.length === 1) return stems[at]!
    const mark = MARKS.find(
      (each) => new Set(namesakes.map((one) => each(one, namesakes))).size === namesakes.length,
    )
    const marked = mark ? mark(run, namesakes) : `run ${at + 1}`
    // What all the runs have in common tells none of them apart.
    return marked && namesakes.length === runs.length
      ? marked
      : [stems[at], marked].filter(Boolean).join(', ')
  })
}

const MARKS: ((run: RunSummary, namesakes: RunSummary[]) => string)[] = [
  ({ label }) => label,
  ({ kind }) => presenterOf(kind).label.toLowerCase(),
  (run, namesakes) => {
    const fixedIn = ({ settings }: RunSummary): Record<string, Scalar> =>
      'fixed' in settings ? settings.fixed : {}
    const differing = Object.entries(fixedIn(run)).filter(([name, value]) =>
      namesakes.some((other) => own(fixedIn(other), name) !== value),
    )
    return describeKnobs(Object.fromEntries(differing))
  },
  ({ settings }) => {
    if (!('seeds' in settings)) return ''
    return settings.seeds === 'exact' ? 'exact' : count(seedCountOf(settings.seeds), 'seed')
  },
  ({ id }) => id.slice(0, SHORT_ID),
]
