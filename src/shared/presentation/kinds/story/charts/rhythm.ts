import type { XAXisComponentOption, YAXisComponentOption } from 'echarts'
import type { Act, OutlineBeat } from '#shared/model/kinds/story/outline'
import type { Rhythm } from '#shared/model/kinds/story/result'
import { formatQuantity } from '#shared/model/quantity'
import type { BarChart, CustomChart, Region, Rule } from '../../../charts/chart'
import { chartOption } from '../../../charts/option'
import { stopsOf } from '../../../charts/reading'

/** Past this many beats, their labels would run into each other. */
const MOST_LABELLED = 40
/** The label of a mean needs this share of the chart's width. */
const NARROWEST_LABELLED = 1 / 12
/** Past this many stretches, borders and means would hide the bars. */
const MOST_STRETCHES = 40

/** A bar chart whose beats are named on a slant, so that none is left out. */
export function rhythmChart(beats: OutlineBeat[], rhythm: Rhythm): CustomChart {
  const bars = tensionBars(beats, rhythm)
  const { name, title, subtitle, description, height, legend } = bars
  const option: CustomChart['option'] = (theme) => {
    const plain = chartOption(bars, theme)
    const [x, y] = [plain.xAxis as XAXisComponentOption, plain.yAxis as YAXisComponentOption]
    const slanted = {
      ...x.axisLabel,
      interval: bars.labelled ? 0 : 'auto',
      rotate: 40,
      // Each begins with its number, so no two are cut to the same.
      width: 96,
      overflow: 'truncate',
      ellipsis: '…',
      hideOverlap: false,
    }
    return {
      ...plain,
      xAxis: { ...x, name: '', axisLabel: slanted } as XAXisComponentOption,
      yAxis: {
        ...y,
        interval: 1,
        axisLabel: { ...y.axisLabel, showMaxLabel: false },
      } as YAXisComponentOption,
    }
  }
  return { kind: 'custom', name, title, subtitle, description, height, legend, option, stops: stopsOf(bars) }
}

function tensionBars(beats: OutlineBeat[], { acts }: Rhythm): BarChart {
  const tones = new Map(acts.map(({ act }, tone) => [act, tone]))
  const meanOf = (act: Act): number => acts[tones.get(act)!]!.meanMilli
  const all = stretchesOf(beats)
  const stretches = all.length <= MOST_STRETCHES ? all : []
  return {
    kind: 'bar',
    name: 'rhythm',
    title: 'Tension, beat by beat',
    subtitle: 'Dashed lines are the means of the acts',
    description: 'A bar for each beat, as high as its tension and coloured by its act.',
    height: 320,
    labelled: beats.length <= MOST_LABELLED,
    x: { label: 'Beat', categories: beats.map(({ id }, at) => `${at + 1}. ${id}`) },
    // The room above 5 is for the labels of the highest bars.
    y: { label: 'Tension', min: 0, max: 5.5 },
    series: [
      {
        label: 'Tension',
        tone: 0,
        values: beats.map(({ tension }) => tension),
        tones: beats.map(({ act }) => tones.get(act)),
      },
    ],
    regions: stretches.map(({ act, from, to }): Region => {
      const fits = (to - from) / beats.length >= NARROWEST_LABELLED
      return {
        from,
        to,
        tone: tones.get(act),
        label: fits ? `mean ${formatQuantity({ value: meanOf(act), unit: 'milli' })}` : undefined,
      }
    }),
    rules: stretches.flatMap(({ act, from, to }): Rule[] => [
      ...(from > 0 ? [{ axis: 'x', at: from, solid: true } as const] : []),
      { axis: 'y', at: meanOf(act) / 1000, span: [from, to], tone: 'ink' },
    ]),
    legend: acts
      .slice(0, MOST_STRETCHES)
      .map(({ act }, tone) => ({ label: titleOf(act), tone, look: 'box' })),
    notesAt: (at) => {
      const { act, scene, text } = beats[at]!
      const place = titleOf(act) + (scene ? ` · ${scene}` : '')
      return text ? [place, text] : [place]
    },
  }
}

function titleOf(act: Act): string {
  return typeof act === 'number' ? `Act ${act}` : act
}

/** Runs of beats in one act, from border to border. An act may come back after another. */
function stretchesOf(beats: OutlineBeat[]): { act: Act; from: number; to: number }[] {
  const firsts = [...beats.keys()].filter((at) => beats[at]!.act !== beats[at - 1]?.act)
  return firsts.map((first, at) => ({
    act: beats[first]!.act,
    from: first - 0.5,
    to: (firsts[at + 1] ?? beats.length) - 0.5,
  }))
}
