import type { SeedsOrExact } from '#shared/model/game/settings'
import type { Conflict } from '#shared/model/kinds/solve/types'
import type { Search } from './find-setting'
import { closeIn } from './search/close-in'
import { explore } from './search/explore'
import { sideOfGauge, standingOf } from './search/gauge'
import { Trials, type Trial } from './search/trials'

const passes = (trial: Trial): boolean => trial.passes

/**
 * Why the closest miss misses. Each check that it fails is sought alone. If those that can be met still cannot all
 * be met together, checks are dropped one by one for as long as that stays so.
 */
export async function findConflicts(search: Search, miss: Trial): Promise<Conflict[]> {
  const { referee, targets, seeds } = search
  const all = [...targets.keys()]
  const failed = all.filter((check) => !miss.checks[check]!.passes)
  referee.begin('Finding the goals that clash', 20 * (failed.length + 1) * search.space.ladders.length)

  const conflicts: Conflict[] = []
  let clashing = all
  for (const check of failed) {
    const alone = await seek(search, [check])
    if (alone.best.passes) continue
    clashing = clashing.filter((each) => each !== check)
    const [there] = await referee.on(seeds)([alone.best.spot])
    conflicts.push({
      kind: isSteppedOver(alone) ? 'stepped-over' : 'out-of-reach',
      check,
      nearest: standingOf(there![check]!),
      against: all.filter((other) => miss.checks[other]!.passes && !there![other]!.passes),
    })
  }

  const canMeet = async (checks: number[]): Promise<boolean> => (await seek(search, checks)).best.passes
  if (conflicts.length > 0 && (await canMeet(clashing))) return conflicts
  for (const check of [...clashing]) {
    const others = clashing.filter((each) => each !== check)
    if (!(await canMeet(others))) clashing = others
  }
  return [...conflicts, { kind: 'together', checks: clashing }]
}

/** Looks for any setting that meets these checks, first among those already played. */
async function seek({ referee, space, seeds, scouting, effort }: Search, checks: number[]): Promise<Trials> {
  const trialsOn = async (chosen: SeedsOrExact): Promise<Trials> => {
    const assess = referee.on(chosen)
    const trials = new Trials(space, async (spots) =>
      (await assess(spots)).map((each) => each && checks.map((check) => each[check]!)),
    )
    await trials.play(referee.playedOn(chosen))
    return trials
  }
  const own = await trialsOn(seeds)
  if (own.best.passes) return own
  const ends = await explore(await trialsOn(scouting), { ...effort, walks: 1 }, passes)
  await closeIn(
    own,
    [...ends, own.best].map(({ spot }) => spot),
    passes,
  )
  return own
}

function isSteppedOver({ best, ranked }: Trials): boolean {
  const [gauge, ...others] = best.gauges.values()
  if (!gauge || others.length > 0 || sideOfGauge(gauge) === 0) return false
  return ranked.some(({ gauges }) =>
    [...gauges.values()].some((each) => sideOfGauge(each) === -sideOfGauge(gauge)),
  )
}
