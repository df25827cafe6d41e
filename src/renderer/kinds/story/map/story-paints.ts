import { TENSION_RANGE } from '#shared/model/kinds/story/beat-tags'
import { formatOdds } from '#shared/model/kinds/story/notation'
import type { OutlineChoice } from '#shared/model/kinds/story/outline'
import type { ChoiceVerdict } from '#shared/model/kinds/story/result'
import { FATES, VERDICTS } from '#shared/presentation/kinds/story/labels'
import { troublesOf, verdictOf, visitOf, visitsAreExact } from '#shared/presentation/kinds/story/node-facts'
import type { PlayedStory } from '#shared/presentation/kinds/story/outcomes'
import { formatTension, spanOf, tensionsOf } from '#shared/presentation/kinds/story/tension'
import { VERDICT_TONES } from '../tones'
import type { BoxLook, LinkLook, Paint } from './paint'

export const COLOURINGS = {
  visit: 'Chance of a visit',
  width: 'Width',
  verdict: 'Verdict',
  tension: 'Tension',
}

export type Colouring = keyof typeof COLOURINGS

const MARKS = {
  stuck: { icon: 'error', tone: 'bad', label: FATES.stuck },
  doomed: { icon: 'warning', tone: 'bad', label: FATES.doomed },
  unreachable: { icon: 'unknown', tone: 'muted', label: FATES.unreachable },
  ending: { icon: 'pass', tone: 'good', label: FATES.ending },
} as const

export function colouringsOf(story: PlayedStory): Colouring[] {
  return ['visit', 'width', 'verdict', ...(tensionsOf(story).some(Boolean) ? ['tension' as const] : [])]
}

export function storyPaint(story: PlayedStory, colouring: Colouring): Paint {
  const { legend, box, link } = { visit: byVisit, width: byWidth, verdict: byVerdict, tension: byTension }[
    colouring
  ](story)
  const marks = marksOf(story)
  return { legend, link, box: (nodes) => ({ ...box(nodes), ...marks(nodes) }) }
}

/** What shows whatever the colouring: dead ends, endings, and what no player sees. */
function marksOf(story: PlayedStory): (nodes: number[]) => BoxLook {
  const troubles = troublesOf(story)
  return (members) => {
    const nodes = members.map((at) => story.outline.nodes[at]!)
    const found = nodes.map(({ id }) => troubles.get(id))
    if (found.includes('stuck')) return { mark: MARKS.stuck }
    if (found.includes('doomed')) return { mark: MARKS.doomed }
    if (found.every((trouble) => trouble === 'unreachable')) {
      return { mark: MARKS.unreachable, faded: true, dashed: true }
    }
    const ends = nodes.some(({ ending }) => ending !== undefined)
    return ends ? { mark: MARKS.ending } : {}
  }
}

const greatest = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0)

function choicesBetween({ outline: { nodes } }: PlayedStory, from: number[], to: number[]): OutlineChoice[] {
  const ids = new Set(to.map((at) => nodes[at]!.id))
  return from.flatMap((at) => nodes[at]!.choices.filter(({ targets }) => targets.some((id) => ids.has(id))))
}

/** A box takes the value of its highest node. A link is dashed if every choice along it has a condition. */
function scale(
  story: PlayedStory,
  tone: number,
  stops: number[],
  valueAt: (node: number) => number,
  format: (value: number) => string = String,
): Paint {
  const strength = (value: number): number => Math.min(1, value / stops.at(-1)!)
  return {
    legend: [
      ...stops.map((value) => ({ label: format(value), tone, strength: strength(value) })),
      { label: 'Conditional', tone: 'muted', look: 'dashed' },
    ],
    box: (nodes) => {
      const value = greatest(nodes.map(valueAt))
      if (value === 0) return {}
      const meaning = nodes.length > 1 ? 'the figure is that of its highest node' : undefined
      return { tone, strength: strength(value), figure: format(value), meaning }
    },
    link: (from, to): LinkLook => {
      const choices = choicesBetween(story, from, to)
      return { dashed: choices.length > 0 && choices.every(({ condition }) => condition !== undefined) }
    },
  }
}

function byVisit(story: PlayedStory): Paint {
  const about = visitsAreExact(story.odds) ? '' : '≈'
  const format = (ppm: number): string => (ppm < 10_000 ? '<1%' : about + formatOdds(ppm - (ppm % 10_000)))
  return scale(story, 0, [100_000, 500_000, 1e6], (node) => visitOf(story, node, undefined).value, format)
}

function byWidth(story: PlayedStory): Paint {
  const widest = Math.max(2, story.width.max)
  const stops = [...new Set([1, Math.ceil(widest / 2), widest])]
  return scale(story, 2, stops, (node) => story.outline.nodes[node]!.choices.length)
}

/** A box that several beats rate shows their range, and has the colour of its middle. */
function byTension(story: PlayedStory): Paint {
  const tensions = tensionsOf(story)
  const peaks = scale(story, 3, [1, 3, TENSION_RANGE.most], (node) => tensions[node]?.most ?? 0)
  const box = (nodes: number[]): BoxLook => {
    const span = spanOf(nodes.flatMap((node) => tensions[node] ?? []))
    if (!span) return {}
    const strength = (span.least + span.most) / 2 / TENSION_RANGE.most
    return { tone: peaks.box(nodes).tone, strength, figure: formatTension(span) }
  }
  return { ...peaks, box }
}

function byVerdict(story: PlayedStory): Paint {
  const verdicts = Object.keys(VERDICTS) as ChoiceVerdict[]
  const strongest = (choices: OutlineChoice[]): ChoiceVerdict | undefined =>
    verdicts.find((verdict) => choices.some((choice) => verdictOf(story, choice) === verdict))
  const found = new Set(Object.values(story.verdicts))
  return {
    legend: verdicts
      .filter((verdict) => found.has(verdict))
      .map((verdict) => ({ label: VERDICTS[verdict], tone: VERDICT_TONES[verdict] })),
    box: (nodes) => {
      const verdict = strongest(nodes.flatMap((at) => story.outline.nodes[at]!.choices))
      return verdict ? { tone: VERDICT_TONES[verdict], meaning: VERDICTS[verdict] } : {}
    },
    link: (from, to) => {
      const verdict = strongest(choicesBetween(story, from, to))
      return verdict ? { tone: VERDICT_TONES[verdict], dashed: verdict === 'never-offered' } : {}
    },
  }
}
