import { formatOdds } from '#shared/model/kinds/story/notation'
import type { DialogueResult } from '#shared/model/kinds/story/result'
import { formatInteger } from '#shared/model/words'
import type { BarChart, LineChart } from '../../../charts/chart'
import { histogramsOf, lengthsOf } from '../lengths'
import { formatTenths } from '../sentences'
import { shareAxis } from './odds'

const MOST_BINS = 40
const TONES = { paths: 1, computed: 0, sampled: 4 }

export function depthChart(result: DialogueResult): BarChart {
  const lengths = lengthsOf(result)
  const [first, last] = [lengths[0]!, lengths.at(-1)!]
  const size = Math.ceil((last - first + 1) / MOST_BINS)
  const bins = Array.from({ length: Math.floor((last - first) / size) + 1 }, (): number[] => [])
  for (const length of lengths) bins[Math.floor((length - first) / size)]!.push(length)
  const nameOf = (bin: number): string => {
    const [from, to] = [first + bin * size, Math.min(last, first + (bin + 1) * size - 1)]
    return from === to ? formatInteger(from) : `${formatInteger(from)}–${formatInteger(to)}`
  }
  const series = histogramsOf(result).map(({ key, label, ppmOf }) => ({
    label,
    tone: TONES[key],
    values: bins.map(ppmOf),
  }))

  return {
    kind: 'bar',
    name: 'depth',
    title: 'Length of a playthrough',
    subtitle: 'Stuck and unfinished playthroughs count too',
    description: 'The share of paths, of computed play and of sampled play that has each length.',
    x: { label: 'Choices made', categories: bins.map((_, bin) => nameOf(bin)) },
    y: shareAxis('Share'),
    series,
    legend: series.map(({ label, tone }) => ({ label, tone, look: 'box' })),
  }
}

/** Undefined if the search was cut off, or the story has no choices. */
export function widthChart({ width: { available } }: DialogueResult): LineChart | undefined {
  const steps = available.byStep
  if (steps.length === 0) return undefined
  return {
    kind: 'line',
    name: 'width',
    title: 'Choices on offer, step by step',
    subtitle: `The ${available.certainty} mean, within the fewest and the most`,
    description: 'How many choices a player is offered, from the first step of a playthrough to the last.',
    height: 220,
    x: { label: 'Step', tight: true },
    y: { label: 'Choices', min: 0 },
    series: [
      {
        label: 'On offer',
        tone: 0,
        x: steps.map((_, at) => at + 1),
        y: steps.map(({ meanMilli }) => meanMilli / 1000),
        bands: [{ low: steps.map(({ fewest }) => fewest), high: steps.map(({ most }) => most) }],
        texts: steps.map(
          ({ meanMilli, fewest, most }) => `${formatTenths(meanMilli)} (${fewest} to ${most})`,
        ),
      },
    ],
    notesAt: (step) => [`${formatOdds(steps[step - 1]!.playingPpm, true)} of playthroughs get this far`],
  }
}
