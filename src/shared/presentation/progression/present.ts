import type { ScanResult } from '#shared/model/game/result'
import { sweepsSkill, tellingIndex } from '#shared/model/game/swept'
import { listOf } from '#shared/model/words'
import type { LineChart } from '../charts/chart'
import { allowsLogarithmic, withScale } from '../charts/scale'
import { leadOf } from '../curves/sentences'
import { MOST_RIVALS_TOLD } from '../game/ranking-words'
import type { Presentation } from '../presentation'
import {
  describeSpread,
  neverNote,
  percentileChart,
  percentilesFile,
  percentileTable,
  personaSpreads,
} from './personas'
import { coursesOf, seriesChart, seriesFile, seriesNames, seriesTable } from './series'

export function hasProgression(result: ScanResult): boolean {
  return result.tracked !== undefined || personaSpreads(result, 0).length > 0
}

/** How each skill fares from play to play. Undefined unless a player is swept, when a scan's own sentence is about skill. */
export function skillSpreadSentence(result: ScanResult): string | undefined {
  if (!sweepsSkill(result)) return undefined
  const spreads = personaSpreads(result, tellingIndex(result)).find(({ by }) => by === result.param)
  if (!spreads) {
    const names = seriesNames(result)
    return names.length > 0
      ? `The course of ${listOf(names, MOST_RIVALS_TOLD)} is followed at each skill.`
      : 'No reading tells how long a play takes.'
  }
  const skills = spreads.personas.map((skill) => `${skill.name!} ${describeSpread(skill)}`)
  return `The median of ${spreads.reading}, with its 10th to 90th percentile: ${skills.join('; ')}.`
}

/** A ranking passes over a persona that never arrives, though that is the larger news. */
export function absentSentence(result: ScanResult): string[] {
  // First, since the percentiles of a long range are costly to read.
  if (!result.isChoice && result.values.length > 1) return []
  const { name } = leadOf(result)
  const spreads = personaSpreads(result, tellingIndex(result)).find(({ reading }) => reading === name)
  const absent =
    spreads?.personas.flatMap((persona) => (persona.p50 === null ? (persona.name ?? []) : [])) ?? []
  const isRanked = !result.isChoice || spreads?.where === ''
  return isRanked && absent.length > 0 && absent.length < spreads!.personas.length
    ? [`With ${listOf(absent, MOST_RIVALS_TOLD)}, no play gets a value.`]
    : []
}

export function neverNotes(result: ScanResult): string[] {
  return personaSpreads(result, tellingIndex(result)).flatMap(neverNote)
}

export function presentProgression(
  result: ScanResult,
): Required<Pick<Presentation, 'charts' | 'fileCharts' | 'tables' | 'appendix' | 'fullTables'>> {
  const spreads = personaSpreads(result, tellingIndex(result))
  const series = seriesNames(result).map((name) => {
    const courses = coursesOf(result, name)
    // In a sweep over a range, a series without a clock is seldom what was asked about.
    const isMinor = !result.isChoice && result.values.length > 1 && courses[0]!.series.along === null
    return { chart: seriesChart(courses), table: seriesTable(courses), isMinor }
  })
  return {
    charts: [...spreads.flatMap((each) => percentileChart(each) ?? []), ...series.map(({ chart }) => chart)],
    fileCharts: series.flatMap(({ chart }) => onOtherScale(chart)),
    tables: [
      ...spreads.map(percentileTable),
      ...series.flatMap(({ table, isMinor }) => (isMinor ? [] : table)),
    ],
    appendix: series.flatMap(({ table, isMinor }) => (isMinor ? table : [])),
    fullTables: [percentilesFile(result), seriesFile(result)].filter(({ rows }) => rows.length > 0),
  }
}

/** A file has no switch for its axis, so it is saved both ways. */
function onOtherScale(chart: LineChart): LineChart[] {
  if (!allowsLogarithmic(chart)) return []
  const logarithmic = !chart.y.logarithmic
  return [{ ...withScale(chart, logarithmic), name: `${chart.name}-${logarithmic ? 'log' : 'linear'}` }]
}
