import type { Figure } from '#shared/model/figure'
import type { StoryLines } from '#shared/model/kinds/story/lines'
import { chancesOf, type Chance } from '#shared/model/kinds/story/odds'
import {
  hasDialogue,
  type DialogueResult,
  type Rhythm,
  type StoryResult,
  type WordCounts,
} from '#shared/model/kinds/story/result'
import type { Unit } from '#shared/model/quantity'
import { own } from '#shared/model/records'

const MOST_ENDINGS_FEATURED = 4

export function storyFigures(result: StoryResult): Figure[] {
  const endings = result.outline.endings.map(({ name }) => name)
  return [
    ...(hasDialogue(result) ? [...oddsFigures(result, endings), ...shapeFigures(result)] : []),
    ...(result.lines ? lineFigures(result.lines) : []),
    ...(result.words ? wordFigures(result.words) : []),
    ...(result.rhythm ? rhythmFigures(result.rhythm, !hasDialogue(result)) : []),
  ]
}

export function oddsKey(ending: string): string {
  return `odds/${ending}`
}

function figuresIn(group: string) {
  return (key: string, label: string, value: number | null, unit: Unit = 'plain'): Figure => ({
    key,
    label,
    group,
    unit,
    value,
  })
}

function feature(figure: Figure, featured = true): Figure {
  return featured ? { ...figure, featured } : figure
}

function oddsFigures({ odds }: DialogueResult, endings: string[]): Figure[] {
  const chance = (key: string, label: string, found: Chance = 0): Figure =>
    typeof found === 'number'
      ? figuresIn('Odds')(key, label, found, 'ppm')
      : { ...chance(key, label, found.ppm), range: { low: found.lowPpm, high: found.highPpm } }
  const found = chancesOf(odds)
  return [
    ...endings.map((name, at) =>
      feature(chance(oddsKey(name), `Odds of ${name}`, own(found.endings, name)), at < MOST_ENDINGS_FEATURED),
    ),
    chance('stuck', 'Odds of being stuck', found.stuck),
    chance('unfinished', 'Odds of not finishing', found.unfinished),
  ]
}

function shapeFigures({ depth, odds, sample, states, width, reach, verdicts }: DialogueResult): Figure[] {
  const [deep, size] = [figuresIn('Depth'), figuresIn('Size')]
  const known = <T>(certainty: string, value: T): T | null => (certainty === 'unknown' ? null : value)
  const fakes = Object.values(verdicts).filter((verdict) => verdict === 'fake').length
  return [
    deep('depth/shortest', 'Shortest path', known(depth.certainty, depth.shortest)),
    deep('depth/longest', 'Longest path', known(depth.certainty, depth.longest)),
    feature(
      odds.certainty === 'unknown'
        ? deep('depth/sampled-mean', 'Mean depth in the sample', sample.meanMilli, 'milli')
        : deep('depth/mean', 'Mean depth', odds.meanLengthMilli, 'milli'),
    ),
    size('nodes', 'Nodes', width.nodes),
    size('choices', 'Choices', width.choices),
    size('states', 'States', states.complete ? Number(states.count) : null),
    size('width/max', 'Most choices at a node', width.max),
    size('width/mean', 'Mean width', width.meanMilli, 'milli'),
    size('fake-choices', 'Fake choices', known(reach.certainty, fakes)),
    size('unreachable-nodes', 'Unreachable nodes', known(reach.certainty, reach.unreachableNodes.length)),
  ]
}

function lineFigures({ seen, never, unknown }: StoryLines): Figure[] {
  const figure = figuresIn('Lines')
  return [
    figure('lines/seen', 'Pieces seen', seen),
    feature(figure('lines/never', 'Pieces never shown', never), never > 0),
    figure('lines/unknown', 'Pieces unknown', unknown),
  ]
}

function wordFigures({ least, mean, most }: WordCounts): Figure[] {
  const figure = figuresIn('Words')
  return [
    figure('words/least', 'Fewest words read', least?.words ?? null),
    figure('words/mean', 'Mean words read', mean.words),
    figure('words/most', 'Most words read', most?.words ?? null),
  ]
}

function rhythmFigures({ acts, peak }: Rhythm, featured: boolean): Figure[] {
  const figure = figuresIn('Rhythm')
  return [
    ...acts.map(({ act, meanMilli }) =>
      feature(figure(`tension/${act}`, `Tension of act ${act}`, meanMilli, 'milli'), featured),
    ),
    ...acts.map(({ act, sharePermille }) =>
      figure(`share/${act}`, `Share of act ${act}`, sharePermille, 'permille'),
    ),
    figure('peak', 'Peak tension', peak),
  ]
}
