import { unique } from '#shared/model/collections'
import type { Difference } from '#shared/model/compare/comparison'
import type { Rename } from '#shared/model/compare/story-difference'
import { hasDialogue } from '#shared/model/kinds/story/result'
import type { BarChart, Chart, LineChart } from '../../charts/chart'
import { lookOf, newestName, type Side } from '../../compare/sides'
import { outcomeBars, shareAxis } from './charts/odds'
import { playerOf } from './labels'
import { histogramsOf, lengthsOf } from './lengths'
import { outcomesOf, type PlayedStory, type StoryOutcome } from './outcomes'

type StorySide = Side<'story'>
type Played = StorySide & { run: { result: PlayedStory } }

const MOST_ENDINGS_DRAWN = 16

export function storyCharts(sides: readonly StorySide[]): Chart[] {
  const played = sides.filter((side): side is Played => hasDialogue(side.run.result))
  const paced = sides.filter(({ run }) => run.result.rhythm)
  return [
    ...(played.length > 0 ? [oddsChart(played), lengthChart(played)] : []),
    ...(paced.length > 0 ? [rhythmChart(paced)] : []),
  ]
}

interface OddsRow {
  label: string
  /** One for each run. Undefined where a run lacks the outcome. */
  chances: (StoryOutcome | undefined)[]
  most: number
  shift: number
}

const endingsRenamed = ({ story }: Difference): Rename[] | undefined => story?.endingsRenamed

function forPlayers(sides: Played[]): string {
  return `For ${unique(sides.map(({ run }) => playerOf(run.result))).join(', against ')}`
}

function oddsChart(sides: Played[]): BarChart {
  const byRun = sides.map(({ run }) => outcomesOf(run.result))
  const rowsOf = (kind: StoryOutcome['kind']): OddsRow[] => {
    const byName = byRun.map((outcomes, at) => {
      const ofKind = outcomes.filter((each) => each.kind === kind)
      return new Map(ofKind.map((each) => [newestName(sides, at, each.name, endingsRenamed), each]))
    })
    return unique(byName.flatMap((outcomes) => [...outcomes.keys()])).map((label) => {
      const chances = byName.map((outcomes) => outcomes.get(label))
      const all = chances.map((chance) => chance?.ppm ?? 0)
      return { label, chances, most: Math.max(...all), shift: Math.max(...all) - Math.min(...all) }
    })
  }
  const endings = rowsOf('ending')
  const tooMany = endings.length > MOST_ENDINGS_DRAWN
  if (tooMany) endings.sort((a, b) => b.shift - a.shift || b.most - a.most)
  const rows = [...endings.slice(0, MOST_ENDINGS_DRAWN), ...rowsOf('stuck'), ...rowsOf('unfinished')]
  return {
    kind: 'bar',
    name: 'compare-odds',
    title: 'Odds of each ending',
    subtitle: tooMany ? `The ${MOST_ENDINGS_DRAWN} that moved most, of ${endings.length}` : forPlayers(sides),
    description: 'The chance of each ending in each run.',
    horizontal: true,
    labelled: true,
    height: Math.max(280, 60 + rows.length * (14 + 14 * sides.length)),
    x: { label: '', categories: rows.map(({ label }) => label) },
    y: shareAxis('Chance'),
    series: sides.map(({ name, tone }, at) => ({
      label: name,
      tone,
      ...outcomeBars(rows.map(({ chances }) => chances[at])),
    })),
  }
}

function lengthChart(sides: Played[]): LineChart {
  const plays = sides.map(({ run }) => histogramsOf(run.result).find(({ key }) => key !== 'paths')!)
  const seen = sides.flatMap(({ run }, at) =>
    lengthsOf(run.result).filter((length) => plays[at]!.ppmOf([length]) > 0),
  )
  // The neighbours of every length seen, so that a line drops to zero across a gap.
  const lengths = unique(seen.flatMap((length) => [Math.max(0, length - 1), length, length + 1])).sort(
    (a, b) => a - b,
  )
  return {
    kind: 'line',
    name: 'compare-length',
    title: 'Length of a playthrough',
    subtitle: forPlayers(sides),
    description: 'The share of playthroughs of each length in each run.',
    x: { label: 'Choices made', min: lengths[0], max: lengths.at(-1), tight: true },
    y: shareAxis('Share of playthroughs'),
    series: sides.map(({ name, tone }, at) => {
      const { key, ppmOf } = plays[at]!
      return {
        label: key === 'sampled' ? `${name} (sampled)` : name,
        tone,
        look: lookOf(tone),
        x: lengths,
        y: lengths.map((length) => ppmOf([length])),
      }
    }),
  }
}

function rhythmChart(sides: StorySide[]): LineChart {
  return {
    kind: 'line',
    name: 'compare-rhythm',
    title: 'Tension, beat by beat',
    description: 'The tension of each beat in each run.',
    x: {
      label: 'Beat',
      min: 1,
      max: Math.max(2, ...sides.map(({ run }) => run.result.outline.beats.length)),
      tight: true,
    },
    y: { label: 'Tension', min: 0, max: 5 },
    series: sides.map(({ name, tone, run }) => {
      const { beats } = run.result.outline
      return {
        label: name,
        tone,
        look: beats.length === 1 ? 'dots' : lookOf(tone),
        x: beats.map((_, at) => at + 1),
        y: beats.map(({ tension }) => tension),
        texts: beats.map(({ id, act, tension }) => `${tension} (${id}, act ${act})`),
      }
    }),
  }
}
