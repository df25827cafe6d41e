import { knobReader, notationsOf } from '#shared/model/game/knobs'
import { seedCountOf } from '#shared/model/game/seeds'
import type { SolveResult, SolveSettings } from '#shared/model/kinds/solve/types'
import { ProblemError } from '#shared/model/problem'
import { finiteOrNull, recordOf } from '#shared/model/records'
import type { BalanceSubject, Check } from '../../checks/check'
import type { PlayMaker } from '../../game/batch'
import type { Game } from '../../game/game'
import { findKnob } from '../../game/knob-values'
import type { RunObserver } from '../../observer'
import { findConflicts } from './conflicts'
import { findSetting, playedTrials, type FoundSetting, type Search } from './find-setting'
import { solveFindings } from './findings'
import { planOf } from './plan'
import { Referee } from './referee'
import { mapRegion } from './region'
import { standingOf } from './search/gauge'
import { Ladder, Space } from './search/space'
import { knobsInFile } from './settings'
import { curveTarget } from './targets/curve-target'
import { readingTarget } from './targets/reading-target'
import type { Target } from './targets/target'

export async function solve(
  maker: PlayMaker,
  game: Game,
  settings: SolveSettings,
  observer: RunObserver,
  checks: readonly Check[],
): Promise<SolveResult> {
  const { vary, seeds } = settings
  const targets = checks.flatMap((check) => targetOf(game, check) ?? [])
  if (targets.length === 0) throw nothingToMeet(checks)
  const all = knobsInFile(game)
  const knobs = vary.map(({ param }) => findKnob(all, param))
  const space = new Space(
    knobs.map(({ value, options }, at) => new Ladder(vary[at]!, Number(value), options?.map(Number))),
  )
  const { effort, scouting, framing } = planOf(game, settings, targets)
  const referee = new Referee(maker, game, settings, space, targets, observer, scouting)
  const search: Search = { referee, space, targets, seeds, scouting, framing, effort }

  referee.begin('Playing', 1)
  // The file's scan may hold a number that moves, and `settings.fixed` leaves those out.
  const inFile = recordOf(knobs, ({ name, value }) => [name, value])
  const before = await referee.play(inFile, seeds)
  let answer = await explainedAnswer(search)
  // Explaining a miss plays more settings, and one of those may pass after all.
  if (!answer.trial.passes && (await playedTrials(search)).best.passes) answer = await explainedAnswer(search)
  const { trial, found, fresh, rejected, conflicts, region } = answer

  const declaredOf = knobReader(game.inputs)
  const numbers = space.ladders.map((ladder, at) => {
    const rung = trial.spot[at]!
    const isAtEnd = rung !== ladder.home && (rung === 0 || rung === ladder.top)
    const { name, value } = knobs[at]!
    return {
      name,
      declared: Number(declaredOf(name)),
      before: Number(value),
      after: ladder.valueAt(rung),
      isAtEnd,
    }
  })
  const result: SolveResult = {
    found,
    values: recordOf(numbers, ({ name, after }) => [name, after]),
    numbers,
    checks: targets.map(({ check: { text, place, goal }, unit }, at) => ({
      text,
      ...place,
      unit,
      goal: { low: finiteOrNull(goal.low), high: finiteOrNull(goal.high) },
      before: standingOf(before.checks[at]!),
      after: standingOf(trial.checks[at]!),
      fresh: fresh?.checks ? standingOf(fresh.checks[at]!) : null,
    })),
    readingInfo: game.readings.map(({ info }) => info),
    ...notationsOf(game.inputs, [...vary.map(({ param }) => param), ...Object.keys(settings.fixed)]),
    conflicts,
    region,
    seedCount: seeds === 'exact' ? 0 : seedCountOf(seeds),
    freshSeedCount: fresh?.seedCount ?? 0,
    rejected,
    settingsPlayed: referee.settingsPlayed,
    plays: before.plays + referee.plays,
    gridPlays: space.size * before.plays,
  }
  const skipped = checks.filter((check) => !targets.some((target) => target.check === check))
  observer.onFindings?.(solveFindings(result, skipped, [...referee.faults.values()]))
  return result
}

/** Undefined for a check that no setting could be judged by, such as a critical point without a scan. */
function targetOf(game: Game, check: Check): Target | undefined {
  const subject = check.subject as BalanceSubject
  return subject.kind === 'reading' ? readingTarget(game, check, subject) : curveTarget(game, check, subject)
}

async function explainedAnswer(
  search: Search,
): Promise<FoundSetting & Pick<SolveResult, 'conflicts' | 'region'>> {
  const { referee, space } = search
  const answer = await findSetting(search)
  const { trial } = answer
  if (trial.checks.length === 0) throw new ProblemError([...referee.faults.values()][0]!.problem)
  const isPlane = space.ladders.length === 2 && space.ladders.every(({ top }) => top > 0)
  return {
    ...answer,
    conflicts: trial.passes ? [] : await findConflicts(search, trial),
    region: isPlane ? await mapRegion(search, trial.spot) : null,
  }
}

function nothingToMeet([first]: readonly Check[]): ProblemError {
  return new ProblemError({
    code: 'nothing-to-solve',
    message: first
      ? 'No check can be measured, since the scan does not cover any.'
      : 'This spec has no goals to meet.',
    hint: 'Write each goal under checks, such as "win is 50 to 60%".',
    ...first?.place,
  })
}
