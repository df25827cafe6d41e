import { SEARCH_EDITION } from '#shared/model/kinds/story/lines'
import type { StoryResult } from '#shared/model/kinds/story/result'

const FOUND_BY_ROUTES = new Set(['lines', 'ranges', 'choiceEffects', 'answers'])

/**
 * What is left to verify of a story's run by an older search. That took other routes and may have numbered its states
 * otherwise, and what it had to estimate or leave unknown may now be sharper.
 */
export function settledPartOf(result: StoryResult): object {
  if (result.lines?.edition === SEARCH_EDITION || !result.reach) return result
  const { outline, rhythm, format, odds, reach, depth, width, shifts, verdicts = {} } = result
  if (format === undefined && reach.certainty === 'exact')
    return Object.fromEntries(Object.entries(result).filter(([field]) => !FOUND_BY_ROUTES.has(field)))
  const exact = <Part extends { certainty: string }>(part: Part | undefined): Part | undefined =>
    part?.certainty === 'exact' ? part : undefined
  const { unreachableNodes, unreachableEndings, stuckNodes, doomedNodes } = reach
  const isWhole = reach.certainty === 'exact'
  const settled = {
    format,
    rhythm,
    outline: { start: outline.start, beats: outline.beats, ...(isWhole && { endings: outline.endings }) },
    odds: exact(odds),
    words: isWhole
      ? { least: exact(result.words?.least ?? undefined), most: exact(result.words?.most ?? undefined) }
      : undefined,
    depth: exact(depth),
    width: isWhole ? width : undefined,
    shifts: exact(shifts),
    reach: isWhole ? { unreachableNodes, unreachableEndings, stuckNodes, doomedNodes } : undefined,
    verdicts: Object.fromEntries(Object.entries(verdicts).filter(([, verdict]) => verdict !== 'unknown')),
    ...(format === undefined && { outline, sample: result.sample, states: result.states }),
  }
  return JSON.parse(JSON.stringify(settled)) as object
}
