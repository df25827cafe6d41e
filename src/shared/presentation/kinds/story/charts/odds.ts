import { formatOdds } from '#shared/model/kinds/story/notation'
import { capitalise, count } from '#shared/model/words'
import type { BarChart, BarSeries, Range, ValueAxis } from '../../../charts/chart'
import { playerOf } from '../labels'
import { outcomesOf, sampledPpm, type PlayedStory, type StoryOutcome } from '../outcomes'

const MOST_DRAWN = 16

export function shareAxis(label: string): ValueAxis {
  return { label, unit: 'ppm', format: (ppm) => formatOdds(Math.round(ppm)) }
}

/** Undefined stands for an outcome that the story lacks. */
export function outcomeBars(outcomes: (StoryOutcome | undefined)[]): Omit<BarSeries, 'label' | 'tone'> {
  const ends = (end: 'lowPpm' | 'highPpm'): Range['low'] =>
    outcomes.map((each) => each?.interval?.[end] ?? null)
  return {
    values: outcomes.map((each) => each?.ppm ?? null),
    texts: outcomes.map((each) => each?.text ?? 'none'),
    whiskers: outcomes.some((each) => each?.interval)
      ? { low: ends('lowPpm'), high: ends('highPpm') }
      : undefined,
  }
}

export function oddsChart(story: PlayedStory): BarChart {
  const { odds, outline, sample } = story
  const outcomes = outcomesOf(story).filter(({ kind }, at) => at < MOST_DRAWN || kind !== 'ending')
  const fromSample = odds.certainty === 'unknown'
  const computed: BarSeries = {
    label: fromSample ? 'Estimated' : capitalise(odds.certainty),
    tone: 0,
    ...outcomeBars(outcomes),
    tones: outcomes.map(
      ({ kind }) => (({ ending: undefined, stuck: 'bad', unfinished: 'warning' }) as const)[kind],
    ),
  }
  const shares = outcomes.map(({ plays }) => sampledPpm(plays, story))
  const sampled: BarSeries = {
    label: 'Sampled',
    tone: 4,
    values: shares,
    texts: shares.map((ppm) => (ppm === 0 ? 'none' : formatOdds(ppm))),
  }
  const cut =
    outline.endings.length > MOST_DRAWN ? `The ${MOST_DRAWN} likeliest of ${outline.endings.length}. ` : ''
  const plays = count(sample.count, 'playthrough')
  return {
    kind: 'bar',
    name: 'odds',
    title: 'Odds of each ending',
    subtitle:
      cut +
      (fromSample ? `Estimated from ${plays}, with 95% intervals` : `Computed, beside a sample of ${plays}`),
    description: `The chance of each way for a playthrough to come out, for ${playerOf(story)}.`,
    horizontal: true,
    labelled: true,
    height: 56 + outcomes.length * (fromSample ? 30 : 38),
    x: { label: '', categories: outcomes.map(({ name }) => name) },
    y: shareAxis('Share of playthroughs'),
    series: fromSample ? [computed] : [computed, sampled],
  }
}
