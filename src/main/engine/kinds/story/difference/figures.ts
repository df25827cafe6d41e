import type { Difference } from '#shared/model/compare/comparison'
import { laterName, type OddsShift, type StoryDifference } from '#shared/model/compare/story-difference'
import type { Figure } from '#shared/model/figure'
import { chancesOf, ppmOf } from '#shared/model/kinds/story/odds'
import type { Run } from '#shared/model/run'
import type { Match } from '../../../compare/changes/change-list'
import { ALPHA, criticalZ, rateInterval } from '../../../statistics/intervals'
import { oddsKey, storyFigures } from '../figures'
import { matchesOf } from '../revision/likeness'
import type { Revision } from '../revision/revision'

type FigureDifference = Pick<StoryDifference, 'oddsShifts' | 'stuckShift' | 'figures'> &
  Pick<Difference, 'renamedFigures' | 'undecidedFigures'>

const MILLION = 1_000_000
/** Means over playthroughs, which depend on how long those may run. */
const MEANS = ['depth/mean', 'depth/sampled-mean', 'words/mean']

export function figureDifference(
  before: Run<'story'>,
  after: Run<'story'>,
  revision: Revision,
): FigureDifference {
  const renamedFigures = Array.from(revision.endings, ([was, is]) => ({
    before: oddsKey(was),
    after: oddsKey(is),
  }))
  // That an earlier release did not count lines is no difference between the stories.
  const haveLines = before.result.lines && after.result.lines
  const figuresOf = ({ result }: Run<'story'>): Figure[] =>
    storyFigures(haveLines ? result : { ...result, lines: undefined })
  const figures = matchFigures(figuresOf(before), figuresOf(after), renamedFigures)
  const isDecided = judgeOf(before, after, figures, revision.changes.length > 0)
  const differing = figures.filter(({ before: was, after: is }) => was?.value !== is?.value)
  const moved = differing.filter(isDecided)

  const estimated = [before, after].some(({ result }) => result.odds?.certainty !== 'exact')
  const shiftOf = (figure: Match<Figure>): OddsShift => ({
    beforePpm: figure.before?.value ?? 0,
    afterPpm: figure.after?.value ?? 0,
    estimated,
  })
  const size = ({ beforePpm, afterPpm }: OddsShift): number => Math.abs(afterPpm - beforePpm)
  const endings = new Map(
    [before, after].flatMap(({ result }) => result.outline.endings.map(({ name }) => [oddsKey(name), name])),
  )
  const stuck = moved.find(({ id }) => id === 'stuck')
  return {
    oddsShifts: moved
      .flatMap((figure) =>
        endings.has(figure.id) ? [{ ending: endings.get(figure.id)!, ...shiftOf(figure) }] : [],
      )
      .sort((a, b) => size(b) - size(a)),
    stuckShift: stuck ? shiftOf(stuck) : null,
    figures: moved
      .filter(({ id }) => !endings.has(id))
      .map(({ id, before: was, after: is }) => {
        const { label, unit } = (is ?? was)!
        return { key: id, label, unit, before: was?.value ?? null, after: is?.value ?? null }
      }),
    renamedFigures,
    undecidedFigures: differing.filter((figure) => !isDecided(figure)).map(({ id }) => id),
  }
}

function matchFigures(
  before: Figure[],
  after: Figure[],
  renamed: Difference['renamedFigures'] = [],
): Match<Figure>[] {
  const later = new Map(after.map((figure) => [figure.key, figure]))
  const pairs = before.flatMap((figure): [Figure, Figure][] => {
    const twin = later.get(laterName(renamed, figure.key) ?? '')
    return twin ? [[figure, twin]] : []
  })
  return matchesOf(before, after, new Map(pairs), ({ key }) => key)
}

/** Whether a figure differs by more than sampling, the reach of a search, or the limit on steps can explain. */
function judgeOf(
  before: Run<'story'>,
  after: Run<'story'>,
  figures: Match<Figure>[],
  isEdited: boolean,
): (figure: Match<Figure>) => boolean {
  const runs = [before, after]
  const isCutOff = runs.some(({ result }) => result.reach?.certainty === 'unknown')
  const isSampled = runs.some(({ result }) => result.odds?.certainty === 'unknown')
  // Those who were still playing at the lower limit might have come to any end by the higher.
  const [olderCutShort = 0, newerCutShort = 0] = runs.map((run) => {
    const isLower = runs.some((other) => stepLimitOf(other) > stepLimitOf(run))
    return isLower && run.result.odds ? ppmOf(chancesOf(run.result.odds).unfinished) : 0
  })
  const isCutShort = olderCutShort + newerCutShort > 0
  // The more chances are looked at, the sooner one strays, so they share one allowance for a false alarm.
  const alpha = ALPHA / figures.filter((figure) => (figure.after ?? figure.before)!.unit === 'ppm').length

  return ({ id, before: was, after: is }) => {
    const { unit, group } = (is ?? was)!
    if ((isCutOff && !isEdited) || (id === 'unfinished' && isCutShort)) return false
    if (unit === 'ppm') {
      if (!before.result.odds || !after.result.odds) return false
      const [older, newer] = [boundsOf(was, before, alpha), boundsOf(is, after, alpha)]
      return newer.low > older.high + olderCutShort || older.low > newer.high + newerCutShort
    }
    if (group === 'Lines') return runs.every(({ result }) => result.lines!.unknown === 0)
    if (MEANS.includes(id)) return !isSampled && !isCutShort
    return !isCutOff || group !== 'Words'
  }
}

function stepLimitOf({ result, settings }: Run<'story'>): number {
  return result.maxSteps ?? settings.maxSteps
}

/** In parts per million. An ending that a run does not have counts as one that nobody reached. */
function boundsOf(
  figure: Figure | undefined,
  { result }: Run<'story'>,
  alpha: number,
): { low: number; high: number } {
  const ppm = figure?.value ?? 0
  if (result.odds?.certainty !== 'unknown') return { low: ppm, high: ppm }
  const { count } = result.sample!
  const { low, high } = rateInterval(Math.round((ppm * count) / MILLION), count, criticalZ(alpha, count))
  return { low: low * MILLION, high: high * MILLION }
}
